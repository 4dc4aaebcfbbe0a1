#include "core/features/extractor.h"

#include "core/base/parallel.h"
#include "core/features/band_analyser.h"

#include <atomic>
#include <future>

namespace flamlab {
namespace {

constexpr FrameCount batchFrames = 2048;
constexpr FrameCount framesPerClaim = 32;
constexpr int mostAnalysers = 8;

Blocks fileFrames(QString audioPath, FeatureKind kind, Task task) {
    AudioReader reader(audioPath);
    co_yield std::ranges::elements_of(framesOfSound(monoBlocks(reader, task), reader.info().rateHz, kind));
}

Blocks storedFrames(const Features& features, Task task) {
    const std::size_t width = valuesPerFrame(features.kind);
    for (FrameCount first = 0; first < features.frames(); first += batchFrames) {
        const FrameCount count = std::min(batchFrames, features.frames() - first);
        co_yield std::span(features.values).subspan(first * width, count * width);
        task.report(static_cast<double>(first + count) / features.frames());
    }
}

} // namespace

struct FeatureExtractor::State {
    FeatureKind kind;
    int rateHz;
    FrameSink sink;
    std::vector<BandAnalyser> analysers;
    /// The sound from `bufferStart` on, which is negative while it includes the silence before the recording.
    std::vector<float> buffer;
    SampleCount bufferStart = 0;
    FrameCount nextFrame = 0;
    std::vector<float> values;
    std::vector<float> batchSound;
    std::vector<float> batchValues;
    /// Last, so that it is waited for before anything that it uses is destroyed.
    std::future<void> batch;

    [[nodiscard]] int reach() const { return analysers.front().reachSamples(); }
    [[nodiscard]] SampleCount bufferEnd() const { return bufferStart + std::ssize(buffer); }
    /// Rounded from the frame's own time, since a rounded hop would drift.
    [[nodiscard]] SampleCount centreOf(FrameCount frame) const {
        return (frame * rateHz + framesPerSecond / 2) / framesPerSecond;
    }

    /// Analyses `batchSound`, which begins at `start`, into `batchValues`.
    void analyseBatch(SampleCount start, FrameCount firstFrame, FrameCount count) {
        const std::size_t width = valuesPerFrame(kind);
        batchValues.resize(count * width);
        std::atomic<FrameCount> claimed = 0;
        parallelFor(analysers.size(), [&](std::size_t worker) {
            for (FrameCount first = 0; (first = claimed.fetch_add(framesPerClaim)) < count;) {
                for (FrameCount frame = first; frame < std::min(first + framesPerClaim, count); ++frame) {
                    const SampleCount offset = centreOf(firstFrame + frame) - reach() - start;
                    analysers[worker].analyse(std::span(batchSound).subspan(offset, 2 * reach()),
                                              std::span(batchValues).subspan(frame * width, width));
                }
            }
        });
    }

    void awaitBatch() {
        values.clear();
        if (batch.valid()) {
            batch.get();
            std::swap(values, batchValues);
        }
    }

    void deliver() const {
        if (!values.empty()) {
            sink(values);
        }
    }

    /// The next frames are analysed while the caller consumes the previous ones and decodes those after them.
    void startBatch(FrameCount count, std::launch policy) {
        awaitBatch();
        while (std::ssize(analysers) < std::min<FrameCount>({workerCount(), mostAnalysers, count / framesPerClaim})) {
            analysers.emplace_back(kind, rateHz);
        }
        const SampleCount spent = centreOf(nextFrame + count) - reach() - bufferStart;
        std::swap(buffer, batchSound);
        buffer.assign(batchSound.begin() + spent, batchSound.end());
        batch = std::async(policy, &State::analyseBatch, this, bufferStart, nextFrame, count);
        bufferStart += spent;
        nextFrame += count;
        deliver();
    }
};

FeatureExtractor::FeatureExtractor(FeatureKind kind, int rateHz, FrameSink sink)
    : m_state(std::make_unique<State>(State{kind, rateHz, std::move(sink)})) {
    m_state->analysers.emplace_back(kind, rateHz);
    m_state->buffer.resize(m_state->reach());
    m_state->bufferStart = -m_state->reach();
}

FeatureExtractor::~FeatureExtractor() = default;

void FeatureExtractor::push(std::span<const float> mono) {
    State& state = *m_state;
    while (!mono.empty()) {
        const SampleCount missing = state.centreOf(state.nextFrame + batchFrames) + state.reach() - state.bufferEnd();
        const auto taken = mono.first(std::min<SampleCount>(missing, std::ssize(mono)));
        state.buffer.append_range(taken);
        mono = mono.subspan(taken.size());
        if (std::ssize(taken) == missing) {
            state.startBatch(batchFrames, std::launch::async);
        }
    }
}

void FeatureExtractor::finish() {
    State& state = *m_state;
    const FrameCount total = (state.bufferEnd() * framesPerSecond + state.rateHz - 1) / state.rateHz;
    if (total > state.nextFrame) {
        state.buffer.resize(state.centreOf(total) + state.reach() - state.bufferStart);
        state.startBatch(total - state.nextFrame, std::launch::deferred);
    }
    state.awaitBatch();
    state.deliver();
}

Blocks framesOfSound(Blocks mono, int rateHz, FeatureKind kind) {
    std::vector<float> ready;
    FeatureExtractor extractor(kind, rateHz, [&](std::span<const float> values) { ready.append_range(values); });
    for (const std::span<const float> block : mono) {
        extractor.push(block);
        co_yield ready;
        ready.clear();
    }
    extractor.finish();
    co_yield ready;
}

Features collectFeatures(Blocks frames, FeatureKind kind, double expectedSeconds) {
    Features features{kind, {}};
    features.values.reserve(static_cast<std::size_t>(expectedSeconds * framesPerSecond + 2) * valuesPerFrame(kind));
    appendBlocks(features.values, std::move(frames));
    return features;
}

Features computeFeatures(const AudioBuffer& audio, FeatureKind kind, const Task& task) {
    return collectFeatures(framesOfSound(monoBlocks(audio, task), audio.rateHz, kind), kind, audio.seconds());
}

Features computeFeatures(const QString& audioPath, FeatureKind kind, const Task& task) {
    return collectFeatures(fileFrames(audioPath, kind, task), kind, 0);
}

FrameSource framesOfFile(const QString& audioPath, FeatureKind kind) {
    return std::bind_front(fileFrames, audioPath, kind);
}

FrameSource framesOf(const Features& features) {
    return std::bind_front(storedFrames, std::cref(features));
}

} // namespace flamlab
