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
void equalise(std::span<float> excerpt, double levelRangeDb, double rangeDb, Random& random) {
    constexpr std::size_t bandsPerPoint = 10;
    const double levelDb = random.uniform(-1, 1) * levelRangeDb;
    std::array<float, mcmsBands / bandsPerPoint + 1> points{};
    std::ranges::generate(points, [&] { return logGain(levelDb + random.uniform(-1, 1) * rangeDb); });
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

/// Lossy codecs and low sample rates cut off the top, from about 8 kHz up.
void lowPass(std::span<float> excerpt, Random& random) {
    constexpr std::size_t lowestCutBand = 62;
    const std::size_t cut = (lowestCutBand + random.index(mcmsBands - lowestCutBand)) * mcmsWindows;
    for (std::size_t start = 0; start < excerpt.size(); start += width) {
        std::ranges::fill(excerpt.subspan(start + cut, width - cut), std::log(mcmsFloor));
    }
}

/// One excerpt of a batch.
struct Excerpt {
    std::span<float> features;
    std::span<float> hits;

    Excerpt(Excerpts& batch, std::size_t count, std::size_t index)
        : features(
              std::span(batch.features).subspan(index * batch.features.size() / count, batch.features.size() / count)),
          hits(std::span(batch.hits).subspan(index * batch.hits.size() / count, batch.hits.size() / count)) {}

    [[nodiscard]] FrameCount frames() const { return static_cast<FrameCount>(features.size() / width); }
    [[nodiscard]] FrameCount drums() const { return std::ssize(hits) / frames(); }

    /// One of its steepest rises, so that drums without a class of their own count too.
    [[nodiscard]] FrameCount anyAttack(Random& random) const {
        FrameCount attack = 0;
        double steepest = 0;
        for (FrameCount frame = 2; frame < frames(); ++frame) {
            float rise = 0;
            for (std::size_t index = frame * width; index < (frame + 1) * width; index += mcmsWindows) {
                rise += std::max(0.0F, features[index] - features[index - 2 * width]);
            }
            if (const double weighted = rise * random.uniform(0.5, 1); weighted > steepest) {
                steepest = weighted;
                attack = frame;
            }
        }
        return attack;
    }
};

/// A drummer plays few of the possible combinations of drums, and a network takes the others for a different drum.
void overlay(const Excerpt& excerpt, const Excerpt& other, Random& random) {
    constexpr double balanceRangeDb = 10;
    const FrameCount from = other.anyAttack(random);
    const FrameCount shift = from - excerpt.anyAttack(random);
    const float gain = logGain(random.uniform(-1, 1) * balanceRangeDb);
    for (FrameCount frame = 0; frame < excerpt.frames(); ++frame) {
        const FrameCount source = std::clamp<FrameCount>(frame + shift, 0, other.frames() - 1);
        // The other excerpt's first frame is held before it, and its last fades, so that no edge is an attack.
        const float fade = logGain(-2) * static_cast<float>(std::max<FrameCount>(0, frame + shift - source));
        for (std::size_t index = 0; index < width; ++index) {
            float& value = excerpt.features[frame * width + index];
            value = std::max(value, other.features[source * width + index] + gain + fade);
        }
        for (FrameCount drum = 0; drum < excerpt.drums() && source == frame + shift; ++drum) {
            float& hit = excerpt.hits[frame * excerpt.drums() + drum];
            hit = std::max(hit, other.hits[source * other.drums() + drum]);
        }
    }
}

} // namespace

void vary(Excerpts& excerpts, int count, const Variation& variation, Random& random) {
    for (int index = 0; index < count; ++index) {
        const Excerpt excerpt(excerpts, count, index);
        if (variation.tuningRangeCents > 0) {
            retune(excerpt.features, random.uniform(-1, 1) * variation.tuningRangeCents);
        }
        equalise(excerpt.features, 0, variation.equaliserRangeDb, random);
    }
    for (int index = 0; index < count; ++index) {
        const Excerpt excerpt(excerpts, count, index);
        if (index + 1 < count && random.chance(variation.overlayShare)) {
            overlay(excerpt, Excerpt(excerpts, count, index + 1), random);
        }
        if (random.chance(variation.roomShare)) {
            reverberate(excerpt.features, random);
        }
        equalise(excerpt.features, variation.levelRangeDb, 0, random);
        if (variation.equaliserRangeDb > 0 && random.chance(0.5)) {
            lowPass(excerpt.features, random);
        }
    }
}

} // namespace flamlab
