#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/label_files.h"
#include "core/labels/midi_file.h"

#include <array>
#include <cmath>
#include <deque>
#include <unordered_map>

namespace flamlab {
namespace {

constexpr std::size_t maximumEvents = 5'000'000;

class ByteReader {
public:
    ByteReader(QByteArrayView bytes, const QString& path) : m_bytes(bytes), m_path(&path) {}

    [[nodiscard]] qsizetype left() const { return m_bytes.size(); }
    [[nodiscard]] Error failure(const QString& cause) const { return {*m_path, cause}; }
    [[nodiscard]] Error damaged() const { return failure(Text::tr("the MIDI file is damaged or cut short")); }

    ByteReader take(qint64 count) {
        if (count > left()) {
            throw damaged();
        }
        const ByteReader part(m_bytes.first(count), *m_path);
        m_bytes = m_bytes.sliced(count);
        return part;
    }

    [[nodiscard]] int peek() const { return static_cast<int>(ByteReader(*this).bigEndian(1)); }
    int dataByte() { return static_cast<int>(bigEndian(1) & 0x7F); }
    QByteArrayView tag() { return take(4).m_bytes; }

    qint64 bigEndian(int count) {
        qint64 value = 0;
        for (const char byte : take(count).m_bytes) {
            value = value << 8 | static_cast<quint8>(byte);
        }
        return value;
    }

