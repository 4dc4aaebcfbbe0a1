#include "core/labels/chart.h"
#include "core/labels/formats/formats.h"
#include "core/labels/formats/xml_writer.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <ranges>

namespace flamlab::formats {
namespace {

struct NoteValue {
    explicit NoteValue(int ticks)
        : doublings(std::bit_width<unsigned>(ticks / shortestValueTicks) - 1),
          isDotted(ticks != shortestValueTicks << doublings) {}

    [[nodiscard]] const char* name() const {
        return std::array{"64th", "32nd", "16th", "eighth", "quarter", "half", "whole"}.at(doublings);
    }
    [[nodiscard]] int beams() const { return std::max(0, 4 - doublings); }

    /// Of a 64th.
    int doublings;
    bool isDotted;
};

QString instrumentId(int note) {
    return "P1-I" + QString::number(note + 1);
}

/// What each of a note's beams does, from the outermost in.
QStringList beamsOf(std::span<const ChartEvent> events, std::ptrdiff_t index) {
    const auto beamsBeside = [&](int direction) {
        for (auto other = index + direction;
             other >= 0 && other < std::ssize(events) && events[other].group == events[index].group;
             other += direction) {
            if (!events[other].chord.empty()) {
                return NoteValue(events[other].valueTicks).beams();
            }
        }
        return 0;
    };
    const int before = beamsBeside(-1);
    const int after = beamsBeside(1);
    QStringList beams;
    for (int level = 1; before + after > 0 && level <= NoteValue(events[index].valueTicks).beams(); ++level) {
        if (before >= level) {
            beams << (after >= level ? "continue" : "end");
        } else {
            beams << (after >= level ? "begin" : before > 0 ? "backward hook" : "forward hook");
        }
    }
    return beams;
}

class ChartWriter {
public:
    /// `instruments` names each MIDI note that the chart uses.
    ChartWriter(const QString& title, const std::map<int, QString>& instruments) {
        m_xml.open("score-partwise", {{"version", "3.1"}});
        m_xml.open("work");
        m_xml.add("work-title", title);
        m_xml.close();
        m_xml.open("identification");
        m_xml.open("encoding");
        m_xml.add("software", "Flamlab");
        m_xml.close(2);
        m_xml.open("part-list");
        m_xml.open("score-part", {{"id", "P1"}});
        m_xml.add("part-name", "Drumset");
        for (const auto& [note, name] : instruments) {
            m_xml.open("score-instrument", {{"id", instrumentId(note)}});
            m_xml.add("instrument-name", name);
            m_xml.close();
        }
        for (const int note : std::views::keys(instruments)) {
            m_xml.open("midi-instrument", {{"id", instrumentId(note)}});
            m_xml.add("midi-channel", 10);
            m_xml.add("midi-program", 1);
            m_xml.add("midi-unpitched", note + 1); // MusicXML counts from 1.
            m_xml.close();
        }
        m_xml.close(2);
        m_xml.open("part", {{"id", "P1"}});
    }

    void writeBar(const ChartBar& bar, bool isLast) {
        m_xml.open("measure", {{"number", QString::number(++m_barCount)}});
        if (bar.startsRepeat) {
            writeBarLine("left", "heavy-light", {{"direction", "forward"}});
        }
        writeAttributes(bar.metre);
        if (bar.tempo) {
            writeTempo(*bar.tempo);
        }
        const auto barTicks = static_cast<int>(bar.metre.quartersPerBar() * quarterTicks);
        writeVoice(bar, 0, barTicks);
        if (bar.playCount > 2) {
            m_xml.open("direction", {{"placement", "above"}});
            m_xml.open("direction-type");
            m_xml.add("words", QString("%1×").arg(bar.playCount), {{"font-weight", "bold"}, {"justify", "right"}});
            m_xml.close(2);
        }
        m_xml.open("backup");
        m_xml.add("duration", barTicks);
        m_xml.close();
        writeVoice(bar, 1, barTicks);
        if (bar.playCount > 1) {
            writeBarLine("right", "light-heavy",
                         {{"direction", "backward"}, {"times", QString::number(bar.playCount)}});
        } else if (isLast) {
            writeBarLine("right", "light-heavy", {});
        }
        m_xml.close();
    }

    QByteArray finish() { return m_xml.finish(); }

private:
    void writeBarLine(const char* location, const char* style, const XmlWriter::Attributes& repeat) {
        m_xml.open("barline", {{"location", location}});
        m_xml.add("bar-style", style);
        if (!repeat.empty()) {
            m_xml.add("repeat", {}, repeat);
        }
        m_xml.close();
    }

    void writeAttributes(Metre metre) {
        if (std::exchange(m_metre, metre) == metre) {
            return;
        }
        m_xml.open("attributes");
        if (m_barCount == 1) {
            m_xml.add("divisions", quarterTicks);
        }
        m_xml.open("time");
        m_xml.add("beats", metre.numerator);
        m_xml.add("beat-type", metre.denominator);
        m_xml.close();
        if (m_barCount == 1) {
            m_xml.open("clef");
            m_xml.add("sign", "percussion");
            m_xml.close();
        }
        m_xml.close();
    }

    void writeTempo(const TempoMark& tempo) {
        const NoteValue beat(tempo.beatTicks);
        m_xml.open("direction", {{"placement", "above"}});
        m_xml.open("direction-type");
        m_xml.open("metronome");
        m_xml.add("beat-unit", beat.name());
        if (beat.isDotted) {
            m_xml.add("beat-unit-dot");
        }
        m_xml.add("per-minute", QString::number(tempo.quartersPerMinute * quarterTicks / tempo.beatTicks, 'f', 0));
        m_xml.close(2);
        m_xml.add("sound", {}, {{"tempo", QString::number(tempo.quartersPerMinute, 'f', 3)}});
        m_xml.close();
    }

