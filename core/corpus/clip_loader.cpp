#include "core/corpus/clip_loader.h"

#include "core/audio/mono.h"
#include "core/base/checked_file.h"
#include "core/base/error.h"
#include "core/corpus/stem_shares.h"
#include "core/features/extractor.h"
#include "core/labels/beats_file.h"
#include "core/labels/label_files.h"

#include <QFileInfo>
#include <QTemporaryFile>
#include <cmath>
#include <mutex>

namespace flamlab {
namespace {

constexpr FrameCount longestClipFrames = FrameCount{300} * framesPerSecond;
constexpr double soundMarginSeconds = 0.5;

struct Range {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

/// Cuts ranges out of a stream of values, and hands each over as soon as it is complete. They are in order of both
/// ends, and may overlap.
class RangeCutter {
public:
    using Receiver = std::function<void(std::size_t index, std::vector<float> values)>;

    RangeCutter(std::vector<Range> ranges, Receiver receiver)
        : m_ranges(std::move(ranges)), m_values(m_ranges.size()), m_receiver(std::move(receiver)) {}

    void push(std::span<const float> block) {
        const std::int64_t end = m_position + std::ssize(block);
        for (std::size_t index = m_next; index < m_ranges.size() && m_ranges[index].first < end; ++index) {
            const Range& range = m_ranges[index];
            m_values[index].reserve(range.end - range.first);
            m_values[index].insert(m_values[index].end(),
                                   block.begin() + (std::max(range.first, m_position) - m_position),
                                   block.begin() + (std::min(range.end, end) - m_position));
            if (range.end <= end) {
                handOver();
            }
        }
        m_position = end;
    }

    /// Hands over the ranges that the stream ended in.
    void finish() {
        while (m_next < m_ranges.size() && !m_values[m_next].empty()) {
            handOver();
        }
    }

private:
    void handOver() {
        m_receiver(m_next, std::move(m_values[m_next]));
        ++m_next;
    }

    std::vector<Range> m_ranges;
    std::vector<std::vector<float>> m_values;
    Receiver m_receiver;
    std::size_t m_next = 0;
    std::int64_t m_position = 0;
};

std::vector<Range> frameRanges(const std::vector<TimeSpan>& spans) {
    const auto frameFrom = [](double seconds) { return FrameCount(std::ceil(seconds * framesPerSecond - 1e-6)); };
    std::vector<Range> ranges;
    for (const TimeSpan& span : spans) {
        const FrameCount end = frameFrom(span.endSeconds);
        for (FrameCount first = frameFrom(span.startSeconds); first < end; first += longestClipFrames) {
            ranges.push_back({first, std::min(end, first + longestClipFrames)});
        }
    }
    return ranges;
}

} // namespace

class ClipLoader::Store : public std::enable_shared_from_this<Store> {
public:
    Store(qint64 memoryBytes, const QString& folder)
        : m_memoryLeft(memoryBytes), m_folder(folder), m_file(folder + "/flamlab-spill-XXXXXX", folder) {}

    /// Leaves the values where they are while memory lasts, or else moves them to the file.
    template <typename Value>
    void keep(std::span<const Value>& values, std::shared_ptr<const void>& owner) {
        const auto bytes = static_cast<qint64>(values.size_bytes());
        const std::scoped_lock lock(m_mutex);
        m_memoryLeft -= bytes;
        if (m_memoryLeft < 0) {
            values = {reinterpret_cast<const Value*>(spill(values.data(), bytes)), values.size()};
            owner = shared_from_this();
        }
    }

private:
    /// The file is mapped in a few large pieces, since a process may hold only so many maps.
    const uchar* spill(const void* data, qint64 bytes) try {
        constexpr qint64 pieceBytes = qint64{1} << 28;
        if (m_position + bytes > m_pieceEnd) {
            m_position = m_pieceStart = m_pieceEnd;
            m_pieceEnd += std::max(pieceBytes, bytes);
            if (!m_file.isOpen()) {
                m_file.create();
            }
            m_piece = m_file.resize(m_pieceEnd) ? m_file.map(m_pieceStart, m_pieceEnd - m_pieceStart) : nullptr;
        }
        if (m_piece == nullptr || !m_file.seek(m_position)) {
            throw writeError(m_folder, m_file.errorString());
        }
        m_file.writeAll(data, bytes);
        return m_piece + (std::exchange(m_position, m_position + bytes) - m_pieceStart);
    } catch (const Error& error) {
        throw std::runtime_error(error); // It is not the track's fault, so it must not merely leave the track out.
    }

