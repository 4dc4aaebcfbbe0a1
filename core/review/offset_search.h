#pragma once

#include "core/review/offset.h"

#include <map>

namespace flamlab {

/// The shift and drift, to the nearest frame, under which the labels collect the most evidence. `evidence` has a value
/// for each frame, for every drum of the labels.
OffsetEstimate searchOffset(const Onsets& labels, std::map<QString, std::vector<float>> evidence, const Task& task);

} // namespace flamlab
