#pragma once

#include "core/features/features.h"
#include "core/labels/articulation.h"

#include <QString>
#include <vector>

namespace flamlab {

/// What a network made of one drum, frame by frame.
struct DrumActivation {
    QString drum;
    /// The network's own threshold for a peak to count as a hit.
    float threshold = 0.5F;
    /// From 0 to 1.
    std::vector<float> probability;
    /// Where the hit lies relative to each frame's centre. Empty for a network that does not estimate it.
    std::vector<float> offsetSeconds;
    /// The class that a learnt subclass was split from; otherwise empty.
    QString parent;
    /// What a hit in each frame would be. Either is empty where the network does not tell.
    std::vector<Articulation> articulation;
    std::vector<std::uint8_t> velocity;
};

using Activations = std::vector<DrumActivation>;

/// For each frame, from 0 to 1. A downbeat is a beat too.
struct BeatActivation {
    std::vector<float> beat;
    std::vector<float> downbeat;
};

} // namespace flamlab
