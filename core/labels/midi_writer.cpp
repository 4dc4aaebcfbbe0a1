#include "core/labels/midi_file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace flamlab {
namespace {

/// At 120 beats a minute a tick is 52 microseconds, so a hit keeps its time to about a sample.
constexpr int ticksPerQuarter = 9600;
constexpr qint64 longestDelta = 0x0FFFFFFF;
constexpr qint64 slowestTempo = 0xFFFFFF;

struct Message {
    qint64 tick = 0;
    QByteArray bytes;
};

QByteArray bigEndian(qint64 value, int count) {
    QByteArray bytes;
    for (int shift = 8 * (count - 1); shift >= 0; shift -= 8) {
        bytes += static_cast<char>(value >> shift);
    }
    return bytes;
}

QByteArray variableLength(qint64 value) {
    QByteArray bytes(1, static_cast<char>(value & 0x7F));
    for (value >>= 7; value > 0; value >>= 7) {
        bytes.prepend(static_cast<char>(value | 0x80));
    }
    return bytes;
}

qint64 tickAt(double quarters) {
    return std::max<qint64>(0, std::llround(quarters * ticksPerQuarter));
}

/// The tempo as the file can state it. Notes are placed against this one, so that its rounding cannot move them.
MidiSong storableTempo(const MidiSong& song) {
    MidiSong stored;
    for (const TempoChange& change : song.tempo) {
        const double quarters = static_cast<double>(tickAt(change.quarters)) / ticksPerQuarter;
        const double microseconds = std::clamp<double>(std::round(change.secondsPerQuarter * 1e6), 1, slowestTempo);
        stored.tempo.push_back({stored.secondsAt(quarters), quarters, microseconds / 1e6});
    }
    stored.tempo.erase(stored.tempo.begin());
    return stored;
}

} // namespace

QByteArray formatMidiFile(const MidiSong& song) {
    const MidiSong stored = storableTempo(song);
    std::vector<Message> messages;
    if (!song.hasBeats) {
        messages.push_back({0, "\xFF\x01" + variableLength(std::ssize(QByteArray(noBeatsText))) + noBeatsText});
    }
    for (const auto& [quarters, metre] : song.signatures) {
        constexpr int clocksPerQuarter = 24;
        messages.push_back(
            {tickAt(quarters), "\xFF\x58\x04" + bigEndian(metre.numerator, 1) +
                                   bigEndian(std::countr_zero<unsigned>(metre.denominator), 1) +
                                   bigEndian(std::lround(clocksPerQuarter * metre.quartersPerBeat()), 1) + '\x08'});
    }
    for (const TempoChange& change : stored.tempo) {
        messages.push_back(
            {tickAt(change.quarters), "\xFF\x51\x03" + bigEndian(std::llround(change.secondsPerQuarter * 1e6), 3)});
    }
    std::array<int, 16> programs{};
    for (const MidiNote& note : song.notes) {
        const qint64 start = tickAt(stored.quartersAt(note.seconds));
        const qint64 end = tickAt(stored.quartersAt(note.seconds + note.durationSeconds));
        if (std::exchange(programs.at(note.channel), note.program) != note.program) {
            messages.push_back({start, bigEndian((0xC0 | note.channel) << 8 | note.program, 2)});
        }
        messages.push_back({start, bigEndian((0x90 | note.channel) << 16 | note.note << 8 | note.velocity, 3)});
        messages.push_back({end, bigEndian((0x80 | note.channel) << 16 | note.note << 8, 3)});
    }
    std::ranges::stable_sort(messages, {}, &Message::tick);
    messages.push_back(
        {std::max(messages.back().tick, tickAt(stored.quartersAt(song.durationSeconds))), bigEndian(0xFF2F00, 3)});

    QByteArray track;
    qint64 tick = 0;
    for (const Message& message : messages) {
        for (; message.tick - tick > longestDelta; tick += longestDelta) {
            track += variableLength(longestDelta) + bigEndian(0xFF0100, 3); // Empty text bridges a long silence.
        }
        track += variableLength(message.tick - tick) + message.bytes;
        tick = message.tick;
    }
    return "MThd" + bigEndian(6, 4) + bigEndian(0, 2) + bigEndian(1, 2) + bigEndian(ticksPerQuarter, 2) + "MTrk" +
           bigEndian(track.size(), 4) + track;
}

} // namespace flamlab
