#include "core/learn/first_pass.h"

#include "core/base/parallel.h"
#include "core/eval/peaks.h"
#include "core/labels/drums.h"
#include "core/labels/velocity.h"
#include "core/learn/song_pass.h"

#include <mdspan>
#include <numeric>
#include <ranges>

namespace flamlab {
namespace {

/// A drum's firm strokes, which nine in ten of its hits do not exceed, get this velocity.
constexpr int firmVelocity = 110;

std::vector<std::uint8_t> velocitiesOf(const DrumActivation& activation, const std::vector<float>& levels) {
    auto ofHits = findPeaks(activation, activation.threshold) |
                  std::views::transform([&](const Peak& peak) { return levels[peak.frame]; }) |
                  std::ranges::to<std::vector>();
    std::ranges::sort(ofHits);
    const float firm = ofHits.empty() ? std::ranges::max(levels) : ofHits[ofHits.size() * 9 / 10];
    const double lift = levelOfVelocity(firmVelocity) - firm;
    return levels | std::views::transform([&](float level) -> std::uint8_t { return velocityOfLevel(level + lift); }) |
           std::ranges::to<std::vector>();
}

Articulation likeliestArticulation(const FrameDetails& details, qsizetype standardDrum) {
    const auto first = details.articulationLogit.begin() + (standardDrum - firstArticulatedDrum) * articulationsPerDrum;
    return heardArticulations[std::max_element(first, first + articulationsPerDrum) -
                              details.articulationLogit.begin()];
}

} // namespace

FirstPass::FirstPass(const NetworkInfo& info) : sideStick{.drum = otherDrum} {
    for (const QString& drum : info.drums) {
        drums.push_back({.drum = drum, .parent = info.parents.value(std::ssize(drums))});
    }
}

void FirstPass::append(const ChunkResult& chunk) {
    const std::size_t frames = chunk.probability.size() / drums.size();
    const std::mdspan probability(chunk.probability.data(), frames, drums.size());
    const std::mdspan offsetFrames(chunk.offsetFrames.data(), frames, drums.size());
    const FrameCount firstFrame = std::ssize(drums.front().probability);
    for (const auto [drum, activation] : std::views::enumerate(drums)) {
        const qsizetype standardDrum = standardDrums().indexOf(activation.drum);
        for (std::size_t frame = 0; frame < frames; ++frame) {
            activation.probability.push_back(probability[frame, drum]);
            if (!chunk.offsetFrames.empty()) {
                activation.offsetSeconds.push_back(offsetFrames[frame, drum] / framesPerSecond);
            }
            if (!chunk.details.empty() && standardDrum >= firstArticulatedDrum) {
                activation.articulation.push_back(likeliestArticulation(chunk.details[frame], standardDrum));
            }
        }
    }
    for (const auto [frame, details] : std::views::enumerate(chunk.details)) {
        const auto mayPeak = [&](std::size_t drum) {
            const float here = probability[frame, drum];
            return here >= faintestPeak && here >= probability[std::max(frame - 1, 0Z), drum] &&
                   here >= probability[std::min<std::size_t>(frame + 1, frames - 1), drum];
        };
        if (std::ranges::any_of(std::views::iota(0UZ, drums.size()), mayPeak)) {
            strokes.push_back({firstFrame + frame, details.sound});
        }
        for (const auto [ofDrum, level] : std::views::zip(levels, details.level)) {
            ofDrum.push_back(level);
        }
        sideStick.probability.push_back(1 / (1 + std::exp(-details.sideStickLogit)));
        sideStick.offsetSeconds.push_back(std::clamp(details.sideStickOffsetFrames, -2.0F, 2.0F) / framesPerSecond);
        if (keepsPulse) {
            pulse.append_range(details.pulse);
        }
    }
}

Activations conclude(FirstPass pass, const NetworkInfo& info) {
    if (!info.songWeights.empty()) {
        applySongPass(pass, info.songWeights);
    }
    setThresholds(pass.drums, info);
    for (DrumActivation& activation : pass.drums) {
        if (const qsizetype drum = standardDrums().indexOf(activation.drum); drum >= 0 && !pass.levels[drum].empty()) {
            activation.velocity = velocitiesOf(activation, pass.levels[drum]);
        }
    }
    return std::move(pass.drums);
}

std::vector<Activations> conclude(std::vector<FirstPass> passes, const NetworkInfo& info) {
    std::vector<Activations> activations(passes.size());
    parallelFor(passes.size(),
                [&](std::size_t index) { activations[index] = conclude(std::move(passes[index]), info); });
    return activations;
}

double meanProbability(const DrumActivation& activation) {
    const std::vector<float>& values = activation.probability;
    return std::accumulate(values.begin(), values.end(), 0.0) / std::max(1.0, static_cast<double>(values.size()));
}

void setThresholds(Activations& activations, const NetworkInfo& info) {
    for (std::size_t drum = 0; drum < info.thresholds.size(); ++drum) {
        const double relative =
            info.meanFactors.empty() ? 0 : info.meanFactors[drum] * meanProbability(activations[drum]);
        activations[drum].threshold = std::clamp(static_cast<float>(relative), info.thresholds[drum], 1.0F);
    }
}

} // namespace flamlab
