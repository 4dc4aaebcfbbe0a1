#include "core/corpus/variant_pool.h"

#include "core/augment/transform.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/corpus/feature_cache.h"
#include "core/features/extractor.h"

#include <QDateTime>
#include <QFileInfo>
#include <numeric>

namespace flamlab {
namespace {

constexpr FrameCount segmentFrames = 500;
/// Segments overlap, so that frames near their borders are drawn as often as the others.
constexpr FrameCount overlapFrames = 25;
/// The transformations look this far around a span.
constexpr double surroundingSeconds = 0.5;
/// An analysis window reaches this far beyond a frame.
constexpr FrameCount edgeFrames = 5;
constexpr qint64 firstWindowVariants = 16;
constexpr qint64 fullWindowVariants = 192;
constexpr std::uint64_t orderStreams = std::uint64_t{1} << 61U;

/// The same on every machine, which qHash is not.
std::uint64_t fnvHash(const QString& text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const QChar character : text) {
        hash = (hash ^ character.unicode()) * 0x100000001b3;
    }
    return hash;
}

Features transformedFeatures(const Clip& clip, TimeSpan span, const AugmentSettings& settings, const Task& task) {
    const StoredSound& sound = clip.sound;
    const double ratio = settings.durationRatio();
    const double edgeSeconds = secondsOfFrames(edgeFrames) / ratio;
    const double leadSeconds = surroundingSeconds + edgeSeconds;
    const SampleCount first = std::llround((span.startSeconds - leadSeconds - sound.startSeconds) * sound.rateHz);
    AudioBuffer source{sound.rateHz, 1,
                       std::vector<float>(std::llround((span.seconds() + 2 * leadSeconds) * sound.rateHz))};
    for (SampleCount index = std::max<SampleCount>(0, -first);
         index < std::min(source.length(), std::ssize(sound.samples) - first); ++index) {
        source.samples[index] = sound.samples[first + index];
    }
    const TimeSpan withEdges{surroundingSeconds, leadSeconds + span.seconds() + edgeSeconds};
    Features features = computeFeatures(augmentSpan(source, withEdges, settings, task), clip.features.kind, task);
    const int width = valuesPerFrame(features.kind);
    features.values.erase(features.values.begin(), features.values.begin() + edgeFrames * width);
    features.values.resize(std::max<FrameCount>(1, std::llround(span.seconds() * ratio * framesPerSecond)) * width);
    return features;
}

} // namespace

VariantPool::VariantPool(const std::vector<Clip>& clips, Choices choices, std::uint64_t seed, FeatureCache& cache)
    : m_choices(std::move(choices)), m_seed(seed), m_cache(cache) {
    for (const Clip& clip : clips) {
        const FrameCount frames = clip.features.frames();
        const FrameCount count = std::max<FrameCount>(1, (frames + segmentFrames / 2) / segmentFrames);
        for (FrameCount index = 0; index < count; ++index) {
            const FrameCount first = std::max<FrameCount>(0, frames * index / count - overlapFrames);
            const FrameCount end = std::min(frames, frames * (index + 1) / count + overlapFrames);
            m_segments.push_back({&clip, first, end - first});
            m_meanSegmentFrames += static_cast<double>(end - first);
        }
    }
    m_meanSegmentFrames /= static_cast<double>(m_segments.size());
    m_order.resize(m_segments.size());
}

VariantPool::~VariantPool() {
    m_stop.request_stop();
    m_variants.clear();
}

int VariantPool::copies() const {
    return std::accumulate(m_choices.begin(), m_choices.end(), 0,
                           [](int sum, const auto& settings) { return sum + static_cast<int>(settings.size()); });
}

void VariantPool::advanceTo(double frames) {
    m_windowEnd = firstWindowVariants + static_cast<qint64>(frames / m_meanSegmentFrames);
    m_windowFirst = std::max<qint64>(0, m_windowEnd - fullWindowVariants);
    m_variants.erase(m_variants.begin(), m_variants.lower_bound(m_windowFirst));
    const qint64 next = m_variants.empty() ? m_windowFirst : m_variants.rbegin()->first + 1;
    for (qint64 number = next; number < m_windowEnd + 2 + workerCount(); ++number) {
        startVariant(number);
    }
}

void VariantPool::startVariant(qint64 number) {
    if (const qint64 round = number / std::ssize(m_segments); round != m_round) {
        m_round = round;
        std::iota(m_order.begin(), m_order.end(), 0);
        Random(m_seed, orderStreams + round).shuffle(m_order);
    }
    const Segment& segment = m_segments[m_order[number % std::ssize(m_segments)]];
    // Each worker queues behind an earlier one, which bounds how many run at once.
    const auto earlier = m_variants.find(number - workerCount());
    auto ahead = earlier == m_variants.end() ? std::shared_future<Clip>() : earlier->second;
    m_variants[number] = std::async(std::launch::async, [this, &segment, round = m_round, ahead]() mutable {
        if (const std::shared_future<Clip> released = std::move(ahead); released.valid()) {
            released.wait();
        }
        return makeVariant(segment, round);
    });
}

Clip VariantPool::makeVariant(const Segment& segment, qint64 round) const {
    const Task task{m_stop.get_token(), {}};
    task.throwIfStopped();
    const Clip& clip = *segment.clip;
    const QString place = QString(" %1 %2").arg(clip.firstFrame + segment.first).arg(segment.frames);
    Random random(fnvHash(clip.id + place), round);
    const AugmentSettings& settings = random.pick(random.pick(m_choices));
    const QFileInfo file(clip.audioPath);
    const QString key = file.canonicalFilePath() + place + ' ' + settings.name() +
                        QString(" %1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    const TimeSpan span{secondsOfFrames(segment.first), secondsOfFrames(segment.first + segment.frames)};
    return {.id = clip.id,
            .features =
                m_cache.fetch(key, clip.features.kind, [&] { return transformedFeatures(clip, span, settings, task); }),
            .onsets = augmentOnsets(onsetsOfFrames(clip.onsets, segment.first, segment.frames), settings)};
}

const Clip& VariantPool::pick(Random& random, const Task& task) const {
    const auto& variant = m_variants.at(m_windowFirst + static_cast<qint64>(random.index(m_windowEnd - m_windowFirst)));
    while (variant.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        task.throwIfStopped();
    }
    return variant.get();
}

} // namespace flamlab
