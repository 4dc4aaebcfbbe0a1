#include "core/learn/inference.h"

#include "core/base/parallel.h"

#include <mdspan>
#include <numeric>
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

Activations emptyActivations(const NetworkInfo& info) {
    Activations activations;
    for (const QString& drum : info.drums) {
        activations.push_back({.drum = drum, .parent = info.parents.value(std::ssize(activations))});
    }
    return activations;
}

void append(Activations& activations, const ChunkResult& result) {
    const std::dextents<std::size_t, 2> framesByDrums(result.probability.size() / activations.size(),
                                                      activations.size());
    const std::mdspan probability(result.probability.data(), framesByDrums);
    const std::mdspan offsetFrames(result.offsetFrames.data(), framesByDrums);
    for (const auto [drum, activation] : std::views::enumerate(activations)) {
        for (std::size_t frame = 0; frame < framesByDrums.extent(0); ++frame) {
            activation.probability.push_back(probability[frame, drum]);
            if (!result.offsetFrames.empty()) {
                activation.offsetSeconds.push_back(offsetFrames[frame, drum] / framesPerSecond);
            }
        }
    }
}

/// Collects frames, and transcribes one batch of chunks in the background while the next arrives.
class StreamRunner {
public:
    StreamRunner(const PendingRunner& runner, const NetworkInfo& info, const Task& task)
        : m_runner(runner), m_width(valuesPerFrame(info.features)), m_task(task),
          m_activations(emptyActivations(info)) {}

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

    Activations finish() {
        const Runner& runner = *m_runner.get();
        startBatch(runner, (m_endFrame - m_nextFrame + runner.chunkFrames() - 1) / runner.chunkFrames());
        m_batch.get();
        return std::move(m_activations);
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
            std::vector<ChunkResult> results(extents.size());
            forEachChunk(runner, extents.size(), [&](std::size_t index) {
                m_task.throwIfStopped();
                const ChunkExtent& extent = extents[index];
                results[index] = runner.run(extent.with(
                    std::span(m_batchValues).subspan((extent.first - batchFirst) * m_width, extent.frames * m_width)));
            });
            for (const ChunkResult& result : results) {
                append(m_activations, result);
            }
        });
    }

    const PendingRunner& m_runner;
    int m_width;
    const Task& m_task;
    /// Holds the frames from m_firstFrame to m_endFrame. Those from m_nextFrame on are in no batch yet.
    std::vector<float> m_buffer;
    FrameCount m_firstFrame = 0;
    FrameCount m_nextFrame = 0;
    FrameCount m_endFrame = 0;
    std::vector<float> m_batchValues;
    Activations m_activations;
    std::future<void> m_batch;
};

} // namespace

ChunkExtent ChunkExtent::around(FrameCount first, FrameCount end, FrameCount context, FrameCount recordingFrames) {
    const FrameCount from = std::max<FrameCount>(0, first - context);
    const FrameCount to = std::min(recordingFrames, end + context);
    return {from, to - from, from - (first - context), end + context - to};
}

double meanProbability(const DrumActivation& activation) {
    const std::vector<float>& values = activation.probability;
    return std::accumulate(values.begin(), values.end(), 0.0) / std::max(1.0, static_cast<double>(values.size()));
}

void setThresholds(Activations& activations, const NetworkInfo& info) {
    for (std::size_t drum = 0; drum < info.thresholds.size(); ++drum) {
        const double relative =
            info.meanFactors.empty() ? 0 : info.meanFactors[drum] * meanProbability(activations[drum]);
        activations[drum].threshold = std::clamp(static_cast<float>(relative), info.thresholds[drum], 1.0F);
    }
}

Activations activationsOfStream(const PendingRunner& runner, const NetworkInfo& info, const FrameSource& frames,
                                const Task& task) {
    StreamRunner stream(runner, info, task);
    for (const std::span<const float> values : frames(task)) {
        stream.push(values);
    }
    Activations activations = stream.finish();
    setThresholds(activations, info);
    return activations;
}

std::vector<Activations> activationsOfClips(const Runner& runner, const NetworkInfo& info,
                                            const std::vector<Clip>& clips, const Task& task) {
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
    forEachChunk(runner, jobs.size(), [&](std::size_t index) {
        task.throwIfStopped();
        Job& job = jobs[index];
        std::vector<float> values(job.extent.frames * valuesPerFrame(info.features));
        clips[job.clip].features.copyFrames(job.extent.first, values);
        job.result = runner.run(job.extent.with(values));
    });
    std::vector<Activations> activations(clips.size(), emptyActivations(info));
    for (const Job& job : jobs) {
        append(activations[job.clip], job.result);
    }
    for (Activations& ofClip : activations) {
        setThresholds(ofClip, info);
    }
    return activations;
}

} // namespace flamlab
