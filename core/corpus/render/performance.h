#pragma once

#include "core/base/random.h"
#include "core/labels/beats.h"
#include "core/labels/class_map.h"
#include "core/labels/midi_file.h"

namespace flamlab::render {

inline bool isHat(Piece piece) {
    return piece == Piece::ClosedHat || piece == Piece::OpenHat || piece == Piece::PedalHat;
}

/// In General MIDI.
int usualNoteOf(Piece piece);

struct Stroke {
    double seconds = 0;
    Piece piece = Piece::Kick;
    /// The MIDI note. Different notes of one piece are different toms, cymbals or percussion instruments.
    int note = 0;
    int velocity = 0;
    /// The soft first half of a flam, which gets no label of its own.
    bool isGrace = false;
};

struct Performance {
    double seconds = 0;
    /// In time order. Those before 0 ring into the excerpt.
    std::vector<Stroke> strokes;
    /// The times of the sixteenths, from a bar line at or before 0 to beyond the end.
    std::vector<double> grid;
    Metre metre;
    /// False where a song changes its metre, or is written at a tempo that nobody would count.
    bool hasTrueBeats = true;

    [[nodiscard]] std::size_t barSteps() const { return std::max(1L, std::lround(4 * metre.quartersPerBar())); }
    [[nodiscard]] std::size_t beatSteps() const { return std::max(1L, std::lround(4 * metre.quartersPerBeat())); }
};

/// The class of the hit that a stroke makes.
QString drumOf(const Stroke& stroke, const ClassMap& classMap);

/// What the map makes of a MIDI note. It stays the same piece in a class of its own, so that a hi-hat is still choked.
Piece pieceOf(int note, const ClassMap& classMap);

/// The notes of the song's drum parts.
Performance asWritten(const MidiSong& song, const ClassMap& classMap);

/// A random excerpt at another tempo, looped if need be, as another drummer might have orchestrated it.
Performance varyExcerpt(const MidiSong& song, double seconds, const ClassMap& classMap, Random& random);

} // namespace flamlab::render