    void writeVoice(const ChartBar& bar, int voice, int barTicks) {
        m_voice = voice + 1;
        const std::vector<ChartEvent>& events = bar.voices.at(voice);
        if (events.empty()) {
            // One rest is enough for a silent bar, and none for a bar that the other voice fills.
            const bool isShown = voice == 0 && bar.voices[1].empty();
            m_xml.open("note", {{"print-object", isShown ? QString() : "no"}});
            m_xml.add("rest", {}, {{"measure", "yes"}});
            m_xml.add("duration", barTicks);
            m_xml.add("voice", m_voice);
            m_xml.close();
        }
        for (const auto [index, event] : std::views::enumerate(events)) {
            for (const ChartChord& grace : event.graces) {
                const int valueTicks = quarterTicks / (event.graces.size() == 1 ? 2 : 4);
                writeChord({.valueTicks = valueTicks, .chord = grace}, {}, true);
            }
            if (event.chord.empty()) {
                m_xml.open("note");
                m_xml.add("rest");
                writeLength(event, {}, false);
                writeNotations(event.tuplet, false);
                m_xml.close();
            } else {
                writeChord(event, beamsOf(events, index), false);
            }
        }
    }

    void writeChord(const ChartEvent& event, const QStringList& beams, bool isGrace) {
        for (const auto [index, note] : std::views::enumerate(event.chord)) {
            // Dynamics are per cent of the velocity 90.
            m_xml.open("note",
                       {{"dynamics", note.velocity > 0 ? QString::number(note.velocity / 0.9, 'f', 2) : QString()}});
            if (isGrace) {
                m_xml.add("grace", {}, {{"slash", "yes"}});
            }
            if (index > 0) {
                m_xml.add("chord");
            }
            const DrumKind& kind = kindOfNote(note.note);
            m_xml.open("unpitched");
            m_xml.add("display-step", QString(kind.staff.line).first(1));
            m_xml.add("display-octave", QString(kind.staff.line).last(1));
            m_xml.close();
            writeLength(event, instrumentId(note.note), isGrace);
            m_xml.add("stem", m_voice == 1 ? "up" : "down");
            if (note.isGhost || qstrcmp(kind.staff.head, "normal") != 0) {
                m_xml.add("notehead", kind.staff.head, {{"parentheses", note.isGhost ? "yes" : QString()}});
            }
            for (int level = 0; index == 0 && level < beams.size(); ++level) {
                m_xml.add("beam", beams[level], {{"number", QString::number(level + 1)}});
            }
            writeNotations(index == 0 ? event.tuplet : std::nullopt, kind.articulation == Articulation::OpenHat);
            m_xml.close();
        }
    }

    void writeLength(const ChartEvent& event, const QString& instrument, bool isGrace) {
        if (!isGrace) {
            m_xml.add("duration", event.tuplet ? event.valueTicks * 2 / 3 : event.valueTicks);
        }
        if (!instrument.isEmpty()) {
            m_xml.add("instrument", {}, {{"id", instrument}});
        }
        m_xml.add("voice", m_voice);
        const NoteValue value(event.valueTicks);
        m_xml.add("type", value.name());
        if (value.isDotted) {
            m_xml.add("dot");
        }
        if (event.tuplet) {
            const int normalCount = event.tuplet->count * 2 / 3;
            m_xml.open("time-modification");
            m_xml.add("actual-notes", event.tuplet->count);
            m_xml.add("normal-notes", normalCount);
            m_xml.add("normal-type", NoteValue(event.tuplet->spanTicks / normalCount).name());
            m_xml.close();
        }
    }

    void writeNotations(const std::optional<Tuplet>& tuplet, bool isOpen) {
        const bool marksTuplet = tuplet && (tuplet->starts || tuplet->ends);
        if (!marksTuplet && !isOpen) {
            return;
        }
        m_xml.open("notations");
        if (marksTuplet) {
            m_xml.add("tuplet", {}, {{"type", tuplet->starts ? "start" : "stop"}});
        }
        if (isOpen) {
            m_xml.open("technical");
            m_xml.add("open-string"); // The same ring as "open", which MuseScore 3 does not know.
            m_xml.close();
        }
        m_xml.close();
    }

    XmlWriter m_xml{R"(<!DOCTYPE score-partwise PUBLIC "-//Recordare//DTD MusicXML 3.1 Partwise//EN" )"
                    R"("http://www.musicxml.org/dtds/partwise.dtd">)"};
    int m_barCount = 0;
    int m_voice = 1;
    std::optional<Metre> m_metre;
};

} // namespace

QByteArray formatMusicXml(const Onsets& onsets, const LabelWriteOptions& options) {
    // A dataset's own notes would not play in General MIDI.
    const std::vector<PlayedNote> notes = playedNotesOf(onsets, options.classMap, false);
    std::map<int, QString> instruments;
    for (const auto& [onset, played] : std::views::zip(onsets, notes)) {
        instruments.try_emplace(played.note,
                                isBuiltInDrum(onset.drum) ? QString(kindOfNote(played.note).displayName) : onset.drum);
    }
    ChartWriter writer(options.title, instruments);
    const std::vector<ChartBar> bars = writeChart(onsets, notes, findRhythm(notes, options.beats));
    for (const ChartBar& bar : bars) {
        writer.writeBar(bar, &bar == &bars.back());
    }
    return writer.finish();
}

} // namespace flamlab::formats
