#pragma once

#include "core/base/random.h"
#include "core/labels/class_map.h"
#include "core/labels/midi_file.h"

#include <array>

namespace flamlab::render {

/// The ways of striking a kit that need a sound of their own.
enum class Piece {
    Kick,
    Snare,
    ClosedHat,
    OpenHat,
    PedalHat,
    Tom,
    Crash,
    Ride,
    RideBell,
    SideStick,
    Clap,
    Percussion,
};

inline bool isHat(Piece piece) {
    return piece == Piece::ClosedHat || piece == Piece::OpenHat || piece == Piece::PedalHat;
}

/// In General MIDI.
constexpr int usualNoteOf(Piece piece) {
    constexpr std::array notes{36, 38, 42, 46, 44, 45, 49, 51, 53, 37, 39, 54};
    return notes.at(static_cast<std::size_t>(piece));
}

struct Stroke {
    double seconds = 0;
    Piece piece = Piece::Kick;
    /// The MIDI note. Different notes of one piece are different toms, cymbals or percussion instruments.
    int note = 0;
    int velocity = 0;
};

struct Performance {
    double seconds = 0;
    /// In time order. Those before 0 ring into the excerpt.
    std::vector<Stroke> strokes;
    /// The times of the sixteenths, from a bar line at or before 0 to beyond the end.
    std::vector<double> grid;
};

/// The class of the hit that a stroke makes.
QString drumOf(const Stroke& stroke, const ClassMap& classMap);

/// The percussion channel's notes, or all notes of a file that uses one other channel alone.
Performance asWritten(const MidiSong& song, const ClassMap& classMap);

/// A random excerpt at another tempo, looped if need be, as another drummer might have orchestrated it.
Performance varyExcerpt(const MidiSong& song, double seconds, const ClassMap& classMap, Random& random);

} // namespace flamlab::render
