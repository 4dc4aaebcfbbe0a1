#pragma once

#include "core/methods/bundled/torch/bundled_network.h"
#include "core/methods/bundled/torch/part_heads.h"

namespace flamlab::bundled {

/// What the network should say about one frame beside its hits. What the labels do not tell has a weight of 0.
struct PartTarget {
    FrameTarget sideStick;
    std::array<float, 2> beatAndDownbeat{};
    float beatWeight = 0;
    std::array<float, standardDrumCount> level{};
    std::array<float, standardDrumCount> levelWeight{};
    /// The weight of the right one.
    std::array<float, heardArticulations.size()> articulation{};
};

/// `targets` begin at frame `first` of the clip, which may lie before its start.
void markPart(const Clip& clip, FrameCount first, std::span<PartTarget> targets);

// Both are summed over the frames.

/// Of side sticks, articulations, velocities and beats. `targets` is batch × frames × the floats of PartTarget.
at::Tensor partLoss(const Weights& weights, const Trunk& trunk, const at::Tensor& targets);
/// Of the batch's first examples, for which `shares` is examples × frames × bands × stems, in 255ths.
at::Tensor stemLoss(const Weights& weights, const Trunk& trunk, const at::Tensor& shares);

} // namespace flamlab::bundled
