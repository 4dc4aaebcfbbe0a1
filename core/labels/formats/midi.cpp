#include "core/labels/formats/formats.h"
#include "core/labels/midi_file.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ranges>

namespace flamlab::formats {
namespace {

constexpr int defaultVelocity = 100;
constexpr double noteSeconds = 0.05;

/// The metre of the bar from this beat to the next downbeat, which is shorter for a pickup.
Metre barFrom(const BeatGrid& grid, int beat) {
    int beats = 1;
    while (grid.placeInBar(beat + beats) > 1) {
        ++beats;
    }
    const Metre metre = grid.metreAt(beat);
    return {metre.numerator / metre.beatsPerBar() * beats, metre.denominator};
}

/// Gives the song the tempo and the time signatures on which the grid's beats and bars are its own. Time before the
/// first beat becomes a lead-in at whatever tempo makes it fit.
void layOutBars(MidiSong& song, const BeatGrid& grid) {
    const std::vector<double>& beats = grid.seconds;
    const Metre opening = grid.metreAt(0);
    song.signatures = {{0, opening}};
    if (beats.size() < 2) {
        return;
    }
    song.tempo.clear();
    double quarters = 0;
    constexpr double negligibleSeconds = 0.005;
    if (beats[0] > negligibleSeconds) {
        const int missed = grid.placeInBar(0) - 1;
        const double bars = std::round((beats[0] / (beats[1] - beats[0]) - missed) / opening.beatsPerBar());
        quarters = missed * opening.quartersPerBeat() +
                   opening.quartersPerBar() * std::clamp(bars, missed == 0 ? 1.0 : 0.0, 1e5);
        song.tempo.push_back({0, 0, beats[0] / quarters});
    } else {
        song.signatures = {{0, barFrom(grid, 0)}};
    }
    for (int beat = 0; beat < std::ssize(beats); ++beat) {
        if (grid.placeInBar(beat) == 1 && barFrom(grid, beat) != song.signatures.back().metre) {
            song.signatures.push_back({quarters, barFrom(grid, beat)});
        }
        if (beat + 1 < std::ssize(beats)) {
            const double start = song.tempo.empty() ? 0 : beats[beat];
            const double gap = std::max(beats[beat + 1] - start, 1e-3);
            // A pause longer than any tempo that MIDI can state is filled with whole bars.
            constexpr double slowestSecondsPerQuarter = 16;
            double length = grid.metreAt(beat).quartersPerBeat();
            length +=
                song.signatures.back().metre.quartersPerBar() * std::floor(gap / length / slowestSecondsPerQuarter);
            song.tempo.push_back({start, quarters, gap / length});
            quarters += length;
        }
    }
}

/// Makes drums of the parts that the user named or numbered, and of no others.
void chooseParts(MidiSong& song, const Source& source) {
    for (MidiPart& part : song.parts) {
        part.role = MidiPart::Role::Other;
    }
    for (const QString& wanted : source.options.midiTracks) {
        const int number = wanted.toInt();
        bool found = false;
        for (auto [index, part] : std::views::enumerate(song.parts)) {
            const QStringList names{part.trackName, part.instrumentName};
            if (number > 0 ? index + 1 == number : names.contains(wanted.simplified(), Qt::CaseInsensitive)) {
                part.role = MidiPart::Role::Drums;
                found = true;
            }
        }
        if (!found || wanted.trimmed().isEmpty()) {
            throw Error(source.path, Text::tr(R"(there is no track "%1"; these are: %2)")
                                         .arg(excerpt(wanted), describeParts(song).join(", ")));
        }
    }
}

/// A note that the hit was read as stays if the user asks for that, or if the table of drums has no word for it.
int noteFor(const Onset& onset, const LabelWriteOptions& options) {
    bool isNumber = false;
    const int note = onset.label.toInt(&isNumber);
    const ClassMap& classMap = options.classMap;
    if (isNumber && note >= 0 && note < 128 && classMap.drumFor(onset.label) == onset.drum &&
        (onset.articulation == Articulation::None || onset.articulation == classMap.articulationFor(onset.label))) {
        if (options.originalLabels ||
            (note >= lowestDrumNote && note <= highestDrumNote && !classMap.knows(onset.label))) {
            return note;
        }
    }
    return classMap.midiNoteFor(onset.drum, onset.articulation);
}

} // namespace

Onsets parseMidi(const Content& content, const Source& source) {
    MidiSong song = parseMidiFile(content.bytes, source.path);
    if (!source.options.midiTracks.isEmpty()) {
        chooseParts(song, source);
    } else if (!song.notes.empty() && !song.hasClearDrums()) {
        throw Error(source.path, explainUnclearDrums(song) + u'\n' +
                                     Text::tr("To choose the drums among them, import the file in the window, or use "
                                              "flamlab-cli convert --tracks."));
    }
    const ClassMap& classMap = source.options.classMap;
    Onsets onsets;
    for (const MidiNote& note : song.notes) {
        if (song.isDrum(note)) {
            const QString& name = song.parts[note.part].drumName;
            const QString number = QString::number(note.note);
            const bool nameWins =
                !name.isEmpty() && classMap.knows(name) && classMap.drumFor(name) != classMap.drumFor(number);
            onsets.push_back(
                {checkedSeconds(note.seconds, source.path, 0), {}, nameWins ? name : number, note.velocity});
        }
    }
    return onsets;
}

BeatGrid parseMidiBeats(const Content& content, const Source& source) {
    constexpr std::size_t maximumBeats = 2'000'000;
    constexpr double slackQuarters = 1e-6;
    const MidiSong song = parseMidiFile(content.bytes, source.path);
    const double lastQuarters = song.quartersAt(checkedSeconds(song.durationSeconds, source.path, 0));
    BeatGrid grid{{}, {}};
    for (const auto [index, signature] : std::views::enumerate(song.signatures)) {
        const auto first = static_cast<int>(grid.seconds.size());
        // Some programs repeat the signature at every bar.
        if (grid.metres.empty() || grid.metreAt(first) != signature.metre || grid.placeInBar(first) != 1) {
            grid.metres.push_back({first, signature.metre});
        }
        const double step = signature.metre.quartersPerBeat();
        const double end =
            index + 1 < std::ssize(song.signatures) ? song.signatures[index + 1].quarters : lastQuarters + step;
        double quarters = signature.quarters;
        do {
            grid.seconds.push_back(song.secondsAt(quarters));
            quarters += step;
        } while (quarters < end - slackQuarters && grid.seconds.size() < maximumBeats);
    }
    return grid;
}

QByteArray formatMidi(const Onsets& onsets, const LabelWriteOptions& options) {
    MidiSong song{.durationSeconds = options.durationSeconds};
    layOutBars(song, options.beats);
    std::map<std::tuple<QString, QString, Articulation>, int> notes;
    std::array<MidiNote*, 128> sounding{};
    song.notes.reserve(onsets.size());
    for (const Onset& onset : onsets) {
        const auto [entry, isNew] = notes.try_emplace({onset.drum, onset.label, onset.articulation});
        const int note = isNew ? entry->second = noteFor(onset, options) : entry->second;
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
