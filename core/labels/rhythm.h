#pragma once

#include "core/labels/beats.h"

#include <span>

// Reads played hits as written music, for quantising and for charts.

namespace flamlab {

/// The unit of written time. A 64th is 3 ticks, and a 32nd in a triplet 4.
inline constexpr int quarterTicks = 48;
inline constexpr int shortestValueTicks = 3;

/// The length of one of the metre's beats.
int beatTicksOf(Metre metre);
/// The metre of the bar from this beat to the next downbeat, which is shorter for a pickup.
Metre barFrom(const BeatGrid& grid, int beat);
/// The time or position of a fractional beat, from those of two or more whole ones. The ends go on at their pace.
double valueAtBeat(std::span<const double> values, double beat);

struct PlayedNote {
    double seconds = 0;
    /// The MIDI note. Two hits of one note never share a place.
    int note = 0;
};

struct WrittenPlace {
    int beat = 0;
    /// From the start of the beat.
    int tick = 0;
    /// 0 for a full note, 1 for the grace note before it, 2 for the one before that.
    int grace = 0;
};

/// The parts of a beat that are divided in three.
struct Triplets {
    /// The length of each part; 0 in a straight beat.
    int spanTicks = 0;
    /// One bit for each, the first lowest.
    unsigned parts = 0;

    [[nodiscard]] bool holds(int tick) const { return spanTicks > 0 && (parts >> (tick / spanTicks) & 1U) != 0; }
    bool operator==(const Triplets&) const = default;
};

struct Rhythm {
    /// The given grid, carried on through its pauses and past the first and last hits. It may start before 0 s.
    BeatGrid grid;
    /// One for each beat.
    std::vector<Triplets> triplets;
    /// One for each hit.
    std::vector<WrittenPlace> places;

    /// As a fractional beat index. Grace notes are 64ths before their note.
    [[nodiscard]] double beatOf(const WrittenPlace& place) const;
};

/// The simplest rhythm that keeps every hit and fits how steadily they were played. The notes are in time order, and
/// the grid has two or more beats. Throws Error beyond a limit of many hours.
Rhythm findRhythm(std::span<const PlayedNote> notes, const BeatGrid& grid);

} // namespace flamlab
