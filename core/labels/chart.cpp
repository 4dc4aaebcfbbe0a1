#include "core/labels/chart.h"

#include "core/labels/drum_words.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <ranges>

namespace flamlab {
namespace {

/// What one voice plays in one beat, by tick. Each place holds its chord, and then its grace notes backwards.
using BeatChords = std::map<int, std::vector<ChartChord>>;
using VoiceBeats = std::map<int, BeatChords>;

bool isOnSnare(const Onset& onset) {
    return kindOf(onset.drum, onset.articulation).piece == Piece::Snare;
}

/// Snare strokes below this are ghost notes: far softer than the backbeats.
double ghostVelocityOf(const Onsets& onsets) {
    auto velocities = onsets | std::views::filter(isOnSnare) | std::views::transform(&Onset::velocity) |
                      std::ranges::to<std::vector>();
    std::erase(velocities, 0);
    std::ranges::sort(velocities);
    return velocities.empty() ? 0 : 0.52 * velocities[velocities.size() * 9 / 10];
}

std::array<VoiceBeats, 2> sortIntoVoices(const Onsets& onsets, std::span<const PlayedNote> notes,
                                         const Rhythm& rhythm) {
    const double ghostVelocity = ghostVelocityOf(onsets);
    std::array<VoiceBeats, 2> voices;
    for (const auto& [onset, played, place] : std::views::zip(onsets, notes, rhythm.places)) {
        std::vector<ChartChord>& chords = voices[kindOfNote(played.note).staff.isFoot ? 1 : 0][place.beat][place.tick];
        chords.resize(std::max<std::size_t>(chords.size(), place.grace + 1));
        const bool isGhost = place.grace == 0 && isOnSnare(onset) &&
                             (onset.velocity > 0 ? onset.velocity < ghostVelocity : namesGhostNote(onset.label));
        ChartChord& chord = chords[place.grace];
        chord.insert(std::ranges::upper_bound(chord, played.note, {}, &ChartNote::note),
                     {played.note, isGhost, onset.velocity});
    }
    return voices;
}

int longestPlainValue(int ticks) {
    return shortestValueTicks * static_cast<int>(std::bit_floor<unsigned>(ticks / shortestValueTicks));
}

int longestValue(int ticks) {
    const int plain = longestPlainValue(ticks);
    return plain > shortestValueTicks && ticks >= plain * 3 / 2 ? plain * 3 / 2 : plain;
}

/// Writes a part of a beat, which is a tuplet if some note in it needs one. A note lasts until the next.
std::vector<ChartEvent> writeSpan(const BeatChords& chords, int start, int end, int group) {
    const std::ranges::subrange inside(chords.lower_bound(start), chords.lower_bound(end));
    const auto anyIsOff = [&](int step) {
        return std::ranges::any_of(std::views::keys(inside), [&](int tick) { return (tick - start) % step != 0; });
    };
    std::optional<Tuplet> tuplet;
    if (anyIsOff(shortestValueTicks)) {
        tuplet = Tuplet{end - start, end - start >= quarterTicks && anyIsOff((end - start) / 3) ? 6 : 3};
    }
    const auto written = [&](int tick) { return (tick - start) * (tuplet ? 3 : 2) / 2; };
    std::vector<ChartEvent> events;
    int position = 0;
    const auto restUntil = [&](int until) {
        while (position < until) {
            // A rest starts on a multiple of its length, and only the first may be dotted.
            int value = position == 0 && !tuplet ? longestValue(until) : longestPlainValue(until - position);
            while (position % value != 0) {
                value /= 2;
            }
            events.push_back({value, {}, {}, tuplet, group});
            position += value;
        }
    };
    for (auto entry = inside.begin(); entry != inside.end();) {
        const auto& [tick, stack] = *entry++;
        restUntil(written(tick));
        const int value = longestValue(written(entry == inside.end() ? end : entry->first) - position);
        events.push_back({value, stack.front(), {stack.rbegin(), stack.rend() - 1}, tuplet, group});
        position += value;
    }
    restUntil(written(end));
    if (tuplet) {
        events.front().tuplet->starts = true;
        events.back().tuplet->ends = true;
    }
    return events;
}

std::vector<ChartEvent> writeVoice(const VoiceBeats& beats, const Rhythm& rhythm, int first, int end) {
    std::vector<ChartEvent> events;
    if (beats.lower_bound(first) == beats.lower_bound(end)) {
        return events;
    }
    const int beatTicks = beatTicksOf(rhythm.grid.metreAt(first));
    for (int beat = first; beat < end; ++beat) {
        // Short beats are beamed in twos, with a three at the end of an odd bar.
        const int group = beatTicks <= quarterTicks / 2 ? std::min(beat - first, end - first - 2) / 2 : beat - first;
        const auto found = beats.find(beat);
        if (found == beats.end()) {
            events.append_range(writeSpan({}, 0, beatTicks, group));
            continue;
        }
        const bool isStraight = std::ranges::all_of(std::views::keys(found->second),
                                                    [](int tick) { return tick % shortestValueTicks == 0; });
        const int spanTicks = isStraight ? beatTicks : rhythm.triplets[beat].spanTicks;
        for (int start = 0; start < beatTicks; start += spanTicks) {
            events.append_range(writeSpan(found->second, start, start + spanTicks, group));
        }
    }
    return events;
}

/// Appends the bars, with each passage that is played again at once written only once.
void appendWithRepeats(std::vector<ChartBar>& chart, std::span<const ChartBar> bars) {
    const auto looksAlike = [](const ChartBar& one, const ChartBar& other) {
        return one.metre == other.metre && one.voices == other.voices;
    };
    while (!bars.empty()) {
        constexpr std::size_t longestPassage = 8;
        std::size_t length = 1;
        std::size_t plays = 1;
        std::size_t mostSaved = 1; // One bar is not worth the signs.
        for (std::size_t period = 1; period <= std::min(longestPassage, bars.size() / 2); ++period) {
            const auto same = std::ranges::mismatch(bars, bars.subspan(period), looksAlike).in1 - bars.begin();
            if (const std::size_t repeats = same / period; repeats * period > mostSaved) {
                length = period;
                plays = repeats + 1;
                mostSaved = repeats * period;
            }
        }
        chart.append_range(bars.first(length));
        chart[chart.size() - length].startsRepeat = plays > 1;
        chart.back().playCount = static_cast<int>(plays);
        bars = bars.subspan(length * plays);
    }
}

} // namespace

std::vector<ChartBar> writeChart(const Onsets& onsets, std::span<const PlayedNote> notes, const Rhythm& rhythm) {
    const BeatGrid& grid = rhythm.grid;
    const std::array<VoiceBeats, 2> voices = sortIntoVoices(onsets, notes, rhythm);
    const int lastBeat = onsets.empty() ? 0 : std::ranges::max(rhythm.places, {}, &WrittenPlace::beat).beat;
    std::vector<ChartBar> bars;
    std::vector<int> downbeats{1 - grid.placeInBar(0)};
    while (downbeats.back() <= lastBeat) {
        const int first = downbeats.back();
        const Metre metre = barFrom(grid, first);
        const int end = first + static_cast<int>(metre.quartersPerBar() / grid.metreAt(first).quartersPerBeat());
        bars.push_back({metre, {writeVoice(voices[0], rhythm, first, end), writeVoice(voices[1], rhythm, first, end)}});
        downbeats.push_back(end);
    }

    const auto beatTicksIn = [&](std::size_t bar) { return beatTicksOf(grid.metreAt(downbeats[bar])); };
    std::vector<double> startQuarters{0};
    for (const ChartBar& bar : bars) {
        startQuarters.push_back(startQuarters.back() + bar.metre.quartersPerBar());
    }
    const auto tempoOf = [&](std::size_t first, std::size_t end) {
        return 60 * (startQuarters[end] - startQuarters[first]) /
               (valueAtBeat(grid.seconds, downbeats[end]) - valueAtBeat(grid.seconds, downbeats[first]));
    };
    std::vector<ChartBar> chart;
    for (std::size_t first = 0, end = 1; first < bars.size(); ++end) {
        // A new tempo is marked once it has held for two bars.
        const auto departs = [&](std::size_t bar) {
            return bar >= bars.size() || std::abs(tempoOf(bar, bar + 1) / tempoOf(first, end) - 1) > 0.03;
        };
        if (departs(end) && departs(end + 1)) {
            bars[first].tempo = TempoMark{beatTicksIn(first), tempoOf(first, end)};
            appendWithRepeats(chart, std::span(bars).subspan(first, end - first));
            first = end;
        }
    }
    return chart;
}

} // namespace flamlab
