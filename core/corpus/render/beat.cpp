#include "core/corpus/render/beat.h"

#include <array>
#include <ranges>

namespace flamlab::render {
namespace {

using enum Piece;

/// Turns sixteenths into strokes, with one drummer's swing and looseness.
class Drummer {
public:
    Drummer(const std::vector<double>& grid, double swing, Random& random)
        : m_grid(grid), m_swing(swing), m_loosenessSeconds(random.uniform(0.002, 0.009)), m_random(random) {}

    void play(std::size_t step, Piece piece, double velocity, int note = 0) {
        const double seconds = std::lerp(m_grid[step], m_grid[step + 1], step % 4 == 2 ? m_swing : 0);
        m_strokes.push_back({seconds + m_random.normal(0, m_loosenessSeconds), piece,
                             note == 0 ? usualNoteOf(piece) : note,
                             std::min(127, static_cast<int>(velocity * m_random.uniform(0.85, 1.1)))});
    }

    /// From the snare down the toms.
    void playFill(std::size_t step, std::size_t stepsLeft, std::size_t stepsPerTom) {
        constexpr std::array tomNotes{43, 45, 48};
        if (m_swing > 0 ? step % 2 != 0 : m_random.chance(0.15)) {
            return;
        }
        const std::size_t place = (stepsLeft - 1 + m_random.index(2)) / stepsPerTom;
        if (place < tomNotes.size() && m_random.chance(0.75)) {
            play(step, Tom, 100, tomNotes[place]);
        } else {
            play(step, Snare, m_random.uniform(60, 115));
        }
    }

    std::vector<Stroke> take() { return std::move(m_strokes); }

private:
    const std::vector<double>& m_grid;
    double m_swing;
    double m_loosenessSeconds;
    Random& m_random;
    std::vector<Stroke> m_strokes;
};

/// The velocities on one sixteenth, where 0 is a rest.
struct Step {
    double kick = 0;
    double snare = 0;
    double closedHat = 0;
    double openHat = 0;
    double pedalHat = 0;
    double ride = 0;
};

/// One bar or two.
using Pattern = std::vector<Step>;

Pattern backbeat(const Performance& bars, bool swung, Random& random) {
    const bool isCompound = bars.beatSteps() == 6;
    const std::size_t beatSteps = isCompound ? 6 : 4;
    const std::size_t handSteps =
        random.pick(std::array<std::size_t, 8>{2, 2, 2, 2, 2, 2, beatSteps, swung ? 2UZ : 1UZ});
    const std::size_t snareSteps = isCompound ? 12 : random.pick(std::array{8, 8, 8, 8, 8, 8, 8, 8, 16, 4});
    const double weakHand = random.chance(0.08) ? 1.25 : random.uniform(0.5, 1);
    const bool offbeatsOnly = handSteps == 2 && random.chance(0.06);
    const bool everyBeat = random.chance(0.25);
    const double openChance = random.pick(std::array{0.0, 0.0, 0.0, 0.0, 0.15, 0.15, 1.0});
    const bool washes = random.chance(handSteps == 4 ? 0.5 : 0.05);
    const double ghostChance = random.chance(0.35) ? random.uniform(0.05, swung ? 1 : 0.4) : 0;
    Pattern pattern(bars.barSteps() * (1 + random.index(2)));
    for (const auto [index, step] : std::views::enumerate(pattern)) {
        const std::size_t place = index % bars.barSteps();
        const bool onBeat = place % beatSteps == 0;
        const bool accent = place % snareSteps == snareSteps / 2;
        const bool playable = place % 2 == 0 || !swung;
        const double kickChance = accent || !playable ? 0 : onBeat ? 0.7 : place % 2 == 0 ? 0.25 : 0.07;
        // A kick that strays from the beat mostly does so late in the bar.
        if (place == 0 || (everyBeat ? onBeat : random.chance(kickChance * (!onBeat && place < 4 ? 0.5 : 1)))) {
            step.kick = 105;
        } else if (playable && !onBeat && random.chance(ghostChance)) {
            step.snare = random.uniform(25, 55);
        }
        step.snare = accent ? 115 : step.snare;
        if (place % handSteps == 0 && !(offbeatsOnly && onBeat)) {
            const bool open = washes || (place % beatSteps == beatSteps - 2 && random.chance(openChance));
            (open ? step.openHat : step.closedHat) = onBeat ? 100 : 100 * weakHand;
        }
    }
    return pattern;
}

/// The ride's pattern over the pedal on two and four, with the snare and the kick commenting.
Pattern jazz(const Performance& bars, Random& random) {
    const double snareChance = random.uniform(0.05, 0.5);
    const bool feathered = random.chance(0.3);
    Pattern pattern(2 * bars.barSteps());
    for (std::size_t index = 0; index < pattern.size(); index += 2) {
        const std::size_t place = index % bars.barSteps();
        Step& step = pattern[index];
        step.ride = place % 4 == 0 ? 95 : place % 8 == 6 && random.chance(0.85) ? 70 : 0;
        step.pedalHat = place % 8 == 4 ? 95 : 0;
        step.snare = random.chance(place % 4 == 2 ? snareChance : snareChance / 3) ? random.uniform(28, 95) : 0;
        step.kick = random.chance(0.12) ? 90 : feathered && place % 4 == 0 ? 50 : 0;
    }
    return pattern;
}

} // namespace

std::vector<Stroke> steadyBeat(const Performance& bars, Random& random) {
    const bool canSwing = bars.metre.denominator == 4;
    const bool isJazz = canSwing && random.chance(0.15);
    const bool swung = isJazz || (canSwing && random.chance(0.2));
    const Pattern pattern = isJazz ? jazz(bars, random) : backbeat(bars, swung, random);
    const double fillChance = random.pick(std::array{0.05, 0.15, 0.25, 0.45});
    const double crashChance = random.chance(0.4) ? 0.2 : 0;
    const std::size_t stepsPerTom = 2 + random.index(3);
    Drummer drummer(bars.grid, swung ? random.uniform(0.3, 0.7) : 0, random);
    std::size_t fillSteps = 0;
    for (std::size_t index = 0; index + 1 < bars.grid.size(); ++index) {
        const std::size_t stepsLeft = bars.barSteps() - index % bars.barSteps();
        const bool startsBar = stepsLeft == bars.barSteps();
        const bool crashes = startsBar && random.chance(fillSteps > 0 ? 0.7 : crashChance);
        if (startsBar) {
            fillSteps = random.chance(fillChance) ? 2 + random.index(10) : 0;
        }
        const Step& step = pattern[index % pattern.size()];
        const auto play = [&](Piece piece, double velocity) {
            if (velocity > 0) {
                drummer.play(index, piece, velocity);
            }
        };
        play(PedalHat, step.pedalHat);
        if (stepsLeft <= fillSteps) {
            play(Kick, random.chance(0.4) ? step.kick : 0);
            drummer.playFill(index, stepsLeft, stepsPerTom);
            continue;
        }
        play(Kick, step.kick);
        play(Snare, step.snare);
        if (crashes) {
            play(Crash, 110);
        } else {
            play(ClosedHat, step.closedHat);
            play(OpenHat, step.openHat);
            play(Ride, step.ride);
        }
    }
    return drummer.take();
}

} // namespace flamlab::render
