#pragma once

#include "core/labels/beats.h"

#include <QStringList>
#include <optional>

namespace flamlab {

/// General MIDI's percussion channel, "channel 10", counted from 0.
inline constexpr int midiDrumChannel = 9;

/// The text event that says so, where MidiSong::hasBeats is false.
inline constexpr const char* noBeatsText = "No beat grid";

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
    /// An index into MidiSong::parts.
    int part = 0;
};

/// The notes of one track on one channel.
struct MidiPart {
    /// What General MIDI 2, GS and XG make of the channel.
    enum class Mode { Unstated, Kit, Melodic };
    enum class Role { Unclear, Drums, Other };

    /// The track's, and its instrument's. Empty for a track on several channels, whose name is the song's.
    QString trackName;
    QString instrumentName;
    int channel = 0;
    Mode mode = Mode::Unstated;
    /// That of the first note, if the file sets one.
    std::optional<int> program;
    std::vector<int> notes;
    Role role = Role::Unclear;
    /// Set for a sampler's track, which plays the one drum that it is named after, on whatever note.
    QString drumName;
};

struct TimeSignature {
    double quarters = 0;
    Metre metre;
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
    /// In time order. The first is at 0, and each starts a bar.
    std::vector<TimeSignature> signatures{TimeSignature{}};
    /// In the order of their tracks and channels.
    std::vector<MidiPart> parts;
    /// When the last track ends.
    double durationSeconds = 0;
    /// False for a file that Flamlab wrote from labels without a beat grid, whose tempo means nothing.
    bool hasBeats = true;

    [[nodiscard]] double secondsAt(double quarters) const;
    [[nodiscard]] double quartersAt(double seconds) const;
    [[nodiscard]] bool isDrum(const MidiNote& note) const { return parts[note.part].role == MidiPart::Role::Drums; }
    /// Whether some part is drums, and it is clear which.
    [[nodiscard]] bool hasClearDrums() const;
};

/// Gives each part its role: by the standards, then by its name, and last by its program and notes.
void assignRoles(std::vector<MidiPart>& parts);
/// Such as `2 "Bass" (channel 1, 120 notes)`, one for each part.
QStringList describeParts(const MidiSong& song);
/// Why a song with notes has no clear drums, with a list of its parts.
QString explainUnclearDrums(const MidiSong& song);

/// By its first bytes.
bool isMidiFile(QByteArrayView bytes);

/// Reads a Standard MIDI File of any type, bare or in RIFF; the patterns of type 2 follow one another. Throws Error.
MidiSong readMidiFile(const QString& path);
MidiSong parseMidiFile(const QByteArray& bytes, const QString& path);

/// A type 0 file of the song's tempo, time signatures and notes, which are placed by their seconds.
QByteArray formatMidiFile(const MidiSong& song);

} // namespace flamlab
