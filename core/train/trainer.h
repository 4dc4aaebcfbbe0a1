#pragma once

#include "core/train/run_input.h"

#include <chrono>

namespace flamlab {

using TrainingClock = std::chrono::steady_clock;

/// Does or resumes one run in the request's folder. A budget in seconds counts from `start`.
RunResult trainRun(const TrainingRequest& request, const RunInput& input, const TrackChoice& choice,
                   TrainingClock::time_point start, const TrainingObserver& observer, const Task& task);

double secondsSince(TrainingClock::time_point start);

} // namespace flamlab
