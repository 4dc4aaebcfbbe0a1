#pragma once

#include "core/learn/study/robustness.h"
#include "models/results/figure.h"

namespace flamlab {

// The tables and figures of one network, or of two side by side. The first judgement must not be null.

/// "A" or "B".
QString sideLetter(int side);

Sheet scoreSheet(const JudgementPair& judgements);
Sheet confusionSheet(const JudgementPair& judgements);
/// F in each recording, as box plots.
Figure recordingsFigure(const JudgementPair& judgements);
/// Precision against recall, and F against the threshold, with a handle at each threshold in use.
Figure thresholdFigure(const JudgementPair& judgements);
Figure timingFigure(const JudgementPair& judgements);
/// F against each augmentation setting. The first point is the unchanged sound's.
Figure robustnessFigure(const std::vector<RobustnessPoint>& points);

/// Such as "Attacks × 2" or "Transposition by −300 cents".
QString describePoint(const RobustnessPoint& point);

} // namespace flamlab
