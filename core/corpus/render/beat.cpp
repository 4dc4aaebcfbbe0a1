#include "core/corpus/render/beat.h"

#include <array>

namespace flamlab::render {
namespace {

using enum Piece;

constexpr std::size_t barSteps = 16;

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
    void playFill(std::size_t step, std::size_t stepsLeft) {
        constexpr std::array tomNotes{43, 45, 48};
        if (m_swing > 0 ? step % 2 != 0 : m_random.chance(0.15)) {
            return;
        }
        const std::size_t place = (stepsLeft - 1 + m_random.index(2)) / 2;
        if (place < tomNotes.size() && m_random.chance(0.6)) {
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

/// Two bars of velocities, where 0 is a rest.
struct Pattern {
    using Line = std::array<double, 2 * barSteps>;
    Line kick{};
    Line snare{};
    Line closedHat{};
    Line openHat{};
    Line pedalHat{};
    Line ride{};
};

Pattern backbeat(bool swung, Random& random) {
    const std::size_t handSteps = random.pick(std::array{2, 2, 2, 2, 2, 2, 4, swung ? 2 : 1});
    const std::size_t snareSteps = random.pick(std::array{8, 8, 8, 8, 8, 8, 16, 4});
    const double weakHand = random.uniform(0.5, 1);
    const bool everyQuarter = random.chance(0.25);
    const double openChance = random.pick(std::array{0.0, 0.0, 0.0, 0.0, 0.15, 0.15, 1.0});
    const bool washes = random.chance(handSteps == 4 ? 0.5 : 0.05);
    const double ghostChance = random.chance(0.35) ? random.uniform(0.05, swung ? 1 : 0.4) : 0;
    Pattern pattern;
    for (std::size_t step = 0; step < pattern.kick.size(); ++step) {
        const bool accent = step % snareSteps == snareSteps / 2;
        const bool playable = step % 2 == 0 || !swung;
        const double kickChance = accent || !playable ? 0 : step % 8 == 0 ? 0.8 : step % 2 == 0 ? 0.25 : 0.07;
        if (step % barSteps == 0 || (everyQuarter ? step % 4 == 0 : random.chance(kickChance))) {
            pattern.kick[step] = 105;
        } else if (playable && step % 4 != 0 && random.chance(ghostChance)) {
            pattern.snare[step] = random.uniform(25, 55);
        }
        if (accent) {
            pattern.snare[step] = 115;
        }
        if (step % handSteps == 0) {
            const bool open = washes || (step % 4 == 2 && random.chance(openChance));
            (open ? pattern.openHat : pattern.closedHat)[step] = step % 4 == 0 ? 100 : 100 * weakHand;
        }
    }
    return pattern;
}

/// The ride's pattern over the pedal on two and four, with the snare and the kick commenting.
Pattern jazz(Random& random) {
    const double snareChance = random.uniform(0.05, 0.5);
    const bool feathered = random.chance(0.3);
    Pattern pattern;
    for (std::size_t step = 0; step < pattern.kick.size(); step += 2) {
        pattern.ride[step] = step % 4 == 0 ? 95 : step % 8 == 6 && random.chance(0.85) ? 70 : 0;
        pattern.pedalHat[step] = step % 8 == 4 ? 95 : 0;
        pattern.snare[step] = random.chance(step % 4 == 2 ? snareChance : snareChance / 3) ? random.uniform(28, 95) : 0;
        pattern.kick[step] = random.chance(0.12) ? 90 : feathered && step % 4 == 0 ? 50 : 0;
    }
    return pattern;
}

} // namespace

std::vector<Stroke> steadyBeat(const std::vector<double>& grid, Random& random) {
    const bool isJazz = random.chance(0.15);
    const bool swung = isJazz || random.chance(0.2);
    const Pattern pattern = isJazz ? jazz(random) : backbeat(swung, random);
    Drummer drummer(grid, swung ? random.uniform(0.3, 0.7) : 0, random);
    std::size_t fillSteps = 0;
    for (std::size_t step = 0; step + 1 < grid.size(); ++step) {
        const std::size_t stepsLeft = barSteps - step % barSteps;
        const bool crashes = stepsLeft == barSteps && fillSteps > 0 && random.chance(0.7);
        if (stepsLeft == barSteps) {
            fillSteps = random.chance(0.15) ? 2 + random.index(8) : 0;
        }
        const auto play = [&](Piece piece, const Pattern::Line& line) {
            if (const double velocity = line[step % line.size()]; velocity > 0) {
                drummer.play(step, piece, velocity);
            }
        };
        play(PedalHat, pattern.pedalHat);
        if (stepsLeft <= fillSteps) {
            drummer.playFill(step, stepsLeft);
            continue;
        }
        play(Kick, pattern.kick);
        play(Snare, pattern.snare);
        if (crashes) {
            drummer.play(step, Crash, 110);
        } else {
            play(ClosedHat, pattern.closedHat);
            play(OpenHat, pattern.openHat);
            play(Ride, pattern.ride);
        }
    }
    return drummer.take();
}

} // namespace flamlab::render
