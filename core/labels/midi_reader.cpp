#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/label_files.h"
#include "core/labels/midi_file.h"

#include <QtEndian>
#include <algorithm>
#include <deque>
#include <map>
#include <ranges>
#include <set>
#include <unordered_map>
#include <utility>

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
    [[nodiscard]] QByteArrayView rest() const { return m_bytes; }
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

struct MidiEvent {
    /// Of those at one tick, the resets act first and the notes last, whichever tracks they are in.
    enum Kind : quint8 { Reset, Mode, Bank, Program, NoBeats, Tempo, Signature, Note, End };
    qint64 tick = 0;
    Kind kind = End;
    quint16 track = 0;
    /// 16 for each port.
    quint16 channel = 0;
    /// A Standard, a MidiPart::Mode, the bank, the program, microseconds per quarter, the numerator or the note.
    int value = 0;
    /// The denominator, or the velocity, which is 0 for a release.
    int second = 0;
};

enum class Standard { GeneralMidi, Gs, Xg };

struct TrackNames {
    QString track;
    QString instrument;
};

class TrackReader {
public:
    TrackReader(ByteReader bytes, qint64 tick, int track, std::vector<MidiEvent>& events)
        : m_bytes(bytes), m_tick(tick), m_track(track), m_events(events) {}

    /// Adds the track's events, of which the last is its End.
    TrackNames read() {
        int runningStatus = 0; // Kept across meta events, as some files rely on it.
        for (bool more = true; more && m_bytes.left() > 0;) {
            m_tick += m_bytes.variableLength();
            const int status = m_bytes.peek() >= 0x80 ? static_cast<int>(m_bytes.bigEndian(1)) : runningStatus;
            if (status == 0xFF) {
                more = readMetaEvent();
            } else if (status == 0xF0 || status == 0xF7) {
                readSystemExclusive(m_bytes.take(m_bytes.variableLength()).rest());
            } else if (status < 0x80 || status > 0xF0) {
                throw m_bytes.damaged();
            } else {
                runningStatus = status;
                readChannelMessage(status & 0xF0, status & 0x0F);
            }
        }
        add(MidiEvent::End, 0, 0);
        return m_names;
    }

private:
    void add(MidiEvent::Kind kind, int channel, int value, int second = 0) {
        if (m_events.size() >= maximumEvents) {
            throw m_bytes.failure(Text::tr("the MIDI file has more than the limit of %L1 events").arg(maximumEvents));
        }
        m_events.push_back({m_tick, kind, m_track, static_cast<quint16>(16 * m_port + channel), value, second});
    }

    void readChannelMessage(int type, int channel) {
        const int first = m_bytes.dataByte();
        const int second = type == 0xC0 || type == 0xD0 ? 0 : m_bytes.dataByte();
        if (type == 0xC0) {
            add(MidiEvent::Program, channel, first);
        } else if (type == 0xB0 && first == 0) {
            add(MidiEvent::Bank, channel, second);
        } else if (type == 0x80 || type == 0x90) {
            add(MidiEvent::Note, channel, first, type == 0x90 ? second : 0);
        }
    }

    /// Returns false at the end of the track.
    bool readMetaEvent() {
        const int type = m_bytes.dataByte();
        ByteReader data = m_bytes.take(m_bytes.variableLength());
        if (type == 0x03 || type == 0x04) {
            constexpr qsizetype longestName = 200;
            QString& name = type == 0x03 ? m_names.track : m_names.instrument;
            if (name.isEmpty()) {
                name = QString::fromUtf8(data.rest().first(std::min(data.left(), longestName)));
                name = name.removeIf([](QChar each) { return !each.isPrint(); }).simplified();
            }
        } else if (type == 0x01 && data.rest() == noBeatsText) {
            add(MidiEvent::NoBeats, 0, 0);
        } else if (type == 0x21 && data.left() >= 1) {
            m_port = data.dataByte();
        } else if (type == 0x51 && data.left() >= 3) {
            add(MidiEvent::Tempo, 0, std::max(1, static_cast<int>(data.bigEndian(3))));
        } else if (type == 0x58 && data.left() >= 2) {
            const int numerator = static_cast<int>(data.bigEndian(1));
            add(MidiEvent::Signature, 0, numerator, 1 << std::min(data.dataByte(), 16));
        }
        return type != 0x2F;
    }

