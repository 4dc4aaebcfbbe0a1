#pragma once

#include "core/train/train.h"

namespace flamlab {

/// Prepares the study's folder and writes a job-array script there that calls `program` (flamlab-cli) once for each
/// run. Returns the script's path.
QString writeSlurmScript(const TrainingRequest& request, const QString& program);

} // namespace flamlab
