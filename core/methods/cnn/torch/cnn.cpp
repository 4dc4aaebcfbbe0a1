#include "core/corpus/excerpts.h"
#include "core/methods/cnn/cnn_method.h"
#include "core/methods/torch/learner.h"
#include "core/methods/torch/noise.h"
#include "core/methods/torch/optimiser.h"

#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/stack.h>

// The network of Jacques & Roebel, one for each drum. The paper applies it to one patch of frames at a time. Here every
// layer, dense ones too, is a convolution along time, so neighbouring patches share their work and give the same
// values.

namespace flamlab {
namespace {

std::string weightName(int drum, std::size_t layer, const char* part) {
    return "drum" + std::to_string(drum) + ".layer" + std::to_string(layer) + '.' + part;
}

at::Tensor convolve(const Layer& layer, const at::Tensor& values, const at::Tensor& filters, const at::Tensor& bias) {
    return at::conv2d(values, filters, bias, at::IntArrayRef{1, 1}, at::IntArrayRef{0, 0},
                      at::IntArrayRef{layer.dilation, 1});
}

/// Values are batch × channels × frames × bands. Channels stay last in memory, which makes the kernels much faster.
at::Tensor applyAlongTime(const Layer& layer, const at::Tensor& values, const at::Tensor& weight,
                          const at::Tensor& bias) {
    if (layer.kind == Layer::Kind::Convolution) {
        return convolve(layer, values, weight.permute({0, 3, 1, 2}), bias);
    }
    // The kernels work along the last axis, so time goes there, and the bands join the channels.
    const auto asRow = [](const at::Tensor& tensor) { return tensor.flatten(2).unsqueeze(1).permute({0, 3, 1, 2}); };
    return at::conv2d(asRow(values.permute({0, 2, 3, 1})), asRow(weight), bias, at::IntArrayRef{1, 1},
                      at::IntArrayRef{0, 0}, at::IntArrayRef{1, layer.dilation})
        .transpose(2, 3);
}

/// The usual way to write the paper's network: LibTorch's default layout, and a matrix product for a dense layer.
at::Tensor applyToPatches(const Layer& layer, const at::Tensor& values, const at::Tensor& weight,
                          const at::Tensor& bias) {
    const at::Tensor filters = weight.permute({0, 3, 1, 2}).contiguous();
    if (layer.kind == Layer::Kind::Convolution) {
        return convolve(layer, values.contiguous(), filters, bias);
    }
    const at::Tensor inputs = values.slice(2, 0, layer.frames * layer.dilation, layer.dilation).flatten(1);
    return at::linear(inputs, filters.flatten(1), bias).view({-1, layer.outputs, 1, 1});
}

class Cnn final : public Architecture {
public:
    explicit Cnn(const NetworkInfo& info)
        : m_settings(settingsFrom<CnnSettings>(info.settings)), m_drums(static_cast<int>(info.drums.size())) {}

    [[nodiscard]] const CnnSettings& settings() const { return m_settings; }
    [[nodiscard]] bool isLinear() const { return m_settings.output == CnnSettings::OutputUnit::Linear; }
    [[nodiscard]] FrameCount contextFrames() const override { return m_settings.contextFrames; }

    [[nodiscard]] std::vector<WeightSpec> layout() const override {
        std::vector<WeightSpec> specs{{"input.mean", {mcmsBands, mcmsWindows}, 0, 0, false},
                                      {"input.deviation", {mcmsBands, mcmsWindows}, 0, 1, false}};
        for (int drum = 0; drum < m_drums; ++drum) {
            for (std::size_t index = 0; index < m_settings.layers.size(); ++index) {
                const Layer& layer = m_settings.layers[index];
                if (layer.kind == Layer::Kind::MaxPooling) {
                    continue;
                }
                const bool last = index + 1 == m_settings.layers.size();
                const double spread = std::sqrt((last ? 0.1 : 3.0) / (layer.frames * layer.bands * layer.inputs));
                // Hits are rare, so the output starts low.
                const double bias = last && !isLinear() ? -3 : 0;
                specs.push_back({weightName(drum, index, "weight"),
                                 {layer.outputs, layer.frames, layer.bands, layer.inputs},
                                 spread,
                                 0,
                                 true,
                                 drum});
                specs.push_back({weightName(drum, index, "bias"), {layer.outputs}, 0, bias, true, drum});
            }
        }
        return specs;
    }

