#include "core/methods/variation.h"

#include "core/base/random.h"
#include "core/base/units.h"

#include <ranges>

namespace flamlab {
namespace {

constexpr std::size_t mcmsWidth = valuesPerFrame(FeatureKind::Mcms);
using McmsFrame = std::array<float, mcmsWidth>;

constexpr float silentValue = -13.815511F;
static_assert(mcmsFloor == 1e-6F, "silentValue is its logarithm");

/// Half precision rounds the floor a little upwards.
bool isSilent(float value) {
    return value < silentValue + 0.01F;
}

float nepers(double db) {
    return static_cast<float>(std::log(gainFromDb(db)));
}

/// `changed` takes the place of a value that sounds.
float unlessSilent(float value, float changed) {
    return isSilent(value) ? value : std::max(silentValue, changed);
}

/// Powers add. The cubic is within 0.25 dB of ½ ln(1 + e^(−2 × distance)), and far quicker.
float mixed(float one, float other) {
    const float nearness = std::max(0.0F, 1 - std::abs(one - other) / 2.2F);
    const float surplus = isSilent(std::min(one, other)) ? 0 : 0.3466F * nearness * nearness * nearness;
    return std::max(one, other) + surplus;
}

FrameCount framesIn(std::span<const float> features) {
    return static_cast<FrameCount>(features.size() / mcmsWidth);
}

std::span<float, mcmsWidth> frameAt(std::span<float> features, FrameCount frame) {
    return features.subspan(frame * mcmsWidth).first<mcmsWidth>();
}

std::span<const double> bandCentresHz() {
    static const std::vector<double> edgesHz = bandEdgesHz(FeatureKind::Mcms);
    return std::span(edgesHz).subspan(1, mcmsBands);
}

void amplify(std::span<float> features, const BandGains& gains, float overall = 0) {
    McmsFrame byValue;
    for (std::size_t index = 0; index < mcmsWidth; ++index) {
        byValue[index] = gains[index / mcmsWindows] + overall;
    }
    for (FrameCount frame = 0; frame < framesIn(features); ++frame) {
        const auto values = frameAt(features, frame);
        std::ranges::transform(values, byValue, values.begin(),
                               [](float value, float gain) { return unlessSilent(value, value + gain); });
    }
}

/// The roll-off of a microphone, a tape or a codec at each end of the spectrum, and a hole in it.
BandGains randomLosses(Random& random) {
    const double highHz = random.chance(0.4) ? random.uniform(random.chance(0.2) ? 4000 : 7000, 15000) : 1e6;
    const double highOrder = random.logUniform(1, 60);
    const double lowHz = random.chance(0.25) ? random.logUniform(30, 130) : 1;
    const double holeBand = random.uniform(0, mcmsBands);
    const double holeBands = random.uniform(1, 3 + holeBand / 10);
    const double holeDepth = random.chance(0.3) ? random.uniform(1, 4) : 0;
    BandGains gains;
    for (int band = 0; band < mcmsBands; ++band) {
        const double hz = bandCentresHz()[band];
        gains[band] = -0.5 * std::log1p(std::pow(hz / highHz, 2 * highOrder)) -
                      0.5 * std::log1p(std::pow(lowHz / hz, 4)) -
                      holeDepth * std::exp(-std::pow((band - holeBand) / holeBands, 2));
    }
    return gains;
}

void retune(std::span<float> features, double cents) {
    const std::span<const double> centresHz = bandCentresHz();
    std::array<std::size_t, mcmsBands> below{};
    std::array<float, mcmsBands> part{};
    for (int band = 0; band < mcmsBands; ++band) {
        const double hz = std::clamp(centresHz[band] / ratioFromCents(cents), centresHz.front(), centresHz.back());
        const std::size_t source = std::upper_bound(centresHz.begin(), centresHz.end() - 1, hz) - centresHz.begin() - 1;
        below[band] = source * mcmsWindows;
        part[band] = static_cast<float>((hz - centresHz[source]) / (centresHz[source + 1] - centresHz[source]));
    }
    for (FrameCount frame = 0; frame < framesIn(features); ++frame) {
        const auto values = frameAt(features, frame);
        McmsFrame before;
        std::ranges::copy(values, before.begin());
        for (std::size_t index = 0; index < mcmsWidth; ++index) {
            const float* const source = &before[below[index / mcmsWindows] + index % mcmsWindows];
            values[index] = source[0] + part[index / mcmsWindows] * (source[mcmsWindows] - source[0]);
        }
    }
}

/// No value falls below the tail of those before it.
void reverberate(std::span<float> features, Random& random) {
    const float tailLevel = nepers(random.uniform(-20, -3));
    const float decayPerFrame = nepers(-60 / (random.logUniform(0.3, 2) * framesPerSecond));
    McmsFrame tail;
    std::ranges::copy(frameAt(features, 0), tail.begin());
    for (FrameCount frame = 0; frame < framesIn(features); ++frame) {
        for (const auto [value, ofBand] : std::views::zip(frameAt(features, frame), tail)) {
            ofBand = std::max(ofBand + decayPerFrame, value + tailLevel);
            value = std::max(value, ofBand);
        }
    }
}

/// The errors grow towards the high bands, as a codec's do.
void roughen(std::span<float> features, Random& random) {
    const auto contrast = static_cast<float>(random.uniform(0.92, 1.06));
    const double roughness = std::max(0.0, random.uniform(-0.4, 0.5));
    for (std::size_t first = 0; first < features.size(); first += mcmsWindows) {
        const double height = static_cast<double>(first % mcmsWidth) / (mcmsWidth - mcmsWindows);
        const float error = roughness > 0 ? roughness * (0.4 + 0.6 * height) * random.uniform(-1, 1) : 0;
        for (float& value : features.subspan(first, mcmsWindows)) {
            value = unlessSilent(value, contrast * value + error);
        }
    }
}

/// One of the steepest rises, so that drums without a class of their own count too.
FrameCount anyAttack(std::span<const float> features, Random& random) {
    FrameCount attack = 0;
    double steepest = 0;
    for (FrameCount frame = 2; frame < framesIn(features); ++frame) {
        float rise = 0;
        for (std::size_t index = frame * mcmsWidth; index < (frame + 1) * mcmsWidth; index += mcmsWindows) {
            rise += std::max(0.0F, features[index] - features[index - 2 * mcmsWidth]);
        }
        if (const double weighted = rise * random.uniform(0.5, 1); weighted > steepest) {
            steepest = weighted;
            attack = frame;
        }
    }
    return attack;
}

/// A drummer plays few of the possible combinations of drums, and a network takes the others for a different drum.
void overlay(const Excerpt& excerpt, const Excerpt& other, Random& random) {
    constexpr double balanceRangeDb = 10;
    const FrameCount frames = framesIn(excerpt.features);
    const FrameCount drums = std::ssize(excerpt.hits) / frames;
    const FrameCount from = anyAttack(other.features, random);
    const FrameCount shift = from - anyAttack(excerpt.features, random);
    const float balance = nepers(random.uniform(-1, 1) * balanceRangeDb);
    for (FrameCount frame = 0; frame < frames; ++frame) {
        const FrameCount source = std::clamp<FrameCount>(frame + shift, 0, frames - 1);
        // The other excerpt's first frame is held before it, and its last fades, so that no edge is an attack.
        const float gain = balance + nepers(-2) * static_cast<float>(std::max<FrameCount>(0, frame + shift - source));
        const auto values = frameAt(excerpt.features, frame);
        std::ranges::transform(values, frameAt(other.features, source), values.begin(),
                               [gain](float own, float laid) { return mixed(own, unlessSilent(laid, laid + gain)); });
        for (FrameCount drum = 0; drum < drums && source == frame + shift; ++drum) {
            float& hit = excerpt.hits[frame * drums + drum];
            hit = std::max(hit, other.hits[source * drums + drum]);
        }
    }
}

/// In nepers. The mean magnitude weighs the bands much as the ear does, and a sample of the values is enough.
float meanLevel(std::span<const float> features) {
    const auto sample = features | std::views::stride(7);
    double sum = 0;
    for (const float value : sample) {
        sum += std::max(0.0F, std::exp(value) - mcmsFloor);
    }
    return static_cast<float>(std::log(sum / static_cast<double>(sample.size()) + 1e-7));
}

} // namespace

BandGains randomEqualiser(double rangeDb, Random& random) {
    static const auto ripples = [] {
        std::array<BandGains, 10> curves{};
        for (double order = 1; BandGains& curve : curves) {
            for (int band = 0; band < mcmsBands; ++band) {
                // The root spreads the ripples more evenly over octaves than the mel scale would.
                curve[band] =
                    std::cos(std::numbers::pi * order * std::sqrt(band / (mcmsBands - 1.0))) / std::pow(order, 0.8);
            }
            ++order;
        }
        return curves;
    }();
    const double depth = nepers(rangeDb / 2) * random.uniform(0.2, 1.5);
    BandGains gains{};
    for (const BandGains& ripple : ripples) {
        const auto amount = static_cast<float>(random.normal(0, depth));
        std::ranges::transform(gains, ripple, gains.begin(),
                               [=](float sum, float each) { return sum + amount * each; });
    }
    return gains;
}

void vary(std::span<const Excerpt> excerpts, const Variation& variation, Random& random) {
    const bool equalises = variation.equaliserRangeDb > 0;
    for (const Excerpt& excerpt : excerpts) {
        if (variation.tuningRangeCents > 0) {
            retune(excerpt.features, random.uniform(-1, 1) * variation.tuningRangeCents);
        }
        if (equalises) {
            amplify(excerpt.features, randomEqualiser(variation.equaliserRangeDb, random));
        }
    }
    for (const auto [index, excerpt] : std::views::enumerate(excerpts)) {
        if (index + 1 < std::ssize(excerpts) && random.chance(variation.overlayShare)) {
            overlay(excerpt, excerpts[index + 1], random);
        }
        if (random.chance(variation.roomShare)) {
            reverberate(excerpt.features, random);
        }
        const float level = nepers(random.uniform(-1, 1) * variation.levelRangeDb);
        amplify(excerpt.features, equalises ? randomLosses(random) : BandGains{}, level);
        if (variation.roughens) {
            roughen(excerpt.features, random);
        }
    }
}

void addBacking(std::span<float> features, std::span<float> backing, Random& random) {
    constexpr double backingRangeDb = 12;
    amplify(features, randomLosses(random));
    amplify(backing, randomEqualiser(backingRangeDb, random));
    const float gain = meanLevel(features) - meanLevel(backing) + nepers(random.uniform(-19, 2));
    std::ranges::transform(features, backing, features.begin(),
                           [gain](float own, float laid) { return mixed(own, unlessSilent(laid, laid + gain)); });
}

} // namespace flamlab
