#pragma once

#include "core/labels/onset.h"
#include "core/labels/rhythm.h"

#include <array>
#include <optional>

// A drum part as it is written: bars of two voices, with note values, tempo marks and repeats.

namespace flamlab {

struct ChartNote {
    /// In General MIDI.
    int note = 0;
    bool isGhost = false;
    /// 0 where unknown.
    int velocity = 0;

    /// Whether the two look the same on the page.
    bool operator==(const ChartNote& other) const { return note == other.note && isGhost == other.isGhost; }
};

/// In the order of their MIDI notes.
using ChartChord = std::vector<ChartNote>;

/// Three or six notes in the time of two or four.
struct Tuplet {
    int spanTicks = 0;
    int count = 3;
    bool starts = false;
    bool ends = false;

    bool operator==(const Tuplet&) const = default;
};

struct ChartEvent {
    /// A plain or dotted note value. In a tuplet it lasts two thirds of that.
    int valueTicks = 0;
    /// Empty for a rest.
    ChartChord chord;
    /// In time order.
    std::vector<ChartChord> graces;
    std::optional<Tuplet> tuplet;
    /// The notes of one group are beamed together.
    int group = 0;

    bool operator==(const ChartEvent&) const = default;
};

struct TempoMark {
    int beatTicks = quarterTicks;
    /// The mean, up to the next mark.
    double quartersPerMinute = 0;
};

struct ChartBar {
    Metre metre;
    /// The hands, then the feet. Each fills the bar, or is empty if it rests throughout.
    std::array<std::vector<ChartEvent>, 2> voices;
    std::optional<TempoMark> tempo;
    bool startsRepeat = false;
    /// Above 1 in the last bar of a repeated passage: how often that is played in all.
    int playCount = 1;
};

/// From the bar of the grid's first beat to that of the last hit. `notes` and `rhythm.places` go with the onsets.
std::vector<ChartBar> writeChart(const Onsets& onsets, std::span<const PlayedNote> notes, const Rhythm& rhythm);

} // namespace flamlab
