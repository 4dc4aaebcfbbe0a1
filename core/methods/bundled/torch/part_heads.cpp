#include "core/methods/bundled/torch/part_heads.h"

#include "core/labels/drums.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/maximum.h>
#include <ATen/ops/minimum.h>

namespace flamlab::bundled {
namespace {

constexpr std::int64_t detailWidth = 64;
constexpr std::int64_t maskChannels = 16;
constexpr std::int64_t beatWidth = 64;
/// In steps of two frames, so that they reach 7.5 s to either side.
constexpr std::array beatDilations{1, 2, 4, 8, 16, 32, 64, 128, 3, 9, 27, 81, 1};

/// Bands × drums: 1 where the drum stands out.
const std::vector<float>& drumBands() {
    static const std::vector<float> bands = [] {
        const std::vector<double> edgesHz = bandEdgesHz(FeatureKind::Mcms);
        std::vector<float> inside;
        for (const double hz : std::span(edgesHz).subspan(1, mcmsBands)) {
            for (const QString& drum : standardDrums()) {
                inside.push_back(hz >= kindOf(drum).band.lowHz && hz <= kindOf(drum).band.highHz ? 1 : 0);
            }
        }
        return inside;
    }();
    return bands;
}

/// The floats of StrokeSound.
at::Tensor strokeSounds(const Weights& weights, const Trunk& trunk) {
    constexpr double quietest = 1e-5;
    const FrameCount frames = trunk.hidden.size(1);
    const at::Tensor traits = dense(weights, "traits", normalised(middle(trunk.near, frames).detach())).to(at::kFloat);
    const at::Tensor bands = toTensor(drumBands(), {mcmsBands, standardDrumCount}, traits.device());
    const at::Tensor levels =
        middle(trunk.levelled.magnitude, frames + 10).select(3, 0).matmul(bands).add_(quietest).log();
    const auto at = [&](FrameCount shift) { return middle(levels, frames, shift); };
    const at::Tensor after = at::maximum(at(1), at(2));
    return at::cat({traits / (traits.norm(2, 2, true) + 1e-6), after, after - at::minimum(at(-2), at(-4))}, 2);
}

at::Tensor convolved(const Weights& weights, const std::string& name, const at::Tensor& image, std::int64_t bandGap) {
    const at::Tensor& weight = weights.at(name + ".weight");
    return at::conv2d(image, weight.contiguous(at::MemoryFormat::ChannelsLast), weights.at(name + ".bias"), 1,
                      at::IntArrayRef{0, bandGap * (weight.size(3) / 2)}, {2, bandGap});
}

} // namespace

void addPartLayers(Layout& layout, std::int64_t width) {
    layout.addLayer("detail.in", {detailWidth, width}, 1);
    layout.addLayer("sideStick", {1, width}, 0.1, -5);
    layout.addLayer("detail.final", {1 + standardDrumCount + std::ssize(heardArticulations), detailWidth}, 0.05);
    layout.addLayer("pulse", {FrameDetails::pulseCount, width}, 0.7);
    // A random projection keeps the angles between strokes, in less memory.
    layout.addLayer("traits", {StrokeSound::traitCount, width}, 1, 0, false);

    layout.addLayer("beat.in", {beatWidth, 2Z * FrameDetails::pulseCount}, 0.7);
    layout.addBlocks("beat", beatDilations.size(), beatWidth);
    layout.addLayer("beat.final", {4, beatWidth}, 0.1, -3);

    layout.addLayer("mask.spread", {mcmsBands * maskChannels, width}, 0.5);
    layout.addLayer("mask.in", {maskChannels, inputChannels, 5, 3}, 0.7);
    layout.addLayer("mask0", {maskChannels, maskChannels, 1, 3}, 0.7);
    layout.addLayer("mask1", {maskChannels, maskChannels, 1, 3}, 0.7);
    layout.addLayer("mask.final", {stemCount, maskChannels, 1, 1}, 0.1);
}

at::Tensor detailsOf(const Weights& weights, const Trunk& trunk) {
    const at::Tensor& hidden = trunk.hidden;
    const at::Tensor own = dense(weights, "detail.final", dense(weights, "detail.in", hidden).relu()).to(at::kFloat);
    // A hit is about as loud as its drum's band, and the network tells how much of that is other sound.
    const at::Tensor sounds = strokeSounds(weights, trunk);
    return at::cat({dense(weights, "sideStick", hidden).to(at::kFloat), own.narrow(2, 0, 1),
                    own.narrow(2, 1, standardDrumCount) + membersOf(sounds, &StrokeSound::bandLevel),
                    own.slice(2, 1 + standardDrumCount), dense(weights, "pulse", hidden).to(at::kFloat), sounds},
                   2);
}

at::Tensor beatLogitsOf(const Weights& weights, const at::Tensor& pulse) {
    const std::int64_t batch = pulse.size(0);
    const FrameCount frames = pulse.size(1);
    const at::Tensor pairs = at::constant_pad_nd(pulse, {0, 0, 0, frames % 2})
                                 .to(weights.at("beat.in.weight").dtype())
                                 .reshape({batch, -1, 2 * pulse.size(2)});
    const at::Tensor hidden = blocks(weights, "beat", beatDilations, dense(weights, "beat.in", pairs), Ends::Padded);
    return dense(weights, "beat.final", normalised(hidden)).to(at::kFloat).reshape({batch, -1, 2}).narrow(1, 0, frames);
}

at::Tensor stemLogitsOf(const Weights& weights, const at::Tensor& input, const at::Tensor& hidden) {
    const at::Tensor spread =
        dense(weights, "mask.spread", hidden).reshape({hidden.size(0), -1, mcmsBands, maskChannels});
    const at::Tensor around = middle(input, hidden.size(1) + 8).to(hidden.dtype()).contiguous();
    at::Tensor image =
        (convolved(weights, "mask.in", around.permute({0, 3, 1, 2}), 1) + spread.permute({0, 3, 1, 2})).relu();
    image = image + convolved(weights, "mask0", image, 1).relu();
    image = image + convolved(weights, "mask1", image, 3).relu();
    return convolved(weights, "mask.final", image, 1).permute({0, 2, 3, 1}).to(at::kFloat);
}

} // namespace flamlab::bundled
