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

/// A moment that the tempo map must reach on time.
struct Anchor {
    double seconds = 0;
    double quarters = 0;
};

/// As few tempi as pass within half a millisecond of the anchors, in the whole microseconds that MIDI can state.
std::vector<TempoChange> tempoThrough(std::span<const Anchor> anchors) {
    constexpr double slackSeconds = 0.0005;
    std::vector<TempoChange> changes;
    Anchor start;
    while (!anchors.empty()) {
        const auto microsecondsTo = [&](double lateSeconds) {
            return 1e6 * (anchors[0].seconds + lateSeconds - start.seconds) / (anchors[0].quarters - start.quarters);
        };
        double least = 1;
        double most = INFINITY;
        double chosen = 0;
        double endQuarters = 0;
        for (; !anchors.empty(); anchors = anchors.subspan(1)) {
            least = std::max(least, std::ceil(microsecondsTo(-slackSeconds)));
            most = std::min(most, std::floor(microsecondsTo(slackSeconds)));
            if (least > most && chosen > 0) {
                break;
            }
            chosen = std::clamp(std::round(microsecondsTo(0)), least, std::max(least, most));
            endQuarters = anchors[0].quarters;
        }
        changes.push_back({start.seconds, start.quarters, chosen / 1e6});
        start = {start.seconds + (endQuarters - start.quarters) * chosen / 1e6, endQuarters};
    }
    return changes;
}

/// Gives the song the tempo and the time signatures on which the grid's beats and bars are its own, and returns each
/// beat's position in quarters. Time before the first beat becomes a lead-in at whatever tempo makes it fit. Where the
/// recording starts within that beat instead, the tempo keeps its fraction `firstHitBeat` on time.
std::vector<double> layOutBars(MidiSong& song, const BeatGrid& grid, double firstHitBeat = 0) {
    const std::vector<double>& beats = grid.seconds;
    const Metre opening = grid.metreAt(0);
    song.signatures = {{0, opening}};
    song.hasBeats = beats.size() >= 2;
    if (!song.hasBeats) {
        return {};
    }
    std::vector<Anchor> anchors;
    std::vector<double> positions{0};
    constexpr double negligibleSeconds = 0.005;
    if (beats[0] > negligibleSeconds) {
        const int missed = grid.placeInBar(0) - 1;
        const double bars = std::round((beats[0] / (beats[1] - beats[0]) - missed) / opening.beatsPerBar());
        positions[0] = missed * opening.quartersPerBeat() +
                       opening.quartersPerBar() * std::clamp(bars, missed == 0 ? 1.0 : 0.0, 1e5);
        anchors.push_back({beats[0], positions[0]});
    } else {
        song.signatures = {{0, barFrom(grid, 0)}};
        if (firstHitBeat > 0 && firstHitBeat < 1) {
            anchors.push_back({std::max(valueAtBeat(beats, firstHitBeat), firstHitBeat * beats[1] / 4),
                               firstHitBeat * opening.quartersPerBeat()});
        }
    }
    for (int beat = 0; beat < std::ssize(beats); ++beat) {
        if (grid.placeInBar(beat) == 1 && barFrom(grid, beat) != song.signatures.back().metre) {
            song.signatures.push_back({positions.back(), barFrom(grid, beat)});
        }
        if (beat + 1 < std::ssize(beats)) {
            // A pause longer than any tempo that MIDI can state is filled with whole bars.
            constexpr double slowestSecondsPerQuarter = 16;
            const double length = grid.metreAt(beat).quartersPerBeat();
            const double bars = std::floor((beats[beat + 1] - beats[beat]) / length / slowestSecondsPerQuarter);
            positions.push_back(positions.back() + length + bars * song.signatures.back().metre.quartersPerBar());
            anchors.push_back({beats[beat + 1], positions.back()});
        }
    }
    song.tempo = tempoThrough(anchors);
    song.durationSeconds = std::max(song.durationSeconds, song.secondsAt(positions.back()));
    return positions;
}

/// Lays out the song's bars, and moves the notes to exactly their places in them.
void layOutQuantised(MidiSong& song, std::vector<PlayedNote>& notes, const BeatGrid& grid) {
    const Rhythm rhythm = findRhythm(notes, grid);
    const auto beats = rhythm.places |
                       std::views::transform([&](const WrittenPlace& place) { return rhythm.beatOf(place); }) |
                       std::ranges::to<std::vector>();
    const std::vector<double> quarters = layOutBars(song, rhythm.grid, beats.empty() ? 0 : std::ranges::min(beats));
    for (auto [note, beat] : std::views::zip(notes, beats)) {
        note.seconds = std::max(0.0, song.secondsAt(valueAtBeat(quarters, beat)));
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
int noteFor(const Onset& onset, const ClassMap& classMap, bool keepsNumbers) {
    bool isNumber = false;
    const int note = onset.label.toInt(&isNumber);
    if (isNumber && note >= 0 && note < 128 && classMap.drumFor(onset.label) == onset.drum &&
        (onset.articulation == Articulation::None || onset.articulation == classMap.articulationFor(onset.label))) {
        if (keepsNumbers || (note >= lowestDrumNote && note <= highestDrumNote && !classMap.knows(onset.label))) {
            return note;
        }
    }
    return classMap.midiNoteFor(onset.drum, onset.articulation);
}

} // namespace

std::vector<PlayedNote> playedNotesOf(const Onsets& onsets, const ClassMap& classMap, bool keepsNumbers) {
    std::map<std::tuple<QString, QString, Articulation>, int> known;
    std::vector<PlayedNote> notes;
    for (const Onset& onset : onsets) {
        const auto [entry, isNew] = known.try_emplace({onset.drum, onset.label, onset.articulation});
        notes.push_back(
            {onset.seconds, isNew ? entry->second = noteFor(onset, classMap, keepsNumbers) : entry->second});
    }
    return notes;
}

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
    if (!song.hasBeats) {
        return {};
    }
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
    std::vector<PlayedNote> notes = playedNotesOf(onsets, options.classMap, options.originalLabels);
    if (options.quantise) {
        layOutQuantised(song, notes, options.beats);
    } else {
        layOutBars(song, options.beats);
    }
    std::array<MidiNote*, 128> sounding{};
    song.notes.reserve(onsets.size());
    for (const auto& [onset, played] : std::views::zip(onsets, notes)) {
        const auto [seconds, note] = played;
        if (MidiNote* previous = sounding[note]) { // Its release must not cut the next one short.
            previous->durationSeconds = std::clamp(seconds - previous->seconds, 0.0, noteSeconds);
        }
        song.notes.push_back({.seconds = seconds,
                              .durationSeconds = noteSeconds,
                              .channel = midiDrumChannel,
                              .note = note,
                              .velocity = onset.velocity > 0 ? std::min(onset.velocity, 127) : defaultVelocity});
        sounding[note] = &song.notes.back();
    }
    return formatMidiFile(song);
}

} // namespace flamlab::formats
