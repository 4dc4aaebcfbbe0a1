#include "core/review/beat_grid.h"

#include "core/eval/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flamlab {

double nearestGridSeconds(const BeatGrid& grid, int subdivisions, double seconds) {
    const auto& beats = grid.seconds;
    if (beats.size() < 2) {
        return seconds;
    }
    const auto next = std::clamp(std::ranges::upper_bound(beats, seconds), beats.begin() + 1, beats.end() - 1);
    const double stepSeconds = (*next - *(next - 1)) / subdivisions;
    return std::max(*next + std::round((seconds - *next) / stepSeconds) * stepSeconds, 0.0);
}

BeatGrid withBeat(BeatGrid grid, double seconds) {
    constexpr double shortestBeatSeconds = 0.15;
    std::erase_if(grid.seconds, [&](double beat) { return std::abs(beat - seconds) < shortestBeatSeconds; });
    grid.seconds.insert(std::ranges::lower_bound(grid.seconds, seconds), seconds);
    return grid;
}

std::optional<SteadyTempo> fitTempo(const BeatGrid& grid) {
    const auto& beats = grid.seconds;
    if (beats.size() < 2) {
        return std::nullopt;
    }
    std::vector<double> gaps(beats.size());
    std::adjacent_difference(beats.begin(), beats.end(), gaps.begin());
    gaps.erase(gaps.begin());
    const double usualGap = median(gaps);
    std::vector<double> counts{0};
    for (const double gap : gaps) {
        counts.push_back(counts.back() + std::max(std::round(gap / usualGap), 1.0));
    }
    const double meanCount = mean(counts);
    const double meanSeconds = mean(beats);
    double covariance = 0;
    double variance = 0;
    for (std::size_t index = 0; index < beats.size(); ++index) {
        covariance += (counts[index] - meanCount) * (beats[index] - meanSeconds);
        variance += (counts[index] - meanCount) * (counts[index] - meanCount);
    }
    const double beatSeconds = covariance / variance;
    return SteadyTempo{60 / beatSeconds, meanSeconds + (grid.firstDownbeat - meanCount) * beatSeconds,
                       grid.beatsPerBar};
}

BeatGrid steadyGrid(const SteadyTempo& tempo, double durationSeconds) {
    const double beatSeconds = 60 / tempo.beatsPerMinute;
    const auto beatsBefore = static_cast<int>(tempo.downbeatSeconds / beatSeconds);
    BeatGrid grid{{}, tempo.beatsPerBar, beatsBefore % tempo.beatsPerBar};
    for (int beat = -beatsBefore; tempo.downbeatSeconds + beat * beatSeconds <= durationSeconds; ++beat) {
        grid.seconds.push_back(std::max(tempo.downbeatSeconds + beat * beatSeconds, 0.0));
    }
    return grid;
}

} // namespace flamlab
