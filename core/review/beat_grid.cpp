#include "core/review/beat_grid.h"

#include "core/eval/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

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
    const auto from = std::ranges::upper_bound(grid.seconds, seconds - shortestBeatSeconds);
    const auto to = std::ranges::lower_bound(grid.seconds, seconds + shortestBeatSeconds);
    const auto first = static_cast<int>(from - grid.seconds.begin());
    const auto end = static_cast<int>(to - grid.seconds.begin());
    if (first < std::ssize(grid.seconds)) {
        for (MetreChange& change : grid.metres) {
            change.beat = change.beat >= end ? change.beat + 1 - (end - first) : std::min(change.beat, first);
        }
        const auto repeats = std::ranges::unique(grid.metres, {}, &MetreChange::beat);
        grid.metres.erase(repeats.begin(), repeats.end());
    }
    grid.seconds.insert(grid.seconds.erase(from, to), seconds);
    return grid;
}

BeatGrid withoutBeats(const BeatGrid& grid, TimeSpan span) {
    BeatGrid kept{{}, {}};
    for (const auto [index, seconds] : std::views::enumerate(grid.seconds)) {
        if (span.contains(seconds)) {
            continue;
        }
        const auto beat = static_cast<int>(index);
        const auto keptBeat = static_cast<int>(kept.seconds.size());
        if (grid.placeInBar(beat) == 1 &&
            (kept.metres.empty() || kept.placeInBar(keptBeat) != 1 || kept.metreAt(keptBeat) != grid.metreAt(beat))) {
            kept.metres.push_back({keptBeat, grid.metreAt(beat)});
        }
        kept.seconds.push_back(seconds);
    }
    if (kept.metres.empty()) {
        kept.metres = {{0, kept.seconds.empty() ? Metre() : grid.metreAt(0)}};
    }
    return kept;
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
    // The metre that lasts longest is the song's, rather than that of a pickup.
    const auto lengthOf = [&](const MetreChange& change) {
        return (&change == &grid.metres.back() ? static_cast<int>(beats.size()) : (&change)[1].beat) - change.beat;
    };
    const MetreChange& usual = *std::ranges::max_element(grid.metres, {}, lengthOf);
    const double downbeatCount = usual.beat < std::ssize(counts) ? counts[usual.beat] : usual.beat;
    return SteadyTempo{60 / beatSeconds, meanSeconds + (downbeatCount - meanCount) * beatSeconds,
                       usual.metre.beatsPerBar()};
}

BeatGrid steadyGrid(const SteadyTempo& tempo, double durationSeconds) {
    const double beatSeconds = 60 / tempo.beatsPerMinute;
    const auto beatsBefore = static_cast<int>(tempo.downbeatSeconds / beatSeconds);
    BeatGrid grid = BeatGrid::inOneMetre({}, tempo.beatsPerBar, beatsBefore);
    for (int beat = -beatsBefore; tempo.downbeatSeconds + beat * beatSeconds <= durationSeconds; ++beat) {
        grid.seconds.push_back(std::max(tempo.downbeatSeconds + beat * beatSeconds, 0.0));
    }
    return grid;
}

} // namespace flamlab
