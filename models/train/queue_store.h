#pragma once

#include "models/train/run_queue.h"

namespace flamlab {

/// Keeps the newest runs in the user's settings.
void rememberRuns(const std::vector<QueuedRun>& runs);
/// Those whose folders are still there. What was not finished comes back stopped.
std::vector<QueuedRun> rememberedRuns();

} // namespace flamlab
