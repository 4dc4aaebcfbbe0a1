#pragma once

#include "core/labels/onset.h"

namespace flamlab {

/// General MIDI's percussion channel, "channel 10", counted from 0.
inline constexpr int midiDrumChannel = 9;

struct MidiNote {
    double seconds = 0;
    /// 0 for a note that is never released.
    double durationSeconds = 0;
    /// The position in quarter notes.
    double quarters = 0;
    /// From 0 to 15.
    int channel = 0;
    /// The channel's program when the note starts, from 0 to 127.
    int program = 0;
    int note = 0;
    int velocity = 0;
};

struct TempoChange {
    double seconds = 0;
    double quarters = 0;
    double secondsPerQuarter = 0.5;
};

struct MidiSong {
    /// Of every track and channel, in time order.
    std::vector<MidiNote> notes;
    /// In time order. The first is at 0.
    std::vector<TempoChange> tempo{TempoChange{}};
    /// From the first time signature, rounded.
    int quartersPerBar = 4;
    /// When the last track ends.
    double durationSeconds = 0;

    [[nodiscard]] double secondsAt(double quarters) const;
    [[nodiscard]] double quartersAt(double seconds) const;
};

/// Reads a Standard MIDI File of any type; the patterns of type 2 follow one another. Throws Error.
MidiSong readMidiFile(const QString& path);
MidiSong parseMidiFile(const QByteArray& bytes, const QString& path);

/// A type 0 file of the song's tempo, time signature and notes, which are placed by their seconds.
QByteArray formatMidiFile(const MidiSong& song);

} // namespace flamlab
