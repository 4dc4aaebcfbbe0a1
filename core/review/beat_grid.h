#pragma once

#include "core/labels/beats.h"
#include "core/labels/onset.h"

#include <optional>

namespace flamlab {

/// The nearest of `subdivisions` equal steps per beat. Beyond its ends the grid goes on at their tempo; with fewer than
/// two beats the time is unchanged.
double nearestGridSeconds(const BeatGrid& grid, int subdivisions, double seconds);

/// The grid with a beat at this time, in place of any that is too close to be another. Changes of metre keep their
/// times.
BeatGrid withBeat(BeatGrid grid, double seconds);
/// The grid without the beats in a span. The bars after it keep their times.
BeatGrid withoutBeats(const BeatGrid& grid, TimeSpan span);

struct SteadyTempo {
    double beatsPerMinute = 120;
    double downbeatSeconds = 0;
    int beatsPerBar = 4;
};

/// The line that fits the beats best, allowing for skipped ones. Empty for fewer than two.
std::optional<SteadyTempo> fitTempo(const BeatGrid& grid);
/// Beats from the start to the end of a recording.
BeatGrid steadyGrid(const SteadyTempo& tempo, double durationSeconds);

} // namespace flamlab
