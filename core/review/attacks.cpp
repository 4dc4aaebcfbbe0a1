#include "core/review/attacks.h"

#include "core/eval/matching.h"
#include "core/eval/peaks.h"
#include "core/eval/statistics.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace flamlab {

Attacks::Attacks(const Features& mcms, const Onsets& labels, const Task& task) {
    const BandLevels levels(mcms, task);
    m_anyRise = levels.anyRise();
    for (const Onset& label : labels) {
        if (!m_rises.contains(label.drum)) {
            task.throwIfStopped();
            m_rises[label.drum] = levels.rise(BandLevels::rangeOf(label.drum));
        }
    }
}

double Attacks::seconds() const {
    return static_cast<double>(m_anyRise.size()) / framesPerSecond;
}

Sighting Attacks::sight(const Onset& label, double lateSeconds) const {
    constexpr FrameCount reach = 3;
    const std::vector<float>& rise = m_rises.at(label.drum);
    const FrameCount expected = nearestFrame(label.seconds - lateSeconds + BandLevels::riseLeadSeconds);
    const auto at = [&](FrameCount frame) { return frame >= 0 && frame < std::ssize(rise) ? rise[frame] : 0.0; };
    const FrameCount top = std::ranges::max(std::views::iota(expected - reach, expected + reach + 1), {}, at);
    const double weight = at(top - 1) + at(top) + at(top + 1);
    const double centre = static_cast<double>(top) + (weight > 0 ? (at(top + 1) - at(top - 1)) / weight : 0);
    return {label.seconds, label.seconds - (centre / framesPerSecond - BandLevels::riseLeadSeconds), weight};
}

bool Attacks::supports(const Onset& label) const {
    constexpr double faintestWeight = 0.3;
    return sight(label).weight > faintestWeight;
}

AttackFit Attacks::fitOf(const Onsets& labels, const std::vector<TimeSpan>& spans) const {
    const auto times = labels | std::views::transform(&Onset::seconds) | std::ranges::to<std::vector>();
    double strength = 1e-9;
    double coveredStrength = 0;
    for (const Peak& attack : findPeaks({.probability = m_anyRise}, BandLevels::faintestRise, {.radiusFrames = 3})) {
        if (spansContain(spans, attack.seconds)) {
            strength += attack.height * attack.height;
            coveredStrength += hasTimeNear(times, attack.seconds) ? attack.height * attack.height : 0;
        }
    }
    auto misses = labels | std::views::transform([&](const Onset& label) { return sight(label).lateSeconds; }) |
                  std::ranges::to<std::vector>();
    const double sharedSeconds = median(misses);
    for (double& miss : misses) {
        miss = std::abs(miss - sharedSeconds);
    }
    const auto supported = std::ranges::count_if(labels, [&](const Onset& label) { return supports(label); });
    return {static_cast<double>(supported) / static_cast<double>(labels.size()), coveredStrength / strength,
            median(std::move(misses))};
}

bool hasTimeNear(std::span<const double> times, double seconds) {
    const auto found = std::ranges::lower_bound(times, seconds - scoringToleranceSeconds);
    return found != times.end() && *found <= seconds + scoringToleranceSeconds;
}

} // namespace flamlab
