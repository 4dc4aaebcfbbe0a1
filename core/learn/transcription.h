#pragma once

#include "core/labels/beats.h"
#include "core/labels/class_map.h"
#include "core/learn/network.h"

namespace flamlab {

/// Hits with their articulations and velocities, on a grid of bars.
struct DrumPart {
    Onsets hits;
    BeatGrid beats;
};

/// Completes `hits`, which are what was predicted or labelled from these activations: it adds the side sticks outside
/// the `checkedSpans`, gives a velocity to each hit that lacks one, and finds the beats.
DrumPart completePart(Onsets hits, const PartActivations& activations, const std::vector<TimeSpan>& checkedSpans = {});

} // namespace flamlab
