#include "core/eval/thresholds.h"

#include <algorithm>

namespace flamlab {

PeakTrial makePeakTrial(const DrumActivation& activation, const Onsets& reference, const PeakOptions& options) {
    return {findPeaks(activation, lowestThreshold, options), timesOf(reference, activation.drum)};
}

Counts countAtThreshold(std::span<const PeakTrial> trials, float threshold, double toleranceSeconds) {
    Counts counts;
    std::vector<double> times;
    for (const PeakTrial& trial : trials) {
        times.clear();
        for (const Peak& peak : trial.peaks) {
            if (peak.height >= threshold) {
                times.push_back(peak.seconds);
            }
        }
        counts += {std::ssize(matchTimes(trial.referenceSeconds, times, toleranceSeconds).pairs),
                   std::ssize(trial.referenceSeconds), std::ssize(times)};
    }
    return counts;
}

std::vector<CurvePoint> precisionRecallCurve(std::span<const PeakTrial> trials, double toleranceSeconds) {
    std::vector<CurvePoint> curve;
    for (int percent = 1; percent < 100; ++percent) {
        const float threshold = static_cast<float>(percent) / 100;
        curve.push_back({threshold, countAtThreshold(trials, threshold, toleranceSeconds)});
    }
    return curve;
}

CurvePoint bestThreshold(std::span<const PeakTrial> trials, double toleranceSeconds) {
    std::vector<CurvePoint> curve = precisionRecallCurve(trials, toleranceSeconds);
    const auto fOf = [](const CurvePoint& point) { return point.counts.f(); };
    const double best = fOf(std::ranges::max(curve, {}, fOf));
    std::erase_if(curve, [&](const CurvePoint& point) { return fOf(point) < best; });
    return curve[curve.size() / 2];
}

} // namespace flamlab
