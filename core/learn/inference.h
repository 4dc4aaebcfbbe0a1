#pragma once

#include "core/features/extractor.h"
#include "core/learn/first_pass.h"

#include <future>

namespace flamlab {

// A recording is cut at multiples of the runner's chunk length, however its frames arrive, and each chunk brings its
// context. The result is therefore the same for any block size and number of cores.

using PendingRunner = std::shared_future<std::unique_ptr<Runner>>;

/// Runs on the chunks of a stream, and holds a bounded number of frames. `work` is called from several threads, and
/// returns what to do with its result; those are called one at a time, in the chunks' order. The source goes on
/// decoding while the runner is still loading.
using ChunkWork = std::function<std::move_only_function<void()>(const Runner& runner, const Chunk& chunk)>;
void runOnStream(const PendingRunner& runner, FeatureKind kind, Blocks frames, const ChunkWork& work, const Task& task);

/// One for each clip.
std::vector<FirstPass> hearClips(const Runner& runner, const NetworkInfo& info, const std::vector<Clip>& clips,
                                 const Task& task);
std::vector<Activations> activationsOfClips(const Runner& runner, const NetworkInfo& info,
                                            const std::vector<Clip>& clips, const Task& task);

/// From FirstPass::pulse.
BeatActivation beatsOfPulse(const Runner& runner, std::span<const float> pulse, const Task& task);

/// The frames that a chunk needs of a recording, and how many it lacks.
struct ChunkExtent {
    FrameCount first = 0;
    FrameCount frames = 0;
    FrameCount missingBefore = 0;
    FrameCount missingAfter = 0;

    /// For the output frames from `first` to `end`.
    static ChunkExtent around(FrameCount first, FrameCount end, FrameCount context, FrameCount recordingFrames);
    [[nodiscard]] Chunk with(std::span<const float> values) const { return {values, missingBefore, missingAfter}; }
};

} // namespace flamlab
