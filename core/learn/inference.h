#pragma once

#include "core/eval/activations.h"
#include "core/features/extractor.h"
#include "core/methods/backend.h"

#include <future>

namespace flamlab {

// A recording is cut at multiples of the runner's chunk length, however its frames arrive, and each chunk brings its
// context. The result is therefore the same for any block size and number of cores.

using PendingRunner = std::shared_future<std::unique_ptr<Runner>>;

/// Holds a bounded number of frames. The source goes on decoding while the runner is still loading.
Activations activationsOfStream(const PendingRunner& runner, const NetworkInfo& info, const FrameSource& frames,
                                const Task& task);

/// One for each clip.
std::vector<Activations> activationsOfClips(const Runner& runner, const NetworkInfo& info,
                                            const std::vector<Clip>& clips, const Task& task);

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

double meanProbability(const DrumActivation& activation);
/// For a whole recording's activations. The functions above have done this already.
void setThresholds(Activations& activations, const NetworkInfo& info);

} // namespace flamlab
