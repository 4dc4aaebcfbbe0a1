#include "core/methods/pvt/torch/transcriber.h"

#include "core/methods/torch/noise.h"

#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/lstm.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>
#include <c10/core/GradMode.h>
#include <torch/version.h>

namespace flamlab {
namespace {

constexpr std::int64_t patchReach = 5;
constexpr std::int64_t firstFilters = 32;
constexpr std::int64_t secondFilters = 64;
/// Two rows and ten bands of each second filter are left of a patch.
constexpr std::int64_t patchValues = 2 * 10 * secondFilters;
constexpr std::int64_t attentionReach = 3;
constexpr std::int64_t attentionOffsets = 2 * attentionReach + 1;
constexpr std::array lstmDirections{"forward.", "backward."};
constexpr std::array lstmParts{"input", "hidden", "inputBias", "hiddenBias"};

/// Batch × frames × bands to batch × frames × patchValues.
///
/// Each frame's patch of 11 rows is convolved with zeros around it, and pooled in rows of 3, 3, 3 and 2. Only its first
/// and last rows see those zeros. So the first convolution runs once over the whole excerpt, in three forms (whole,
/// without its upper taps, without its lower taps), and each patch is put together from them.
at::Tensor patchFeatures(const Weights& weights, const at::Tensor& excerpts) {
    const std::int64_t frames = excerpts.size(1);
    const at::Tensor& kernel = weights.at("first.weight");
    const at::Tensor forms = at::cat({kernel, at::constant_pad_nd(kernel.narrow(1, 1, 2), {0, 0, 0, 0, 1, 0}),
                                      at::constant_pad_nd(kernel.narrow(1, 0, 2), {0, 0, 0, 0, 0, 1})});
    // With one input channel, a product with each value's 3 × 3 neighbours is the fastest convolution.
    const at::Tensor padded = at::constant_pad_nd(excerpts, {1, 1, patchReach + 1, patchReach + 1});
    const at::Tensor convolved = at::linear(padded.unfold(1, 3, 1).unfold(2, 3, 1).flatten(3), forms.flatten(1));
    const at::Tensor pooled = at::max_pool2d(convolved.permute({0, 3, 1, 2}), {1, 3}).permute({0, 2, 3, 1});
    const std::vector<at::Tensor> byForm = (pooled + weights.at("first.bias").repeat({3})).relu().chunk(3, 3);
    const auto from = [](const at::Tensor& rows, std::int64_t first, std::int64_t count) {
        return rows.narrow(1, first, count);
    };
    const at::Tensor& whole = byForm[0];
    const at::Tensor pairs = larger(from(whole, 0, frames + 7), from(whole, 1, frames + 7));
    const at::Tensor triples = larger(from(pairs, 3, frames + 3), from(whole, 5, frames + 3));
    const at::Tensor patches =
        at::stack({larger(from(byForm[1], 0, frames), from(pairs, 1, frames)), from(triples, 0, frames),
                   from(triples, 3, frames), larger(from(whole, 9, frames), from(byForm[2], 10, frames))},
                  2);
    const at::Tensor second =
        at::conv2d(patches.flatten(0, 1).permute({0, 3, 1, 2}), weights.at("second.weight").permute({0, 3, 1, 2}),
                   weights.at("second.bias"), at::IntArrayRef{1, 1}, at::IntArrayRef{1, 1});
    return at::max_pool2d(second, {3, 3}, {3, 3}, {1, 1})
        .permute({0, 2, 3, 1})
        .relu()
        .reshape({-1, frames, patchValues});
}

/// cuDNN warns at every call that it has to gather the weights, which costs nothing at this size.
class IgnoredWarnings final : public c10::WarningHandler {
#if TORCH_VERSION_MAJOR >= 2
    void process(const c10::Warning& /*warning*/) override {}
    c10::WarningUtils::WarningHandlerGuard m_guard{this};
#else
    void process(const c10::SourceLocation& /*place*/, const std::string& /*text*/, bool /*verbatim*/) override {}
    c10::Warning::WarningHandlerGuard m_guard{this};
#endif
};

at::Tensor bidirectionalLstm(const Weights& weights, const std::string& layer, const at::Tensor& input) {
    std::vector<at::Tensor> parameters;
    for (const char* direction : lstmDirections) {
        for (const char* part : lstmParts) {
            parameters.push_back(weights.at(layer + direction + part));
        }
    }
    const at::Tensor start = at::zeros({2, input.size(0), parameters[1].size(1)}, input.options());
    const IgnoredWarnings ignored;
    return std::get<0>(
        at::lstm(input, {start, start}, parameters, true, 1, 0, c10::GradMode::is_enabled(), true, true));
}

/// Weighs the upper layer's seven nearest frames, for each feature by itself, by how they fit the lower layer's frame.
at::Tensor attend(const Weights& weights, const at::Tensor& lower, const at::Tensor& upper) {
    const at::Tensor around = at::constant_pad_nd(upper, {0, 0, attentionReach, attentionReach})
                                  .unfold(1, attentionOffsets, 1)
                                  .permute({3, 0, 1, 2})
                                  .flatten(1, 2);
    const at::Tensor pairs = at::cat({around, lower.flatten(0, 1).expand_as(around)}, 2);
    const at::Tensor scores = pairs.bmm(weights.at("attention.pair")).tanh().bmm(weights.at("attention.score"));
    return (scores.softmax(0) * around).sum(0).view_as(upper);
}

} // namespace

Transcriber::Transcriber(const NetworkInfo& info)
    : m_settings(settingsFrom<PvtSettings>(info.settings)), m_drums(info.drums.size()) {}

std::vector<WeightSpec> Transcriber::layout() const {
    const std::int64_t units = m_settings.hiddenUnits;
    const auto spread = [](std::int64_t inputs) { return std::sqrt(3.0 / static_cast<double>(inputs)); };
    std::vector<WeightSpec> specs{{"first.weight", {firstFilters, 3, 3, 1}, spread(9)},
                                  {"first.bias", {firstFilters}},
                                  {"second.weight", {secondFilters, 3, 3, firstFilters}, spread(9 * firstFilters)},
                                  {"second.bias", {secondFilters}},
                                  {"attention.pair", {attentionOffsets, 4 * units, 2 * units}, spread(4 * units)},
                                  {"attention.score", {attentionOffsets, 2 * units, 2 * units}, spread(2 * units)},
                                  {"output.weight", {m_drums, 2 * units}, spread(2 * units)},
                                  {"output.bias", {m_drums}, 0, -3}};
    for (const auto& [layer, inputs] :
         {std::pair<std::string, std::int64_t>{"lower.", patchValues}, {"upper.", 2 * units}}) {
        for (const char* direction : lstmDirections) {
            specs.push_back({layer + direction + lstmParts[0], {4 * units, inputs}, spread(inputs)});
            specs.push_back({layer + direction + lstmParts[1], {4 * units, units}, spread(3 * units)});
            specs.push_back({layer + direction + lstmParts[2], {4 * units}});
            specs.push_back({layer + direction + lstmParts[3], {4 * units}});
        }
    }
    return specs;
}

at::Tensor Transcriber::pad(const at::Tensor& features, FrameCount before, FrameCount after) const {
    return at::constant_pad_nd(features, {0, 0, 0, 0, before, after});
}

Output Transcriber::forward(const Weights& weights, const at::Tensor& features) const {
    return {logits(weights, features.squeeze(3), nullptr)
                .narrow(1, contextFrames(), features.size(1) - 2 * contextFrames()),
            {}};
}

at::Tensor Transcriber::logits(const Weights& weights, const at::Tensor& excerpts, Noise* noise) const {
    const auto dropout = [&](const at::Tensor& values) {
        return noise != nullptr ? noise->dropout(values, m_settings.dropout) : values;
    };
    const at::Tensor lower = dropout(bidirectionalLstm(weights, "lower.", dropout(patchFeatures(weights, excerpts))));
    const at::Tensor upper = dropout(bidirectionalLstm(weights, "upper.", lower));
    return at::linear(attend(weights, lower, upper), weights.at("output.weight"), weights.at("output.bias"));
}

at::Tensor peakPickingLoss(const at::Tensor& logits, const at::Tensor& targets, const PvtSettings& settings) {
    constexpr double neighbourWeight = 0.25;
    constexpr double tiny = 1e-6;
    const auto shifted = [](const at::Tensor& values, int frames) {
        return values.narrow(1, 1 + frames, values.size(1) - 2);
    };
    const at::Tensor entropy = at::binary_cross_entropy_with_logits(logits, targets, {}, {}, at::Reduction::None);
    const at::Tensor probability = logits.sigmoid();
    at::Tensor loss = shifted(entropy, 0);
    for (const int side : {-1, 1}) {
        const at::Tensor wanted = shifted(targets, 0) - shifted(targets, side);
        const at::Tensor given = shifted(probability, 0) - shifted(probability, side);
        switch (settings.loss) {
        case PvtSettings::Loss::CrossEntropy:
            break;
        case PvtSettings::Loss::Mi:
            loss = loss + neighbourWeight * shifted(entropy, side);
            break;
        case PvtSettings::Loss::Mmd:
            loss = loss + neighbourWeight * (wanted - given).square();
            break;
        case PvtSettings::Loss::Wmd:
            loss =
                loss - neighbourWeight * ((1 - settings.lossBalance) * wanted.abs() * (given.abs() + tiny).log() +
                                          settings.lossBalance * (1 - wanted.abs()) * (1 + tiny - given.abs()).log());
            break;
        }
    }
    return loss.sum(2).mean();
}

} // namespace flamlab
