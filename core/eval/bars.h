#pragma once

#include "core/labels/beats.h"
#include "core/labels/onset.h"

#include <span>

namespace flamlab {

/// The likeliest bars for at least two beats, given each one's chance of starting a bar. The hits between the beats
/// tell 6/8 from 4/4.
std::vector<MetreChange> findMetres(std::span<const double> beatSeconds, std::span<const float> downbeatChances,
                                    const Onsets& hits);

} // namespace flamlab
