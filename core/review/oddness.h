#pragma once

#include "core/base/task.h"
#include "core/features/features.h"
#include "core/labels/onset.h"

namespace flamlab {

/// For each onset, how unlike the other hits of its drum in this recording it sounds: its distance to the nearest of
/// them, as a multiple of the usual such distance. So 1 is ordinary; a drum's only hit has 0.
std::vector<float> hitOddness(const Features& mcms, const Onsets& onsets, const Task& task = {});

} // namespace flamlab
