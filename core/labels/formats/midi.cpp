#include "core/labels/formats/formats.h"
#include "core/labels/midi_file.h"

#include <array>
#include <cmath>

namespace flamlab::formats {
namespace {

constexpr int defaultVelocity = 100;
constexpr double noteSeconds = 0.05;

/// A tempo map on which every beat is a quarter note and the downbeats start bars. Time before the first beat becomes
/// a lead-in at whatever tempo makes it fit.
std::vector<TempoChange> tempoOf(const BeatGrid& grid) {
    const std::vector<double>& beats = grid.seconds;
    const int pickup = (grid.beatsPerBar - grid.firstDownbeat) % grid.beatsPerBar;
    std::vector<TempoChange> tempo;
    double quarters = 0;
    constexpr double negligibleSeconds = 0.005;
    if (beats[0] > negligibleSeconds) {
        const double bars = std::round((beats[0] / (beats[1] - beats[0]) - pickup) / grid.beatsPerBar);
        quarters = pickup + grid.beatsPerBar * std::clamp(bars, pickup == 0 ? 1.0 : 0.0, 1e5);
        tempo.push_back({0, 0, beats[0] / quarters});
    }
    for (std::size_t index = 0; index + 1 < beats.size(); ++index) {
        const double start = tempo.empty() ? 0 : beats[index];
        // A pause longer than any tempo that MIDI can state is filled with whole bars.
        constexpr double slowestSeconds = 16;
        const double gap = std::max(beats[index + 1] - start, 1e-3);
        const double length = 1 + grid.beatsPerBar * std::floor(gap / slowestSeconds);
        tempo.push_back({start, quarters, gap / length});
        quarters += length;
    }
    return tempo;
}

} // namespace

Onsets parseMidi(const QByteArray& bytes, const Source& source) {
    const MidiSong song = parseMidiFile(bytes, source.path);
    // An export of the drums alone may use any channel.
    const bool hasDrumChannel = std::ranges::find(song.notes, midiDrumChannel, &MidiNote::channel) != song.notes.end();
    Onsets onsets;
    for (const MidiNote& note : song.notes) {
        if (note.channel == midiDrumChannel || !hasDrumChannel) {
            onsets.push_back(
                {checkedSeconds(note.seconds, source.path, 0), {}, QString::number(note.note), note.velocity});
        }
    }
    return onsets;
}

BeatGrid parseMidiBeats(const QByteArray& bytes, const QString& path) {
    constexpr double maximumBeats = 2e6;
    const MidiSong song = parseMidiFile(bytes, path);
    const double lastBeat =
        std::min(std::ceil(song.quartersAt(checkedSeconds(song.durationSeconds, path, 0))), maximumBeats);
    BeatGrid grid{.beatsPerBar = std::min(song.quartersPerBar, 255)};
    for (int beat = 0; beat <= lastBeat; ++beat) {
        grid.seconds.push_back(song.secondsAt(beat));
    }
    return grid;
}

QByteArray formatMidi(const Onsets& onsets, const LabelWriteOptions& options) {
    MidiSong song{.quartersPerBar = options.beats.beatsPerBar, .durationSeconds = options.durationSeconds};
    if (options.beats.seconds.size() > 1) {
        song.tempo = tempoOf(options.beats);
    }
    QHash<QString, int> noteOfDrum;
    std::array<MidiNote*, 128> sounding{};
    song.notes.reserve(onsets.size());
    for (const Onset& onset : onsets) {
        bool isNumber = false;
        int note = onset.label.toInt(&isNumber);
        if (!isNumber || note < 0 || note > 127 || options.classMap.drumFor(onset.label) != onset.drum) {
            if (!noteOfDrum.contains(onset.drum)) {
                noteOfDrum[onset.drum] = options.classMap.midiNoteFor(onset.drum);
            }
            note = noteOfDrum[onset.drum];
        }
        if (MidiNote* previous = sounding[note]) { // Its release must not cut the next one short.
            previous->durationSeconds = std::min(noteSeconds, onset.seconds - previous->seconds);
        }
        song.notes.push_back({.seconds = onset.seconds,
                              .durationSeconds = noteSeconds,
                              .channel = midiDrumChannel,
                              .note = note,
                              .velocity = onset.velocity > 0 ? std::min(onset.velocity, 127) : defaultVelocity});
        sounding[note] = &song.notes.back();
    }
    return formatMidiFile(song);
}

} // namespace flamlab::formats