    /// Before the start, the first frame fades as an attack does through each window. Repeating it would hide a hit
    /// at the first sample, and digital silence is unlike anything in real recordings.
    [[nodiscard]] at::Tensor pad(const at::Tensor& features, FrameCount before, FrameCount after) const override {
        constexpr std::array<double, mcmsWindows> windowFrames{2.3, 4.6, 9.3};
        constexpr double backgroundGain = 0.02;
        std::vector<float> fade((before + features.size(1) + after) * mcmsWindows);
        for (FrameCount frame = 0; frame < before; ++frame) {
            for (int window = 0; window < mcmsWindows; ++window) {
                const double phase = std::min(0.5, static_cast<double>(before - frame) / windowFrames[window]);
                const double gain = std::pow(std::cos(std::numbers::pi * phase), 2);
                fade[frame * mcmsWindows + window] = static_cast<float>(std::log(std::max(gain, backgroundGain)));
            }
        }
        const at::Tensor faded =
            Architecture::pad(features, before, after) + toTensor(fade, {-1, 1, mcmsWindows}, features.device());
        return faded.clamp_min(std::log(mcmsFloor));
    }

    [[nodiscard]] Output forward(const Weights& weights, const at::Tensor& features) const override {
        const at::Tensor input = standardised(weights, features);
        std::vector<at::Tensor> outputs;
        outputs.reserve(m_drums);
        for (int drum = 0; drum < m_drums; ++drum) {
            outputs.push_back(outputUnit(weights, drum, input, nullptr));
        }
        const at::Tensor units = at::stack(outputs, 2);
        // A linear unit gives the probability itself. Its gradient is kept where the logit saturates, for saliency.
        return {isLinear() ? units + (units.logit(1e-6) - units).detach() : units, {}};
    }

    [[nodiscard]] static at::Tensor standardised(const Weights& weights, const at::Tensor& features) {
        return (features - weights.at("input.mean")) / weights.at("input.deviation");
    }

    /// One drum's last unit before any sigmoid, batch × frames. `noise` is for dropout, and null outside training.
    [[nodiscard]] at::Tensor outputUnit(const Weights& weights, int drum, const at::Tensor& input, Noise* noise) const {
        const bool patches = m_settings.patchByPatch && noise != nullptr;
        at::Tensor values = input.permute({0, 3, 1, 2});
        for (std::size_t index = 0; index < m_settings.layers.size(); ++index) {
            const Layer& layer = m_settings.layers[index];
            if (layer.kind == Layer::Kind::MaxPooling) {
                values =
                    at::max_pool2d(values, {layer.frames, layer.bands}, {1, layer.bands}, {0, 0}, {layer.dilation, 1});
                continue;
            }
            if (index > 0) {
                values = values.relu(); // After the pooling, with which it commutes, there is less of it.
            }
            if (noise != nullptr && index > 0 && m_settings.layers[index - 1].kind == Layer::Kind::Dense) {
                values = noise->dropout(values, m_settings.dropout);
            }
            const at::Tensor& weight = weights.at(weightName(drum, index, "weight"));
            const at::Tensor& bias = weights.at(weightName(drum, index, "bias"));
            values = (patches ? applyToPatches : applyAlongTime)(layer, values, weight, bias);
        }
        // Pooling in time may leave a patch's last frames unused, which gives surplus outputs here.
        return values.flatten(1).narrow(1, 0, input.size(1) - 2 * contextFrames());
    }

private:
    CnnSettings m_settings;
    int m_drums;
};

class CnnLearner final : public Learner {
public:
    CnnLearner(const TrainingSetup& setup, const Cnn& cnn, Weights initial)
        : m_setup(setup), m_cnn(cnn), m_settings(cnn.settings()), m_weights(std::move(initial)), m_adam(m_weights, {}) {
        if (m_setup.startingWeights.empty()) {
            measureInput();
        }
    }

    StepResult step(const StepRequest& request) override {
        const auto drums = static_cast<std::size_t>(m_setup.info.drums.size());
        Random random(m_setup.seed, request.step);
        std::vector<Batch> batches;
        for (std::size_t drum = 0; drum < drums; ++drum) {
            const bool own = drum == 0 || m_setup.excerpts->differsByDrum();
            batches.push_back(own ? drawBatch(request.step, static_cast<int>(drum), random) : batches.front());
        }
        // Two shards for each drum keep an even number of cores equally busy.
        const int parts = computeDevice().is_cpu() ? std::min(2, m_settings.excerpts) : 1;
        const FrameCount frames = m_settings.excerpts * m_settings.excerptFrames;
        const std::uint64_t seed = random.bits();
        const Gradients gradients = gradientsOf(m_weights, drums * parts, [&](std::size_t shard) {
            const auto drum = static_cast<int>(shard / parts);
            const auto share = [&](const at::Tensor& all) { return all.tensor_split(parts)[shard % parts]; };
            Noise noise(seed + shard);
            const at::Tensor loss = summedLoss(drum, share(batches[drum].input), share(batches[drum].hits), noise);
            return loss / static_cast<double>(frames);
        });
        m_adam.update(gradients, m_settings.rate * cosineSchedule(request.fraction, 0), request.step);
        return {.loss = gradients.loss / static_cast<double>(drums), .frames = frames};
    }

