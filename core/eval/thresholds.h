#pragma once

#include "core/eval/peaks.h"
#include "core/eval/scores.h"

namespace flamlab {

/// The lowest threshold on a curve; collect peaks down to it.
inline constexpr float lowestThreshold = 0.01F;

/// One drum in one recording: what the network found, and the truth. Both are in time order.
struct PeakTrial {
    std::vector<Peak> peaks;
    std::vector<double> referenceSeconds;
};

PeakTrial makePeakTrial(const DrumActivation& activation, const Onsets& reference, const PeakOptions& options = {});

struct CurvePoint {
    float threshold = 0;
    Counts counts;
};

/// Pooled over the trials.
Counts countAtThreshold(std::span<const PeakTrial> trials, float threshold,
                        double toleranceSeconds = scoringToleranceSeconds);

/// The pooled counts at thresholds 0.01, 0.02 … 0.99.
std::vector<CurvePoint> precisionRecallCurve(std::span<const PeakTrial> trials,
                                             double toleranceSeconds = scoringToleranceSeconds);

/// The curve's point of highest F; the middle one where several are equal.
CurvePoint bestThreshold(std::span<const PeakTrial> trials, double toleranceSeconds = scoringToleranceSeconds);

} // namespace flamlab
