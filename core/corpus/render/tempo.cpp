#include "core/corpus/render/tempo.h"

#include <algorithm>
#include <array>

namespace flamlab::render {

Performance emptyBars(double seconds, Random& random) {
    constexpr std::array<Metre, 8> otherMetres{{{3, 4}, {3, 4}, {3, 4}, {6, 8}, {6, 8}, {12, 8}, {5, 4}, {7, 8}}};
    Performance bars{.seconds = seconds, .metre = random.chance(0.8) ? Metre() : random.pick(otherMetres)};
    const double quartersPerMinute =
        bars.metre.denominator == 8 ? random.logUniform(85, 150) : random.logUniform(66, 195);
    const double stepSeconds = 15 / quartersPerMinute;
    const double firstSeconds = -random.uniform(0, bars.barSteps() * stepSeconds);
    for (int step = 0; firstSeconds + step * stepSeconds < seconds + 1; ++step) {
        bars.grid.push_back(firstSeconds + step * stepSeconds);
    }
    return bars;
}

void bendTempo(Performance& performance, Random& random) {
    const double wander = random.uniform(0.003, 0.015);
    const double change = random.chance(0.3) ? random.uniform(-0.18, 0.18) : 0;
    const double changeStart = random.uniform(0, performance.seconds);
    const double changeSeconds = random.logUniform(0.5, 12);
    // Where each whole second of the performance comes to lie.
    std::vector<double> bent{0};
    for (double drift = 0; std::ssize(bent) < performance.seconds + 3;) {
        drift = 0.8 * drift + random.normal(0, wander);
        const double changed = std::clamp((bent.back() - changeStart) / changeSeconds, 0.0, 1.0);
        bent.push_back(bent.back() + std::max(1 / greatestHaste, 1 + drift + change * changed));
    }
    const auto bend = [&](double& seconds) {
        const auto whole = static_cast<std::size_t>(std::clamp(seconds, 0.0, bent.size() - 2.0));
        seconds = std::lerp(bent[whole], bent[whole + 1], seconds - static_cast<double>(whole));
    };
    std::ranges::for_each(performance.grid, bend);
    std::ranges::for_each(performance.strokes, bend, &Stroke::seconds);
}

BeatGrid beatsOf(const Performance& performance) {
    BeatGrid beats{.metres = {{0, performance.metre}}};
    int beatsBefore = 0;
    for (std::size_t step = 0; step < performance.grid.size(); step += performance.beatSteps()) {
        if (const double seconds = performance.grid[step]; seconds < 0) {
            ++beatsBefore;
        } else if (seconds < performance.seconds) {
            beats.seconds.push_back(seconds);
        }
    }
    const int perBar = performance.metre.beatsPerBar();
    beats.metres.front().beat = (perBar - beatsBefore % perBar) % perBar;
    return beats;
}

} // namespace flamlab::render