    std::mutex m_mutex;
    qint64 m_memoryLeft;
    QString m_folder;
    CheckedFile<QTemporaryFile> m_file;
    const uchar* m_piece = nullptr;
    qint64 m_pieceStart = 0;
    qint64 m_pieceEnd = 0;
    qint64 m_position = 0;
};

ClipLoader::ClipLoader(const Corpus& corpus, FeatureKind kind, qint64 memoryBytes, const QString& spillFolder)
    : m_corpus(corpus), m_kind(kind), m_store(std::make_shared<Store>(memoryBytes, spillFolder)) {}

std::vector<Clip> ClipLoader::load(const Part& part, Sound sound, const Task& task) const {
    const Track& track = m_corpus.tracks[part.track];
    AudioReader reader(track.audioPath);
    const int rateHz = reader.info().rateHz;
    std::vector<Clip> clips;
    std::vector<Range> valueRanges;
    std::vector<Range> sampleRanges;
    for (const Range& frames : frameRanges(part.spans)) {
        const double start = std::max(0.0, secondsOfFrames(frames.first) - soundMarginSeconds);
        clips.push_back({.id = m_corpus.idOf(track),
                         .audioPath = track.audioPath,
                         .firstFrame = frames.first,
                         .sound = {.rateHz = rateHz, .startSeconds = start - secondsOfFrames(frames.first)}});
        valueRanges.push_back({frames.first * valuesPerFrame(m_kind), frames.end * valuesPerFrame(m_kind)});
        if (sound == Sound::Keep) {
            sampleRanges.push_back({std::llround(start * rateHz),
                                    std::llround((secondsOfFrames(frames.end) + soundMarginSeconds) * rateHz)});
        }
    }
    RangeCutter frames(valueRanges, [&](std::size_t index, std::vector<float> values) {
        Clip& clip = clips[index];
        clip.features = storeInMemory({m_kind, std::move(values)});
        clip.onsets = onsetsOfFrames(track.onsets, clip.firstFrame, clip.features.frames());
        m_store->keep(clip.features.values, clip.features.owner);
    });
    RangeCutter samples(sampleRanges, [&](std::size_t index, std::vector<float> values) {
        const auto kept = std::make_shared<const std::vector<float>>(std::move(values));
        StoredSound& stored = clips[index].sound;
        stored.samples = *kept;
        stored.owner = kept;
        m_store->keep(stored.samples, stored.owner);
    });
    FeatureExtractor extractor(m_kind, rateHz, [&](std::span<const float> values) { frames.push(values); });
    for (const std::span<const float> mono : monoBlocks(reader, task)) {
        extractor.push(mono);
        samples.push(mono);
    }
    extractor.finish();
    frames.finish();
    samples.finish();
    // A truncated file delivers less than it declares.
    std::erase_if(clips, [](const Clip& clip) { return clip.features.values.empty(); });
    addBeatsAndStems(track.audioPath, clips);
    return clips;
}

void ClipLoader::addBeatsAndStems(const QString& audioPath, std::span<Clip> clips) const {
    const QString stem = audioPath.chopped(QFileInfo(audioPath).suffix().size() + 1);
    if (QFileInfo::exists(stem + beatsSuffix)) {
        const BeatGrid grid = readBeats(stem + beatsSuffix);
        for (Clip& clip : clips) {
            clip.beats.emplace();
            for (int beat = 0; beat < std::ssize(grid.seconds); ++beat) {
                clip.beats->push_back(
                    {grid.seconds[beat] - secondsOfFrames(clip.firstFrame), grid.placeInBar(beat) == 1});
            }
        }
    }
    if (QFileInfo::exists(stem + stemSharesSuffix)) {
        const auto shares = std::make_shared<const StemShares>(readStemShares(stem + stemSharesSuffix));
        for (Clip& clip : clips) {
            if ((clip.firstFrame + clip.features.frames()) * sharesPerFrame > std::ssize(*shares)) {
                throw Error(stem + stemSharesSuffix, Text::tr("it is shorter than its recording"));
            }
            clip.shares =
                std::span(*shares).subspan(clip.firstFrame * sharesPerFrame, clip.features.frames() * sharesPerFrame);
            clip.sharesOwner = shares;
            m_store->keep(clip.shares, clip.sharesOwner);
        }
    }
}

} // namespace flamlab