    /// The second byte of each message names a device, which does not matter here.
    void readSystemExclusive(QByteArrayView message) {
        const auto is = [&](char maker, QByteArrayView address, qsizetype least) {
            return message.size() >= least && message[0] == maker && message.sliced(2).startsWith(address);
        };
        const auto addMode = [&](int channel, char value) {
            add(MidiEvent::Mode, channel,
                std::to_underlying(value == 0 ? MidiPart::Mode::Melodic : MidiPart::Mode::Kit));
        };
        if (is(0x7E, "\x09", 4)) {
            add(MidiEvent::Reset, 0, std::to_underlying(Standard::GeneralMidi));
        } else if (is(0x41, "\x42\x12", 8) && message[5] == 0 && message[6] == 0x7F) {
            add(MidiEvent::Reset, 0, std::to_underlying(Standard::Gs));
        } else if (is(0x43, "\x4C", 7) && message[3] == 0 && message[4] == 0 && message[5] == 0x7E) {
            add(MidiEvent::Reset, 0, std::to_underlying(Standard::Xg));
        } else if (is(0x41, "\x42\x12\x40", 8) && (message[5] & 0xF0) == 0x10 && message[6] == 0x15) {
            const int block = message[5] & 0x0F; // GS counts channel 10 first.
            addMode(block == 0 ? midiDrumChannel : block <= midiDrumChannel ? block - 1 : block, message[7]);
        } else if (is(0x43, "\x4C\x08", 7) && (message[4] & 0xF0) == 0 && message[5] == 0x07) {
            addMode(message[4], message[6]);
        }
    }

    ByteReader m_bytes;
    qint64 m_tick;
    quint16 m_track;
    std::vector<MidiEvent>& m_events;
    int m_port = 0;
    TrackNames m_names;
};

/// What a synthesiser remembers of its channels, as far as that tells a drum kit from other instruments.
class Channels {
public:
    struct State {
        MidiPart::Mode mode = MidiPart::Mode::Unstated;
        std::optional<int> program;
        std::optional<int> bank;
        /// The mode came from a bank, and so goes with it.
        bool followsBank = false;
    };

    State& operator[](int channel) {
        const auto mode = channel % 16 == midiDrumChannel ? MidiPart::Mode::Kit : MidiPart::Mode::Unstated;
        return m_states.try_emplace(channel, State{mode}).first->second;
    }

    void receive(const MidiEvent& event) {
        constexpr int xgKits = 127;
        if (event.kind == MidiEvent::Reset) {
            m_standard = static_cast<Standard>(event.value);
            std::erase_if(m_states, [&](const auto& entry) { return entry.first / 16 == event.channel / 16; });
            return;
        }
        State& state = (*this)[event.channel];
        if (event.kind == MidiEvent::Mode) {
            state = {static_cast<MidiPart::Mode>(event.value), state.program};
        } else if (event.kind == MidiEvent::Program) {
            state.program = event.value;
            enterBank(state, event.channel);
        } else {
            state.bank = event.value;
            if (event.value == xgKits) {
                enterBank(state, event.channel);
            }
        }
    }

private:
    void enterBank(State& state, int channel) const {
        // In GS, bank 127 holds the melodic sounds of an older synthesiser.
        if (state.bank == 120 || (state.bank == 127 && m_standard != Standard::Gs)) {
            state.mode = MidiPart::Mode::Kit;
            state.followsBank = true;
        } else if (state.bank == 121 ||
                   (state.bank && state.bank < 120 && state.mode == MidiPart::Mode::Kit &&
                    (channel % 16 == midiDrumChannel ? m_standard == Standard::Xg : state.followsBank))) {
            state.mode = MidiPart::Mode::Melodic;
        }
    }

    Standard m_standard = Standard::GeneralMidi;
    std::map<int, State> m_states;
};

/// Sorts notes into parts, and at the end puts those in order.
class Parts {
public:
    int add(const MidiEvent& event, const Channels::State& state) {
        const auto [entry, isNew] = m_parts.try_emplace({event.track, event.channel, state.mode});
        if (isNew) {
            entry->second = {static_cast<int>(m_parts.size()) - 1,
                             {.channel = event.channel % 16, .mode = state.mode, .program = state.program}};
        }
        entry->second.second.notes.push_back(event.value);
        return entry->second.first;
    }

    void moveInto(MidiSong& song, const std::vector<TrackNames>& names) {
        std::map<int, std::set<int>> channelsOfTrack;
        for (const auto& [track, channel, mode] : std::views::keys(m_parts)) {
            channelsOfTrack[track].insert(channel);
        }
        std::vector<int> sortedIndex(m_parts.size());
        for (auto& [key, entry] : m_parts) {
            auto& [index, part] = entry;
            if (const int track = std::get<0>(key); channelsOfTrack[track].size() == 1) {
                part.trackName = names[track].track;
                part.instrumentName = names[track].instrument;
            }
            sortedIndex[index] = static_cast<int>(song.parts.size());
            song.parts.push_back(std::move(part));
        }
        for (MidiNote& note : song.notes) {
            note.part = sortedIndex[note.part];
        }
        assignRoles(song.parts);
    }

private:
    /// By track, channel and mode, with the index that add() gave out.
    std::map<std::tuple<int, int, MidiPart::Mode>, std::pair<int, MidiPart>> m_parts;
};

