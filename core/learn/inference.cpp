#include "core/learn/inference.h"

#include "core/base/parallel.h"

#include <ranges>

namespace flamlab {
namespace {

/// How far the source may run ahead of a runner that is loading: about eight minutes of sound, in 47 MB.
constexpr FrameCount framesWhileLoading = 49152;
constexpr FrameCount batchChunksPerCore = 4;

void forEachChunk(const Runner& runner, std::size_t count, const std::function<void(std::size_t)>& body) {
    if (runner.usesCores()) {
        parallelFor(count, body);
        return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        body(index);
    }
}

/// Collects frames, and transcribes one batch of chunks in the background while the next arrives.
class StreamRunner {
public:
    StreamRunner(const PendingRunner& runner, FeatureKind kind, const ChunkWork& work, const Task& task)
        : m_runner(runner), m_width(valuesPerFrame(kind)), m_work(work), m_task(task) {}

    void push(std::span<const float> values) {
        // A source may hand over a whole recording at once, which must not be copied whole.
        for (constexpr std::size_t pieceFrames = 1024; !values.empty();) {
            const auto piece = values.first(std::min(values.size(), pieceFrames * m_width));
            values = values.subspan(piece.size());
            m_buffer.append_range(piece);
            m_endFrame += std::ssize(piece) / m_width;
            if (m_endFrame < framesWhileLoading &&
                m_runner.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
                continue;
            }
            const Runner& runner = *m_runner.get();
            const FrameCount chunks = (m_endFrame - runner.contextFrames() - m_nextFrame) / runner.chunkFrames();
            if (chunks >= (runner.usesCores() ? batchChunksPerCore * workerCount() : 1)) {
                startBatch(runner, chunks);
            }
        }
    }

    void finish() {
        const Runner& runner = *m_runner.get();
        startBatch(runner, (m_endFrame - m_nextFrame + runner.chunkFrames() - 1) / runner.chunkFrames());
        m_batch.get();
    }

private:
    void startBatch(const Runner& runner, FrameCount chunks) {
        if (m_batch.valid()) {
            m_batch.get();
        }
        std::vector<ChunkExtent> extents;
        for (FrameCount chunk = 0; chunk < chunks; ++chunk) {
            const FrameCount end = std::min(m_endFrame, m_nextFrame + runner.chunkFrames());
            extents.push_back(
                ChunkExtent::around(std::exchange(m_nextFrame, end), end, runner.contextFrames(), m_endFrame));
        }
        const FrameCount batchFirst =
            std::exchange(m_firstFrame, std::max<FrameCount>(0, m_nextFrame - runner.contextFrames()));
        std::swap(m_buffer, m_batchValues);
        m_buffer.assign(m_batchValues.begin() + (m_firstFrame - batchFirst) * m_width, m_batchValues.end());
        const auto launch = runner.usesCores() ? std::launch::async : std::launch::deferred;
        m_batch = std::async(launch, [this, &runner, batchFirst, extents] {
            std::vector<std::move_only_function<void()>> results(extents.size());
            forEachChunk(runner, extents.size(), [&](std::size_t index) {
                m_task.throwIfStopped();
                const ChunkExtent& extent = extents[index];
                results[index] = m_work(
                    runner, extent.with(std::span(m_batchValues)
                                            .subspan((extent.first - batchFirst) * m_width, extent.frames * m_width)));
            });
            for (auto& deliver : results) {
                deliver();
            }
        });
    }

    const PendingRunner& m_runner;
    int m_width;
    const ChunkWork& m_work;
    const Task& m_task;
    /// Holds the frames from m_firstFrame to m_endFrame. Those from m_nextFrame on are in no batch yet.
    std::vector<float> m_buffer;
    FrameCount m_firstFrame = 0;
    FrameCount m_nextFrame = 0;
    FrameCount m_endFrame = 0;
    std::vector<float> m_batchValues;
    std::future<void> m_batch;
};

} // namespace

ChunkExtent ChunkExtent::around(FrameCount first, FrameCount end, FrameCount context, FrameCount recordingFrames) {
    const FrameCount from = std::max<FrameCount>(0, first - context);
    const FrameCount to = std::min(recordingFrames, end + context);
    return {from, to - from, from - (first - context), end + context - to};
}

void runOnStream(const PendingRunner& runner, FeatureKind kind, Blocks frames, const ChunkWork& work,
                 const Task& task) {
    StreamRunner stream(runner, kind, work, task);
    for (const std::span<const float> values : frames) {
        stream.push(values);
    }
    stream.finish();
}

std::vector<FirstPass> hearClips(const Runner& runner, const NetworkInfo& info, const std::vector<Clip>& clips,
                                 const Task& task) {
    struct Job {
        std::size_t clip;
        ChunkExtent extent;
        ChunkResult result;
    };
    std::vector<Job> jobs;
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        const FrameCount frames = clips[clip].features.frames();
        for (FrameCount first = 0; first < frames; first += runner.chunkFrames()) {
            const FrameCount end = std::min(frames, first + runner.chunkFrames());
            jobs.push_back({clip, ChunkExtent::around(first, end, runner.contextFrames(), frames), {}});
        }
    }
    std::vector<FirstPass> passes(clips.size(), FirstPass(info));
    for (const auto batch : std::views::chunk(jobs, 4 * batchChunksPerCore * workerCount())) {
        forEachChunk(runner, batch.size(), [&](std::ptrdiff_t index) {
            task.throwIfStopped();
            Job& job = batch[index];
            std::vector<float> values(job.extent.frames * valuesPerFrame(info.features));
            clips[job.clip].features.copyFrames(job.extent.first, values);
            job.result = runner.run(job.extent.with(values));
        });
        for (Job& job : batch) {
            passes[job.clip].append(std::exchange(job.result, {}));
        }
    }
    return passes;
}

std::vector<Activations> activationsOfClips(const Runner& runner, const NetworkInfo& info,
                                            const std::vector<Clip>& clips, const Task& task) {
    return conclude(hearClips(runner, info, clips, task), info);
}

BeatActivation beatsOfPulse(const Runner& runner, std::span<const float> pulse, const Task& task) {
    // Windows overlap by half, and each counts most in its middle.
    constexpr FrameCount hop = beatWindowFrames / 2;
    const FrameCount frames = std::ssize(pulse) / FrameDetails::pulseCount;
    const FrameCount length = std::min(frames, beatWindowFrames);
    std::vector<std::vector<float>> windows(frames == 0 ? 0 : 1 + (frames - length + hop - 1) / hop);
    const auto firstOf = [&](FrameCount window) { return std::min(window * hop, frames - length); };
    forEachChunk(runner, windows.size(), [&](FrameCount window) {
        task.throwIfStopped();
        windows[window] =
            runner.beats(pulse.subspan(firstOf(window) * FrameDetails::pulseCount, length * FrameDetails::pulseCount));
    });
    BeatActivation beats{std::vector<float>(frames), std::vector<float>(frames)};
    std::vector<float> weights(frames);
    for (const auto [window, values] : std::views::enumerate(windows)) {
        for (FrameCount index = 0; index < length; ++index) {
            const FrameCount frame = firstOf(window) + index;
            const auto weight = static_cast<float>(std::min(index + 1, length - index));
            const float share = weight / (weights[frame] += weight);
            beats.beat[frame] = std::lerp(beats.beat[frame], values[2 * index], share);
            beats.downbeat[frame] = std::lerp(beats.downbeat[frame], values[2 * index + 1], share);
        }
    }
    return beats;
}

} // namespace flamlab
