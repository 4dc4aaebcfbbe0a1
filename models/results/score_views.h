#pragma once

#include "core/study/robustness.h"
#include "models/results/figure.h"

namespace flamlab {

// The tables and figures of one network, or of two side by side. The first judgement must not be null.

/// "A" or "B".
QString sideLetter(int side);

/// Thresholds that were set by hand on the recordings that are scored, which flatters the scores. Every table, figure
/// and export must say so. Both texts are empty while the networks' own thresholds are in use.
struct HandThresholds {
    static constexpr const char* csvKey = "thresholds_set_by_hand";

    QString sentence;
    /// Such as "SD=0.31 HH=0.4", or with two networks "SD_B=0.31", in every language.
    QString values;
};

/// Either judgement may be null.
HandThresholds handThresholds(const JudgementPair& judgements);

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