/// A later change at the same place replaces the earlier one.
template <typename Change>
void addChange(std::vector<Change>& changes, const Change& change) {
    if (changes.back().quarters == change.quarters) {
        changes.pop_back();
    }
    changes.push_back(change);
}

MidiSong playEvents(const std::vector<MidiEvent>& events, int division, const std::vector<TrackNames>& names) {
    // With the top bit set, ticks are fractions of a video frame, whatever the tempo.
    const bool isTimecode = division >= 0x8000;
    const int videoRate = 0x100 - (division >> 8);
    const double ticksPerSecond = (videoRate == 29 ? 30 / 1.001 : videoRate) * (division & 0xFF);

    MidiSong song;
    Channels channels;
    Parts parts;
    std::unordered_map<int, std::deque<std::size_t>> heldNotes;
    for (const MidiEvent& event : events) {
        const auto tick = static_cast<double>(event.tick);
        const double seconds = isTimecode ? tick / ticksPerSecond : song.secondsAt(tick / division);
        const double quarters = isTimecode ? song.quartersAt(seconds) : tick / division;
        song.durationSeconds = seconds;
        if (event.kind <= MidiEvent::Program) {
            channels.receive(event);
        } else if (event.kind == MidiEvent::NoBeats) {
            song.hasBeats = false;
        } else if (event.kind == MidiEvent::Tempo) {
            addChange(song.tempo, {seconds, quarters, event.value / 1e6});
        } else if (const Metre metre{event.value, event.second};
                   event.kind == MidiEvent::Signature && metre.isValid()) {
            addChange(song.signatures, {quarters, metre});
        } else if (event.kind == MidiEvent::Note) {
            std::deque<std::size_t>& held = heldNotes[event.channel * 128 + event.value];
            if (event.second > 0) {
                const Channels::State& state = channels[event.channel];
                held.push_back(song.notes.size());
                song.notes.push_back({seconds, 0, quarters, event.channel % 16, state.program.value_or(0), event.value,
                                      event.second, parts.add(event, state)});
            } else if (!held.empty()) {
                song.notes[held.front()].durationSeconds = seconds - song.notes[held.front()].seconds;
                held.pop_front();
            }
        }
    }
    // A sequencer may keep the text after somebody has given the file a tempo.
    song.hasBeats = song.hasBeats || song.tempo.size() > 1 ||
                    song.tempo.front().secondsPerQuarter != TempoChange().secondsPerQuarter;
    parts.moveInto(song, names);
    return song;
}

bool isRiffMidi(QByteArrayView bytes) {
    return bytes.size() >= 12 && bytes.startsWith("RIFF") && bytes.sliced(8).startsWith("RMID");
}

/// The "data" chunk, which is an ordinary MIDI file.
ByteReader unwrapRiff(ByteReader file) {
    file.take(12);
    for (;;) {
        const bool isData = file.tag() == "data";
        const qint64 size = qFromLittleEndian<quint32>(file.tag().data());
        if (isData) {
            return file.take(std::min<qint64>(size, file.left()));
        }
        file.take(size + size % 2);
    }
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

bool isMidiFile(QByteArrayView bytes) {
    return bytes.startsWith("MThd") || isRiffMidi(bytes);
}

MidiSong parseMidiFile(const QByteArray& bytes, const QString& path) {
    ByteReader file = isRiffMidi(bytes) ? unwrapRiff({bytes, path}) : ByteReader(bytes, path);
    if (!file.rest().startsWith("MThd")) {
        throw Error(path, Text::tr("this is not a Standard MIDI File"));
    }
    file.tag();
    ByteReader header = file.take(file.bigEndian(4));
    const bool tracksFollowEachOther = header.bigEndian(2) == 2;
    const qint64 trackCount = header.bigEndian(2);
    const auto division = static_cast<int>(header.bigEndian(2));
    if ((division >= 0x8000 ? division & 0xFF : division) == 0) {
        throw file.damaged();
    }

    std::vector<MidiEvent> events;
    std::vector<TrackNames> names;
    while (std::ssize(names) < trackCount) {
        const bool isTrack = file.tag() == "MTrk";
        const ByteReader chunk = file.take(file.bigEndian(4));
        if (isTrack) {
            const qint64 tick = tracksFollowEachOther && !events.empty() ? events.back().tick : 0;
            names.push_back(TrackReader(chunk, tick, static_cast<int>(names.size()), events).read());
        }
    }
    std::ranges::stable_sort(events, {}, [](const MidiEvent& event) { return std::pair(event.tick, event.kind); });
    return playEvents(events, division, names);
}

} // namespace flamlab
