#pragma once

#include "core/base/task.h"
#include "core/learn/network_data.h"

// What adaptation hands to the LibTorch module.

namespace flamlab {

/// A stretch of the recording to adapt on.
struct Passage {
    static constexpr FrameCount frames = 800;
    /// No less than the network's context.
    static constexpr FrameCount margin = 320;

    struct Hit {
        /// From the passage's first frame; it may lie just outside.
        double positionFrames = 0;
        int drum = 0;
    };

    FrameCount firstFrame = 0;
    /// The MCMS of margin + frames + margin, with silence outside the recording.
    std::vector<float> features;
    /// For each frame, 1 where it was checked and else 0.
    std::vector<float> checked;
    std::vector<Hit> hits;
};

/// The module's function. `adapted` arrives with its info, whose drums begin with the original's, and gains weights.
using AdaptWeights = void(const NetworkData& original, std::span<const Passage> passages, NetworkData& adapted,
                          const Task& task);

} // namespace flamlab
