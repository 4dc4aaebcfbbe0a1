#include "core/learn/variation.h"

#include "core/base/random.h"
#include "core/base/units.h"
#include "core/features/features.h"

#include <array>

namespace flamlab {
namespace {

constexpr std::size_t width = valuesPerFrame(FeatureKind::Mcms);
using Frame = std::array<float, width>;

float logGain(double db) {
    return static_cast<float>(std::log(gainFromDb(db)));
}

void retune(std::span<float> excerpt, double cents) {
    static const std::vector<double> edgesHz = bandEdgesHz(FeatureKind::Mcms);
    const auto centresHz = std::span(edgesHz).subspan(1, mcmsBands);
    std::array<std::size_t, mcmsBands> below{};
    std::array<float, mcmsBands> part{};
    for (int band = 0; band < mcmsBands; ++band) {
        const double hz = std::clamp(centresHz[band] / ratioFromCents(cents), centresHz.front(), centresHz.back());
        const std::size_t source = std::upper_bound(centresHz.begin(), centresHz.end() - 1, hz) - centresHz.begin() - 1;
        below[band] = source * mcmsWindows;
        part[band] = static_cast<float>((hz - centresHz[source]) / (centresHz[source + 1] - centresHz[source]));
    }
    for (std::size_t start = 0; start < excerpt.size(); start += width) {
        Frame frame;
        std::ranges::copy(excerpt.subspan(start, width), frame.begin());
        for (std::size_t index = 0; index < width; ++index) {
            const float* const source = &frame[below[index / mcmsWindows] + index % mcmsWindows];
            excerpt[start + index] = source[0] + part[index / mcmsWindows] * (source[mcmsWindows] - source[0]);
        }
    }
}

/// No value falls below the tail of those before it.
void reverberate(std::span<float> excerpt, Random& random) {
    const float tailLevel = logGain(random.uniform(-20, -3));
    const float decayPerFrame = logGain(-60 / (random.logUniform(0.3, 2) * framesPerSecond));
    Frame tail;
    std::ranges::copy(excerpt.first(width), tail.begin());
    for (std::size_t index = 0; index < excerpt.size(); ++index) {
        float& ofBand = tail[index % width];
        ofBand = std::max(ofBand + decayPerFrame, excerpt[index] + tailLevel);
        excerpt[index] = std::max(excerpt[index], ofBand);
    }
}

/// The curve runs through evenly spaced random points.
void equalise(std::span<float> excerpt, const Variation& variation, Random& random) {
    constexpr std::size_t bandsPerPoint = 10;
    const double levelDb = random.uniform(-1, 1) * variation.levelRangeDb;
    std::array<float, mcmsBands / bandsPerPoint + 1> points{};
    std::ranges::generate(points,
                          [&] { return logGain(levelDb + random.uniform(-1, 1) * variation.equaliserRangeDb); });
    Frame gains;
    for (std::size_t index = 0; index < width; ++index) {
        const std::size_t band = index / mcmsWindows;
        const std::size_t point = band / bandsPerPoint;
        gains[index] = std::lerp(points[point], points[point + 1], float(band % bandsPerPoint) / bandsPerPoint);
    }
    const float floor = std::log(mcmsFloor);
    for (std::size_t index = 0; index < excerpt.size(); ++index) {
        excerpt[index] = std::max(floor, excerpt[index] + gains[index % width]);
    }
}

} // namespace

void vary(std::span<float> excerpt, const Variation& variation, Random& random) {
    if (variation.tuningRangeCents > 0) {
        retune(excerpt, random.uniform(-1, 1) * variation.tuningRangeCents);
    }
    if (random.chance(variation.roomShare)) {
        reverberate(excerpt, random);
    }
    equalise(excerpt, variation, random);
}

} // namespace flamlab
