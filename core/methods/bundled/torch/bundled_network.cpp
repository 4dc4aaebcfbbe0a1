#include "core/methods/bundled/torch/bundled_network.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/linspace.h>
#include <array>
#include <c10/core/GradMode.h>
#include <numeric>

namespace flamlab {
namespace {

using namespace bundled;

constexpr std::int64_t stemLayers = 3;
constexpr std::int64_t summaryWidth = 48;

// The dilations of the residual blocks: before the summary of the surroundings, beside it, and after it.
constexpr std::array nearDilations{1, 2, 4};
constexpr std::array farDilations{8, 16, 32, 64, 1};
constexpr std::array lastDilations{2, 1};

/// A moving window of 3^rounds frames reaches this far to either side.
constexpr FrameCount reachOf(int rounds) {
    return rounds == 0 ? 0 : 3 * reachOf(rounds - 1) + 1;
}
constexpr int peakRounds = 5;
constexpr int smoothingRounds = 3;
constexpr int averageRounds = 4;
constexpr int summaryRounds = 5;

template <std::size_t count>
constexpr FrameCount reachOf(const std::array<int, count>& dilations) {
    return std::accumulate(dilations.begin(), dilations.end(), 0);
}
static_assert(reachOf(farDilations) == reachOf(summaryRounds));

// Moving windows by repeated tripling, which rounds alike wherever a chunk begins.

at::Tensor movingMaximum(at::Tensor frames, int rounds) {
    for (FrameCount gap = 1; rounds-- > 0; gap *= 3) {
        frames = larger(larger(trim(frames, gap, -gap), trim(frames, gap)), trim(frames, gap, gap));
    }
    return frames;
}

at::Tensor movingMean(at::Tensor frames, int rounds) {
    FrameCount gap = 1;
    for (; rounds-- > 0; gap *= 3) {
        frames = (trim(frames, gap, -gap) + trim(frames, gap)).add_(trim(frames, gap, gap));
    }
    return frames / gap;
}

/// The channels are the spectrum against the loudest sound nearby, its rise, its excess over its local mean, and the
/// band's position.
Levelled levelled(const at::Tensor& features) {
    constexpr double tiltNepers = 2.5; // Makes up for the greater width of the high bands.
    constexpr double quietestLevel = 1e-4;
    constexpr double ditherLevel = 8e-6; // Dithered 16-bit silence is silence, and its start no onset.
    constexpr double range = 2e-4;
    constexpr double scale = 0.4;
    const at::Tensor position = at::linspace(0, 1, mcmsBands, features.options()).view({1, 1, mcmsBands, 1});
    const at::Tensor tilt = (position * tiltNepers).exp().expand({1, 1, mcmsBands, mcmsWindows}).contiguous();
    const at::Tensor sounding = features.amax({2, 3}, true).gt(std::log(ditherLevel)).to(at::kFloat);
    const at::Tensor untilted = features.exp();
    const at::Tensor magnitude = (untilted - mcmsFloor).relu_() * tilt * sounding;
    const at::Tensor peak = movingMaximum(magnitude.flatten(2).amax(2), peakRounds).clamp_min(quietestLevel);
    const at::Tensor gain = movingMean(-peak.log(), smoothingRounds).exp().unsqueeze(2).unsqueeze(3) / range;
    const at::Tensor spectrum =
        (trim(magnitude, reachOf(peakRounds) + reachOf(smoothingRounds)) * gain).add_(1).log() * scale;

    constexpr FrameCount reach = reachOf(averageRounds);
    const at::Tensor now = trim(spectrum, reach);
    const at::Tensor rise = (now - trim(spectrum, reach, -1)).narrow(3, 0, 2) * 3;
    const at::Tensor excess =
        (now.narrow(3, 1, 2) - movingMean(spectrum.select(3, 1).contiguous(), averageRounds).unsqueeze(3)) * 2;
    const at::Tensor height = (2 * position - 1).expand({now.size(0), now.size(1), mcmsBands, 1});
    return {at::cat({now - 1.5, rise, excess, height}, 3), untilted};
}

at::Tensor stem(const Weights& weights, const at::Tensor& input) {
    // Channels stay last in memory throughout, where convolutions are quickest.
    at::Tensor image = input.permute({0, 3, 1, 2});
    for (std::int64_t index = 0; index < stemLayers; ++index) {
        const std::string name = "stem" + std::to_string(index);
        image = at::conv2d(image, weights.at(name + ".weight").contiguous(at::MemoryFormat::ChannelsLast),
                           weights.at(name + ".bias"), {1, 2}, at::IntArrayRef{0, 1})
                    .relu_();
    }
    return image.permute({0, 2, 3, 1}).flatten(2);
}

at::Tensor described(const Weights& weights, const at::Tensor& levelledInput) {
    const at::Tensor input = levelledInput.to(weights.at("stem0.weight").dtype());
    const FrameCount frames = input.size(1) - 2 * stemLayers;
    // The stem's activations for this many frames stay in a processor's cache, unless they are kept for gradients.
    const FrameCount tileFrames = input.is_cpu() && !c10::GradMode::is_enabled() ? 256 : frames;
    std::vector<at::Tensor> tiles;
    for (FrameCount first = 0; first < frames; first += tileFrames) {
        tiles.push_back(stem(weights, input.slice(1, first, first + tileFrames + 2 * stemLayers)));
    }
    return dense(weights, "stem.out", at::cat(tiles, 1));
}

/// Weighs each frame against the seconds around it.
at::Tensor related(const Weights& weights, const at::Tensor& near) {
    const at::Tensor traits = dense(weights, "summary.in", normalised(near)).relu();
    const at::Tensor summary = at::cat({movingMaximum(traits, summaryRounds), movingMean(traits, summaryRounds)}, 2);
    const at::Tensor far = blocks(weights, "far", farDilations, near) + dense(weights, "summary.out", summary);
    return normalised(blocks(weights, "last", lastDilations, far));
}

} // namespace

BundledNetwork::BundledNetwork(const NetworkInfo& info)
    : m_drums(info.drums.size()), m_settings(settingsFrom<BundledSettings>(info.settings)) {}

std::vector<WeightSpec> BundledNetwork::layout() const {
    const std::int64_t width = m_settings.width;
    Layout layout;
    std::int64_t channels = inputChannels;
    for (std::int64_t index = 0; index < stemLayers; ++index) {
        layout.addLayer("stem" + std::to_string(index), {(index + 2) * m_settings.stemChannels, channels, 3, 3}, 1);
        channels = (index + 2) * m_settings.stemChannels;
    }
    layout.addLayer("stem.out", {width, channels * (mcmsBands >> stemLayers)}, 0.7);
    layout.addBlocks("near", nearDilations.size(), width);
    layout.addBlocks("far", farDilations.size(), width);
    layout.addBlocks("last", lastDilations.size(), width);
    layout.addLayer("summary.in", {summaryWidth, width}, 1);
    layout.addLayer("summary.out", {width, 2 * summaryWidth}, 0.1);
    layout.addLayer("presence", {m_drums, width}, 0.1, -4);
    layout.addLayer("offset", {m_drums, width}, 0.02);
    if (m_settings.wholePart) {
        addPartLayers(layout, width);
    }
    return layout.specs;
}

FrameCount BundledNetwork::contextFrames() const {
    return reachOf(peakRounds) + reachOf(smoothingRounds) + reachOf(averageRounds) + stemLayers +
           reachOf(nearDilations) + reachOf(farDilations) + reachOf(lastDilations);
}

at::Tensor BundledNetwork::pad(const at::Tensor& features, FrameCount before, FrameCount after) const {
    return at::constant_pad_nd(features, {0, 0, 0, 0, before, after}, std::log(mcmsFloor));
}

Trunk BundledNetwork::trunkOf(const Weights& weights, const at::Tensor& features) {
    Trunk trunk{levelled(features)};
    trunk.near = blocks(weights, "near", nearDilations, described(weights, trunk.levelled.input));
    trunk.hidden = related(weights, trunk.near);
    return trunk;
}

Output BundledNetwork::hitsOf(const Weights& weights, const at::Tensor& hidden) {
    return {dense(weights, "presence", hidden).to(at::kFloat), dense(weights, "offset", hidden).to(at::kFloat)};
}

at::Tensor BundledNetwork::describe(const Weights& weights, const at::Tensor& features) {
    return described(weights, levelled(features).input);
}

Output BundledNetwork::decide(const Weights& weights, const at::Tensor& described) {
    return hitsOf(weights, related(weights, blocks(weights, "near", nearDilations, described)));
}

Output BundledNetwork::forward(const Weights& weights, const at::Tensor& features) const {
    const Trunk trunk = trunkOf(weights, features);
    Output output = hitsOf(weights, trunk.hidden);
    if (m_settings.wholePart) {
        output.details = detailsOf(weights, trunk);
    }
    return output;
}

at::Tensor BundledNetwork::stemShares(const Weights& weights, const at::Tensor& features) const {
    const Trunk trunk = trunkOf(weights, features);
    return stemLogitsOf(weights, trunk.levelled.input, trunk.hidden).softmax(3);
}

at::Tensor BundledNetwork::beatLogits(const Weights& weights, const at::Tensor& pulse) const {
    return beatLogitsOf(weights, pulse);
}

void markHit(FrameTarget* targets, FrameCount frames, std::size_t stride, double position) {
    const FrameCount nearest = std::llround(position);
    for (FrameCount frame = std::max<FrameCount>(nearest - 1, 0); frame < std::min(nearest + 2, frames); ++frame) {
        const FrameTarget marked = FrameTarget::at(position - frame);
        if (FrameTarget& target = targets[frame * stride]; marked.presence > target.presence) {
            target = marked;
        }
    }
}

at::Tensor targetTensor(std::span<const FrameTarget> targets, std::int64_t batch, std::int64_t drums,
                        at::Device device) {
    return toTensor({&targets.front().presence, 2 * targets.size()},
                    {batch, std::ssize(targets) / batch / drums, drums, 2}, device);
}

at::Tensor hitLoss(const Output& output, const at::Tensor& targets) {
    constexpr double offsetWeight = 0.3;
    const at::Tensor presence = targets.select(3, 0);
    const at::Tensor timing = (output.offsetFrames - targets.select(3, 1)).abs() * presence;
    return (crossEntropy(output.logits, presence) + offsetWeight * timing).sum();
}

at::Tensor crossEntropy(const at::Tensor& logits, const at::Tensor& probabilities) {
    return at::binary_cross_entropy_with_logits(logits, probabilities, {}, {}, at::Reduction::None);
}

} // namespace flamlab
