#pragma once

#include "core/train/progress.h"
#include "models/results/figure.h"

namespace flamlab {

/// The losses, and each drum's validation F, against the step.
Figure curvesFigure(const std::vector<TrainingPoint>& points);

} // namespace flamlab