    qint64 variableLength() {
        qint64 value = 0;
        for (int count = 0; count < 4; ++count) {
            const qint64 byte = bigEndian(1);
            value = value << 7 | (byte & 0x7F);
            if (byte < 0x80) {
                return value;
            }
        }
        throw damaged();
    }

private:
    QByteArrayView m_bytes;
    const QString* m_path;
};

struct Event {
    enum Kind { Tempo, Meter, Program, Press, Release, End };
    qint64 tick = 0;
    Kind kind = End;
    int channel = 0;
    /// Microseconds per quarter, quarters per bar, program or note.
    int value = 0;
    int velocity = 0;
};

/// Returns false at the end of the track.
bool readMetaEvent(ByteReader& track, qint64 tick, std::vector<Event>& events) {
    const int type = track.dataByte();
    ByteReader data = track.take(track.variableLength());
    if (type == 0x51 && data.left() >= 3) {
        events.push_back({tick, Event::Tempo, 0, std::max(1, static_cast<int>(data.bigEndian(3)))});
    } else if (type == 0x58 && data.left() >= 2) {
        const int beats = data.dataByte();
        const double quarters = std::ldexp(4.0 * beats, -data.dataByte());
        events.push_back({tick, Event::Meter, 0, std::max(1, static_cast<int>(std::lround(quarters)))});
    }
    return type != 0x2F;
}

/// Returns the track's last tick.
qint64 readTrack(ByteReader track, qint64 tick, std::vector<Event>& events) {
    int runningStatus = 0; // Kept across meta events, as some files rely on it.
    while (track.left() > 0) {
        if (events.size() > maximumEvents) {
            throw track.failure(Text::tr("the MIDI file has more than the limit of %L1 events").arg(maximumEvents));
        }
        tick += track.variableLength();
        const int status = track.peek() >= 0x80 ? static_cast<int>(track.bigEndian(1)) : runningStatus;
        if (status == 0xFF) {
            if (!readMetaEvent(track, tick, events)) {
                break;
            }
        } else if (status == 0xF0 || status == 0xF7) {
            track.take(track.variableLength());
        } else if (status < 0x80 || status > 0xF0) {
            throw track.damaged();
        } else {
            runningStatus = status;
            const int type = status & 0xF0;
            const int first = track.dataByte();
            const int second = type == 0xC0 || type == 0xD0 ? 0 : track.dataByte();
            if (type == 0xC0) {
                events.push_back({tick, Event::Program, status & 0x0F, first});
            } else if (type == 0x80 || type == 0x90) {
                events.push_back(
                    {tick, type == 0x90 && second > 0 ? Event::Press : Event::Release, status & 0x0F, first, second});
            }
        }
    }
    events.push_back({tick, Event::End});
    return tick;
}

MidiSong playEvents(const std::vector<Event>& events, int division) {
    // With the top bit set, ticks are fractions of a video frame, whatever the tempo.
    const bool isTimecode = division >= 0x8000;
    const int videoRate = 0x100 - (division >> 8);
    const double ticksPerSecond = (videoRate == 29 ? 30 / 1.001 : videoRate) * (division & 0xFF);

    MidiSong song;
    bool hasMeter = false;
    std::array<int, 16> programs{};
    std::unordered_map<int, std::deque<std::size_t>> heldNotes;
    for (const Event& event : events) {
        const auto tick = static_cast<double>(event.tick);
        const double seconds = isTimecode ? tick / ticksPerSecond : song.secondsAt(tick / division);
        const double quarters = isTimecode ? song.quartersAt(seconds) : tick / division;
        const int key = event.channel * 128 + event.value;
        song.durationSeconds = seconds;
        if (event.kind == Event::Tempo) {
            if (song.tempo.back().quarters == quarters) {
                song.tempo.pop_back();
            }
            song.tempo.push_back({seconds, quarters, event.value / 1e6});
        } else if (event.kind == Event::Meter && !hasMeter) {
            song.quartersPerBar = event.value;
            hasMeter = true;
        } else if (event.kind == Event::Program) {
            programs[event.channel] = event.value;
        } else if (event.kind == Event::Press) {
            heldNotes[key].push_back(song.notes.size());
            song.notes.push_back(
                {seconds, 0, quarters, event.channel, programs[event.channel], event.value, event.velocity});
        } else if (event.kind == Event::Release && !heldNotes[key].empty()) {
            MidiNote& note = song.notes[heldNotes[key].front()];
            note.durationSeconds = seconds - note.seconds;
            heldNotes[key].pop_front();
        }
    }
    return song;
}

} // namespace

double MidiSong::secondsAt(double quarters) const {
    const auto& last =
        *(std::ranges::upper_bound(tempo.begin() + 1, tempo.end(), quarters, {}, &TempoChange::quarters) - 1);
    return last.seconds + (quarters - last.quarters) * last.secondsPerQuarter;
}

double MidiSong::quartersAt(double seconds) const {
    const auto& last =
        *(std::ranges::upper_bound(tempo.begin() + 1, tempo.end(), seconds, {}, &TempoChange::seconds) - 1);
    return last.quarters + (seconds - last.seconds) / last.secondsPerQuarter;
}

MidiSong readMidiFile(const QString& path) {
    return parseMidiFile(readFile(path, maximumLabelFileMiB * mebibyte), path);
}

MidiSong parseMidiFile(const QByteArray& bytes, const QString& path) {
    if (!bytes.startsWith("MThd")) {
        throw Error(path, Text::tr("this is not a Standard MIDI File"));
    }
    ByteReader file(bytes, path);
    file.tag();
    ByteReader header = file.take(file.bigEndian(4));
    const bool tracksFollowEachOther = header.bigEndian(2) == 2;
    qint64 tracksLeft = header.bigEndian(2);
    const auto division = static_cast<int>(header.bigEndian(2));
    if ((division >= 0x8000 ? division & 0xFF : division) == 0) {
        throw file.damaged();
    }

    std::vector<Event> events;
    for (qint64 endTick = 0; tracksLeft > 0;) {
        const bool isTrack = file.tag() == "MTrk";
        const ByteReader chunk = file.take(file.bigEndian(4));
        if (isTrack) {
            endTick = readTrack(chunk, tracksFollowEachOther ? endTick : 0, events);
            --tracksLeft;
        }
    }
    std::ranges::stable_sort(events, {}, &Event::tick);
    return playEvents(events, division);
}

} // namespace flamlab