    [[nodiscard]] Weights weights() const override { return m_weights; }

    [[nodiscard]] Weights state() const override {
        Weights state = m_weights;
        addState(state, "adam.", m_adam.state());
        return state;
    }

private:
    /// Both include the context.
    struct Batch {
        at::Tensor input;
        at::Tensor hits;
    };

    [[nodiscard]] Batch drawBatch(qint64 step, int drum, Random& random) const {
        const int count = m_settings.excerpts;
        const FrameCount frames = m_settings.excerptFrames + 2 * m_cnn.contextFrames();
        Excerpts drawn = m_setup.excerpts->draw({step, count, frames, drum});
        const auto each = [count](std::span<float> all) { return all | std::views::chunk(std::ssize(all) / count); };
        std::vector<Excerpt> excerpts;
        for (const auto [ownFeatures, ownHits] : std::views::zip(each(drawn.features), each(drawn.hits))) {
            excerpts.push_back({ownFeatures, ownHits});
        }
        vary(excerpts, m_settings.variation, random);
        const at::Tensor features = toTensor(drawn.features, {count, frames, mcmsBands, mcmsWindows}, computeDevice());
        return {Cnn::standardised(m_weights, features), toTensor(drawn.hits, {count, frames, -1}, computeDevice())};
    }

    /// The targets are fuzzy, as in Schlüter & Böck: a hit's two neighbours count as hits, at a quarter of the weight.
    at::Tensor summedLoss(int drum, at::Tensor input, const at::Tensor& hits, Noise& noise) const {
        const FrameCount context = m_cnn.contextFrames();
        const auto shifted = [&](int frames) {
            return hits.select(2, drum).narrow(1, context + frames, m_settings.excerptFrames);
        };
        const at::Tensor targets = shifted(0).maximum(shifted(-1)).maximum(shifted(1));
        const at::Tensor emphasis = (targets - shifted(0)) * -0.75 + 1;
        if (m_settings.inputNoise > 0) {
            input = input.add(noise.normalLike(input), m_settings.inputNoise);
        }
        if (m_settings.patchByPatch) {
            input = input.unfold(1, 2 * context + 1, 1).flatten(0, 1).permute({0, 3, 1, 2}).contiguous();
        }
        const at::Tensor units = m_cnn.outputUnit(m_weights, drum, input, &noise).reshape_as(targets);
        if (m_cnn.isLinear()) {
            return ((units - targets).square() * emphasis).sum();
        }
        return at::binary_cross_entropy_with_logits(units, targets, emphasis, {}, at::Reduction::Sum);
    }

    /// Each band's mean and deviation, from frames spread evenly over the training clips.
    void measureInput() {
        constexpr FrameCount wantedFrames = 20000;
        FrameCount allFrames = 0;
        for (const Clip& clip : m_setup.clips) {
            allFrames += clip.features.frames();
        }
        std::vector<float> values;
        const FrameCount stride = 1 + allFrames / wantedFrames;
        constexpr int width = mcmsBands * mcmsWindows;
        for (const Clip& clip : m_setup.clips) {
            for (FrameCount frame = 0; frame < clip.features.frames(); frame += stride) {
                values.resize(values.size() + width);
                clip.features.copyFrames(frame, std::span(values).last(width));
            }
        }
        const at::Tensor frames = toTensor(values, {-1, mcmsBands, mcmsWindows}, computeDevice());
        const at::Tensor& mean = m_weights.at("input.mean").copy_(frames.mean(0));
        // A band that is empty in training, above a low Nyquist frequency, must not explode on other recordings.
        m_weights.at("input.deviation").copy_((frames - mean).square().mean(0).sqrt().clamp_min(1));
    }

    const TrainingSetup& m_setup;
    const Cnn& m_cnn;
    const CnnSettings& m_settings;
    Weights m_weights;
    Adam m_adam;
};

const TorchRegistration<Cnn, CnnLearner> cnnRegistration(cnnMethod);

} // namespace
} // namespace flamlab
