#include "core/corpus/excerpt_sampler.h"

#include "core/base/random.h"
#include "core/corpus/variant_pool.h"

#include <algorithm>

namespace flamlab {
namespace {

/// Keeps these draws apart from those that a method makes from the same seed and step.
constexpr std::uint64_t excerptStreams = std::uint64_t{1} << 62U;

VariantPool::Choices choicesOf(const AugmentRanges& ranges, const std::vector<AugmentStrategy>& strategies) {
    VariantPool::Choices choices;
    for (const AugmentStrategy strategy : strategies) {
        if (std::vector<AugmentSettings> settings = ranges.settings(strategy); !settings.empty()) {
            choices.push_back(std::move(settings));
        }
    }
    return choices;
}

} // namespace

bool SamplerOptions::transforms() const {
    return std::ranges::any_of(
        drums, [&](const QString& drum) { return !choicesOf(augmentation.rangesFor(drum), strategies).empty(); });
}

ExcerptSampler::ExcerptSampler(const std::vector<Clip>& clips, SamplerOptions options, FeatureCache& cache,
                               const Task& task)
    : m_clips(clips), m_options(std::move(options)), m_cache(cache), m_task(task.silent()) {
    FrameCount end = 0;
    for (const Clip& clip : clips) {
        m_clipEnds.push_back(end += clip.features.frames());
    }
}

ExcerptSampler::~ExcerptSampler() = default;

bool ExcerptSampler::differsByDrum() const {
    const AugmentRanges& first = m_options.augmentation.rangesFor(m_options.drums.first());
    return std::ranges::any_of(m_options.drums,
                               [&](const QString& drum) { return m_options.augmentation.rangesFor(drum) != first; });
}

VariantPool* ExcerptSampler::poolFor(std::optional<int> drum) {
    const Augmentation& augmentation = m_options.augmentation;
    const AugmentRanges ranges =
        drum ? augmentation.rangesFor(m_options.drums[*drum]) : augmentation.sharedBy(m_options.drums);
    for (const auto& [known, pool] : m_pools) {
        if (known == ranges) {
            return pool.get();
        }
    }
    VariantPool::Choices choices = choicesOf(ranges, m_options.strategies);
    m_pools.emplace_back(
        ranges, choices.empty() ? nullptr
                                : std::make_unique<VariantPool>(m_clips, std::move(choices), m_options.seed, m_cache));
    return m_pools.back().second.get();
}

std::pair<const VariantPool*, double> ExcerptSampler::advance(const ExcerptRequest& request) {
    VariantPool* const pool = poolFor(request.drum);
    double originalShare = 1;
    if (pool != nullptr) {
        originalShare = m_options.originalShare > 0 ? m_options.originalShare : 1.0 / (1 + pool->copies());
        const auto drawnFrames = static_cast<double>(request.step * request.count * request.frames);
        pool->advanceTo(drawnFrames * (1 - originalShare) / m_options.reuse);
    }
    return {pool, originalShare};
}

std::vector<std::vector<const Clip*>> ExcerptSampler::drawTransformed(const ExcerptRequest& request) {
    const auto [pool, originalShare] = advance(request);
    Random random(m_options.seed, excerptStreams + request.step);
    std::vector<std::vector<const Clip*>> excerpts(request.count);
    for (std::vector<const Clip*>& clips : excerpts) {
        for (FrameCount missing = random.chance(originalShare) ? 0 : request.frames; missing > 0;) {
            missing -= clips.emplace_back(&pool->pick(random, m_task))->features.frames();
        }
    }
    return excerpts;
}

Excerpts ExcerptSampler::draw(const ExcerptRequest& request) {
    const auto [pool, originalShare] = advance(request);
    const std::size_t width = request.frames * valuesPerFrame(m_clips.front().features.kind);
    const qsizetype drums = m_options.drums.size();
    Excerpts excerpts{std::vector<float>(request.count * width),
                      std::vector<float>(request.count * request.frames * drums)};
    Random random(m_options.seed, excerptStreams + request.step);
    for (int index = 0; index < request.count; ++index) {
        const auto anyFrame = static_cast<FrameCount>(random.index(m_clipEnds.back()));
        const Clip& clip = random.chance(originalShare)
                               ? m_clips[std::ranges::upper_bound(m_clipEnds, anyFrame) - m_clipEnds.begin()]
                               : pool->pick(random, m_task);
        const auto first =
            static_cast<FrameCount>(random.index(std::max<FrameCount>(1, clip.features.frames() - request.frames + 1)));
        clip.features.copyFrames(first, std::span(excerpts.features).subspan(index * width, width));
        for (const Onset& onset : onsetsOfFrames(clip.onsets, first, request.frames)) {
            if (const qsizetype drum = m_options.drums.indexOf(onset.drum); drum >= 0) {
                const auto frame =
                    std::min<FrameCount>(std::llround(onset.seconds * framesPerSecond), request.frames - 1);
                excerpts.hits[(index * request.frames + frame) * drums + drum] = 1;
            }
        }
    }
    return excerpts;
}

} // namespace flamlab
