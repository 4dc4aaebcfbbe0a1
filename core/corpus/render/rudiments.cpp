#include "core/corpus/render/rudiments.h"

#include <algorithm>
#include <array>

namespace flamlab::render {
namespace {

Stroke strokeOn(Piece piece, Random& random) {
    constexpr std::array tomNotes{43, 45, 48};
    return {0, piece, piece == Piece::Tom ? random.pick(tomNotes) : usualNoteOf(piece), 110};
}

Stroke anyQuickStroke(Random& random) {
    using enum Piece;
    return strokeOn(random.pick(std::array{Kick, Kick, Snare, Snare, Snare, ClosedHat, ClosedHat, Tom}), random);
}

void addRun(std::vector<Stroke>& strokes, Stroke stroke, TimeSpan span, Random& random) {
    const double gapSeconds = random.logUniform(0.046, 0.1);
    const double unevenness = random.chance(0.4) ? 0 : random.uniform(0, 0.15);
    const double firstVelocity = random.chance(0.3) ? random.uniform(45, 90) : 105;
    for (double seconds = span.startSeconds; seconds < span.endSeconds; seconds += gapSeconds) {
        const double velocity = std::lerp(firstVelocity, 105, (seconds - span.startSeconds) / span.seconds());
        stroke.seconds = seconds + random.normal(0, 0.015 * unevenness);
        stroke.velocity = static_cast<int>(std::clamp(velocity * random.normal(1, unevenness), 20.0, 127.0));
        strokes.push_back(stroke);
    }
}

} // namespace

void addRoll(Performance& performance, Random& random) {
    const Stroke rolled = anyQuickStroke(random);
    const double start = random.pick(performance.grid);
    const TimeSpan span{start, start + random.logUniform(0.25, 3)};
    std::erase_if(performance.strokes, [&](const Stroke& stroke) {
        const bool sameLimbs = (stroke.piece == Piece::Kick) == (rolled.piece == Piece::Kick);
        return sameLimbs && TimeSpan{start - 0.04, span.endSeconds + 0.04}.contains(stroke.seconds);
    });
    addRun(performance.strokes, rolled, span, random);
}

void addFlams(Performance& performance, Random& random) {
    const double chance = random.logUniform(0.05, 0.6);
    for (Stroke stroke : auto(performance.strokes)) {
        if ((stroke.piece == Piece::Snare || stroke.piece == Piece::Tom) && stroke.velocity > 80 &&
            random.chance(chance)) {
            stroke.seconds -= random.uniform(0.012, 0.032);
            stroke.velocity = static_cast<int>(stroke.velocity * random.uniform(0.3, 0.7));
            stroke.isGrace = true;
            performance.strokes.push_back(stroke);
        }
    }
}

std::vector<Stroke> soundCheck(double seconds, Random& random) {
    using enum Piece;
    constexpr std::array pieces{Kick, Kick, Snare, Snare, ClosedHat, OpenHat,  PedalHat,
                                Tom,  Tom,  Crash, Ride,  RideBell,  SideStick};
    std::vector<Stroke> strokes;
    for (double start = random.chance(0.6) ? random.uniform(0, 0.004) : random.uniform(0, 1); start < seconds;
         start += random.uniform(1.5, 4)) {
        if (random.chance(0.2)) {
            const TimeSpan span{start, start + random.uniform(0.5, 3)};
            addRun(strokes, anyQuickStroke(random), span, random);
            start = span.endSeconds;
        } else {
            strokes.push_back(strokeOn(random.pick(pieces), random));
            strokes.back().seconds = start;
        }
    }
    std::ranges::stable_sort(strokes, {}, &Stroke::seconds);
    return strokes;
}

} // namespace flamlab::render
