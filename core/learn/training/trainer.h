#pragma once

#include "core/corpus/split.h"
#include "core/learn/train.h"

#include <chrono>

namespace flamlab {

using TrainingClock = std::chrono::steady_clock;

/// Does or resumes one run in the request's folder. A budget in seconds counts from `start`.
RunResult trainRun(const TrainingRequest& request, const Corpus& corpus, const TrackChoice& choice,
                   TrainingClock::time_point start, const TrainingObserver& observer, const Task& task);

/// Reads the request's data folders, and passes on the corpus's warnings.
Corpus scanData(const TrainingRequest& request, const TrainingObserver& observer, const Task& task);

double secondsSince(TrainingClock::time_point start);

} // namespace flamlab
