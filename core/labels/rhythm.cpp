#include "core/labels/rhythm.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>
#include <ranges>

namespace flamlab {
namespace {

constexpr int eighthTicks = quarterTicks / 2;

void requireChartSize(double count) {
    constexpr int most = 500'000;
    if (count > most) {
        throw Error(Text::tr("the part has more than the limit of %L1 hits or beats for writing it in bars").arg(most));
    }
}

/// Adds beats before, between and after the grid's, until every hit lies in one of a usual length.
BeatGrid covering(const BeatGrid& grid, double firstSeconds, double lastSeconds) {
    const std::vector<double>& beats = grid.seconds;
    BeatGrid whole{{}, {}};
    const auto fillUpTo = [&](double end, double count, double stepSeconds) {
        requireChartSize(static_cast<double>(whole.seconds.size()) + count);
        for (auto before = static_cast<int>(count); before > 0; --before) {
            whole.seconds.push_back(end - before * stepSeconds);
        }
    };
    // A hit that is only a little early belongs to the first beat.
    const double firstGap = beats[1] - beats[0];
    fillUpTo(beats[0], std::max(0.0, std::ceil((beats[0] - firstSeconds) / firstGap - 0.1)), firstGap);
    const auto [firstDownbeat, opening] = grid.metres[0];
    whole.metres.push_back({firstDownbeat % opening.beatsPerBar() + static_cast<int>(whole.seconds.size()), opening});
    double quarterSeconds = firstGap / opening.quartersPerBeat();
    for (int beat = 0; beat < std::ssize(beats); ++beat) {
        if (beat > 0) {
            constexpr double pauseBeats = 3.5;
            const double gap = beats[beat] - beats[beat - 1];
            const double quarters = grid.metreAt(beat - 1).quartersPerBeat();
            const double fitting = gap / (quarterSeconds * quarters);
            const double count = fitting > pauseBeats ? std::round(fitting) : 1;
            fillUpTo(beats[beat], count - 1, gap / count);
            quarterSeconds = gap / count / quarters;
        }
        const auto index = static_cast<int>(whole.seconds.size());
        if (grid.placeInBar(beat) == 1 &&
            (whole.placeInBar(index) != 1 || whole.metreAt(index) != grid.metreAt(beat))) {
            whole.metres.push_back({index, grid.metreAt(beat)});
        }
        whole.seconds.push_back(beats[beat]);
    }
    const double lastGap = quarterSeconds * grid.metreAt(static_cast<int>(beats.size()) - 1).quartersPerBeat();
    const double after = std::max(0.0, std::floor((lastSeconds - beats.back()) / lastGap) + 2);
    fillUpTo(beats.back() + (after + 1) * lastGap, after, lastGap);
    return whole;
}

double middleOf(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Where the hits were played, without the drummer's habit of being ahead of the beat or behind it.
struct Timing {
    /// That of each beat.
    std::vector<int> startTicks{0};
    /// One for each hit.
    std::vector<double> ticks;
    /// How far hits usually stray from their places.
    double spreadTicks = 0;

    Timing(std::span<const PlayedNote> notes, const BeatGrid& grid) {
        for (int beat = 0; beat < std::ssize(grid.seconds); ++beat) {
            startTicks.push_back(startTicks.back() + beatTicksOf(grid.metreAt(beat)));
        }
        // How late the nearest hit is on each beat that has one closer than a 32nd.
        std::map<int, double> lateness;
        std::vector<int> nearestBeats;
        for (const PlayedNote& note : notes) {
            const auto next = std::ranges::upper_bound(grid.seconds.begin() + 1, grid.seconds.end() - 1, note.seconds);
            const auto beat = static_cast<int>(next - grid.seconds.begin()) - 1;
            const double fraction = (note.seconds - next[-1]) / (*next - next[-1]);
            ticks.push_back(std::lerp(startTicks[beat], startTicks[beat + 1], fraction));
            nearestBeats.push_back(beat + (fraction > 0.5 ? 1 : 0));
            if (const double late = ticks.back() - startTicks[nearestBeats.back()]; std::abs(late) < 5.5) {
                double& nearest = lateness.try_emplace(nearestBeats.back(), late).first->second;
                nearest = std::abs(late) < std::abs(nearest) ? late : nearest;
            }
        }
        std::vector<double> lags(grid.seconds.size());
        std::vector<double> strays{0};
        for (int beat = 0; beat < std::ssize(lags); ++beat) {
            constexpr int reachBeats = 8;
            const auto near = std::ranges::subrange(lateness.lower_bound(beat - reachBeats),
                                                    lateness.upper_bound(beat + reachBeats)) |
                              std::views::values | std::ranges::to<std::vector>();
            lags[beat] = near.size() < 5 ? 0 : middleOf(near);
            if (const auto own = lateness.find(beat); own != lateness.end()) {
                strays.push_back(std::abs(own->second - lags[beat]));
            }
        }
        for (auto [tick, beat] : std::views::zip(ticks, nearestBeats)) {
            tick = std::clamp<double>(tick - lags[beat], 0, startTicks.back() - shortestValueTicks);
        }
        spreadTicks = std::clamp(2.2 * middleOf(strays), 1.05, 2.2);
        settleSwing(quarterTicks);
        settleSwing(eighthTicks);
    }

    /// Most swing lies between even notes and triplets. This moves a passage's off-beats to the nearer of the two
    /// together, so that the chart does not waver between them.
    void settleSwing(int pairTicks) {
        std::vector<std::size_t> hits;
        std::vector<double> offsets;
        for (std::size_t hit = 0; hit < ticks.size(); ++hit) {
            const int beat = beatAt(static_cast<int>(ticks[hit]));
            const double offset = std::fmod(ticks[hit] - startTicks[beat], pairTicks);
            const int beatTicks = startTicks[beat + 1] - startTicks[beat];
            if (beatTicks % pairTicks == 0 && offset > 0.42 * pairTicks && offset < 0.72 * pairTicks) {
                hits.push_back(hit);
                offsets.push_back(offset);
            }
        }
        constexpr std::ptrdiff_t reach = 16;
        for (std::ptrdiff_t index = 0; std::ssize(hits) >= reach / 2 && index < std::ssize(hits); ++index) {
            const double usual = middleOf({offsets.begin() + std::max<std::ptrdiff_t>(index - reach, 0),
                                           offsets.begin() + std::min(index + reach, std::ssize(hits))});
            const bool isSequenced = std::abs(std::remainder(usual, shortestValueTicks)) < 0.05;
            if (!isSequenced && std::abs(offsets[index] - usual) < 2 * spreadTicks) {
                ticks[hits[index]] += pairTicks * (usual < 0.605 * pairTicks ? 0.5 : 2.0 / 3) - usual;
            }
        }
    }

    [[nodiscard]] int beatAt(int tick) const {
        return static_cast<int>(std::ranges::upper_bound(startTicks, tick) - startTicks.begin()) - 1;
    }
};

/// The hit that each one is written with: the last stroke of a flam or a drag for its others, and otherwise itself.
std::vector<int> mainStrokesOf(std::span<const PlayedNote> notes, const std::vector<double>& ticks) {
    std::vector<int> mains(std::from_range, std::views::iota(0, static_cast<int>(notes.size())));
    std::map<int, std::vector<int>> hitsOfNote;
    for (const int hit : mains) {
        hitsOfNote[notes[hit].note].push_back(hit);
    }
    // Strokes in a roll are as close, but have no room on either side.
    const auto isConnected = [&](int hit, int next) { return ticks[next] - ticks[hit] < 8; };
    const auto isFlam = [&](int hit, int next) {
        return ticks[next] - ticks[hit] < 4.5 && notes[next].seconds - notes[hit].seconds < 0.06;
    };
    for (const std::vector<int>& hits : std::views::values(hitsOfNote)) {
        for (const auto group : std::views::chunk_by(hits, isConnected)) {
            if (group.size() <= 3 && std::ranges::adjacent_find(group, std::not_fn(isFlam)) == group.end()) {
                std::ranges::for_each(group, [&](int hit) { mains[hit] = group.back(); });
            }
        }
    }
    return mains;
}

/// Hits that are too close together for two places.
struct PlayedChord {
    std::vector<int> hits;
    double tick = 0;
    /// It is near enough to the chord before to share its place, and repeats none of the notes there.
    bool mayJoin = false;
    bool hasNeighbour = false;
};

std::vector<PlayedChord> chordsOf(std::span<const PlayedNote> notes, const std::vector<double>& ticks,
                                  const std::vector<int>& mains) {
    std::vector<int> order(std::from_range, std::views::iota(0, static_cast<int>(notes.size())));
    std::ranges::stable_sort(order, {}, [&](int hit) { return ticks[mains[hit]]; });
    // Each chord starts in a 64th of its own, so there is always a way to write them all.
    const auto slotOf = [](double tick) { return std::floor((tick + 0.5) / shortestValueTicks); };
    std::vector<PlayedChord> chords;
    double start = 0;
    for (const int hit : order) {
        const double tick = ticks[mains[hit]];
        if (chords.empty() || (tick - start > shortestValueTicks - 0.1 && slotOf(tick) > slotOf(start))) {
            chords.emplace_back();
            start = tick;
        }
        PlayedChord& chord = chords.back();
        chord.hits.push_back(hit);
        chord.tick += (tick - chord.tick) / static_cast<double>(chord.hits.size());
    }
    std::bitset<128> joined;
    for (PlayedChord* previous = nullptr; PlayedChord& chord : chords) {
        std::bitset<128> own;
        std::ranges::for_each(chord.hits, [&](int hit) { own.set(notes[hit].note); });
        if (previous != nullptr && chord.tick - previous->tick < 9) {
            chord.hasNeighbour = previous->hasNeighbour = true;
            chord.mayJoin = (own & joined).none();
        }
        joined = chord.mayJoin ? joined | own : own;
        previous = &chord;
    }
    return chords;
}

/// The ways to divide a beat: straight, as one triplet, or with triplets in some of its halves or thirds.
std::vector<Triplets> divisionsOf(int beatTicks) {
    std::vector<Triplets> divisions{{}};
    const int partCount = beatTicks % 9 == 0 ? 3 : 2;
    if (partCount == 2 && beatTicks >= eighthTicks) {
        divisions.push_back({beatTicks, 1});
    }
    for (unsigned parts = 1; beatTicks / partCount >= eighthTicks && parts < 1U << partCount; ++parts) {
        divisions.push_back({beatTicks / partCount, parts});
    }
    return divisions;
}

/// How unusual a note at this tick of a beat is, as a negative log-likelihood; empty where none can be written.
std::optional<double> oddityOf(int tick, Triplets triplets, bool hasNeighbour) {
    // A lone hit just off a sixteenth is more likely loose than meant.
    const double lone = hasNeighbour ? 0 : 5;
    if (triplets.holds(tick) && tick % triplets.spanTicks != 0) {
        if (tick % 4 != 0) {
            return std::nullopt;
        }
        return tick % 8 != 0 ? 8 + lone : tick % 16 == 0 && triplets.spanTicks > eighthTicks ? 1 : 3;
    }
    if (tick % shortestValueTicks != 0) {
        return std::nullopt;
    }
    return tick == 0 ? 0 : tick % 24 == 0 ? 0.5 : tick % 12 == 0 ? 1.5 : (tick % 6 == 0 ? 4.5 : 9) + lone;
}

/// A place for a chord, and the cheapest way to write the chords up to it.
struct Reading {
    int beat = 0;
    int tick = 0;
    Triplets triplets;
    int previous = 0;
    double cost = 0;
};

std::optional<double> costOfStep(const Reading& from, const Reading& to, bool mayJoin) {
    if (from.beat != to.beat) {
        // Drummers keep to one feel, so a change needs evidence.
        const double cost =
            (to.triplets.spanTicks > 0 ? 0.4 : 0) + (to.triplets.spanTicks != from.triplets.spanTicks ? 1.2 : 0);
        return from.beat < to.beat ? std::optional(cost) : std::nullopt;
    }
    const bool follows = from.tick < to.tick || (mayJoin && from.tick == to.tick);
    return follows && from.triplets == to.triplets ? std::optional(0.0) : std::nullopt;
}

std::vector<Reading> readingsOf(const PlayedChord& chord, const std::vector<Reading>& before, const Timing& timing) {
    constexpr int reachTicks = 9;
    const auto centre = static_cast<int>(std::lround(chord.tick));
    std::vector<Reading> readings;
    for (int tick = std::max(0, centre - reachTicks); tick < std::min(centre + reachTicks, timing.startTicks.back());
         ++tick) {
        const int beat = timing.beatAt(tick);
        const double misfit = std::pow((tick - chord.tick) / timing.spreadTicks, 2) / 2;
        for (const Triplets triplets : divisionsOf(timing.startTicks[beat + 1] - timing.startTicks[beat])) {
            Reading reading{beat, tick - timing.startTicks[beat], triplets, 0, INFINITY};
            const std::optional<double> oddity = oddityOf(reading.tick, triplets, chord.hasNeighbour);
            for (int index = 0; oddity && index < std::ssize(before); ++index) {
                const std::optional<double> step = costOfStep(before[index], reading, chord.mayJoin);
                if (const double cost = before[index].cost + step.value_or(INFINITY) + *oddity + misfit;
                    cost < reading.cost) {
                    reading.cost = cost;
                    reading.previous = index;
                }
            }
            if (std::isfinite(reading.cost)) {
                readings.push_back(reading);
            }
        }
    }
    return readings;
}

} // namespace

int beatTicksOf(Metre metre) {
    return 4 * quarterTicks / metre.denominator * metre.numerator / metre.beatsPerBar();
}

Metre barFrom(const BeatGrid& grid, int beat) {
    int beats = 1;
    while (grid.placeInBar(beat + beats) > 1) {
        ++beats;
    }
    const Metre metre = grid.metreAt(beat);
    return {metre.numerator / metre.beatsPerBar() * beats, metre.denominator};
}

double valueAtBeat(std::span<const double> values, double beat) {
    const auto before = static_cast<std::size_t>(std::clamp<double>(beat, 0, values.size() - 2));
    return std::lerp(values[before], values[before + 1], beat - static_cast<double>(before));
}

double Rhythm::beatOf(const WrittenPlace& place) const {
    const double tick = place.tick - shortestValueTicks * place.grace;
    return place.beat + tick / beatTicksOf(grid.metreAt(tick < 0 ? place.beat - 1 : place.beat));
}

Rhythm findRhythm(std::span<const PlayedNote> notes, const BeatGrid& grid) {
    requireChartSize(static_cast<double>(notes.size()));
    Rhythm rhythm{notes.empty() ? grid : covering(grid, notes.front().seconds, notes.back().seconds)};
    rhythm.triplets.resize(rhythm.grid.seconds.size());
    rhythm.places.resize(notes.size());
    const Timing timing(notes, rhythm.grid);
    const std::vector<PlayedChord> chords = chordsOf(notes, timing.ticks, mainStrokesOf(notes, timing.ticks));

    // Viterbi's search for the cheapest places of all chords together.
    std::vector<std::vector<Reading>> readings{{Reading{.beat = -1}}};
    for (const PlayedChord& chord : chords) {
        readings.push_back(readingsOf(chord, readings.back(), timing));
    }
    auto index = std::ranges::min_element(readings.back(), {}, &Reading::cost) - readings.back().begin();
    for (const PlayedChord& chord : std::views::reverse(chords)) {
        const Reading reading = readings.back()[index];
        readings.pop_back();
        index = reading.previous;
        rhythm.triplets[reading.beat] = reading.triplets;
        std::map<int, int> laterStrokes;
        for (const int hit : std::views::reverse(chord.hits)) {
            rhythm.places[hit] = {reading.beat, reading.tick, laterStrokes[notes[hit].note]++};
        }
    }
    return rhythm;
}

} // namespace flamlab
