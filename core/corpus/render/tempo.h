#pragma once

#include "core/corpus/render/performance.h"

namespace flamlab::render {

/// No strokes yet: a grid at a random tempo, mostly in 4/4, that begins anywhere in a bar.
Performance emptyBars(double seconds, Random& random);

/// The most by which bendTempo shortens a performance.
inline constexpr double greatestHaste = 1.25;

/// Lets the tempo wander as a drummer's does without a click, or now and then ramp or jump.
void bendTempo(Performance& performance, Random& random);

/// The beats that lie within the performance.
BeatGrid beatsOf(const Performance& performance);

} // namespace flamlab::render
