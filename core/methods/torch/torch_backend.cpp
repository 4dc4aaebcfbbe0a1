#include "core/base/error.h"
#include "core/methods/torch/learner.h"

#include <ATen/Context.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/linspace.h>
#include <c10/core/GradMode.h>
#include <cstring>
#include <torch/csrc/autograd/autograd.h>

namespace flamlab {
namespace {

/// LibTorch's own messages end in a long stack trace.
template <typename Action>
auto withTorch(const Action& action) {
    prepareThread();
    try {
        return action();
    } catch (const c10::Error& error) {
        throw Error(Text::tr("LibTorch failed: %1").arg(QString::fromUtf8(error.what_without_backtrace())));
    }
}

/// Throws Error for an unknown method, or for features or settings that it cannot use.
std::unique_ptr<Architecture> makeArchitecture(const NetworkInfo& info) {
    const auto found = torchMethods().find(info.method);
    if (found == torchMethods().end()) {
        throw Error(Text::tr("This version of Flamlab does not know the method “%1”.").arg(info.method.left(40)));
    }
    if (info.features != found->second.method->features) {
        throw Error(Text::tr("The method “%1” needs other features.").arg(info.method));
    }
    return found->second.makeArchitecture(info);
}

class TorchRunner final : public Runner {
public:
    explicit TorchRunner(const NetworkData& data)
        : m_architecture(makeArchitecture(data.info)), m_kind(data.info.features) {
        for (const WeightSpec& spec : m_architecture->layout()) {
            const auto found = data.weights.find(spec.name);
            if (found == data.weights.end() || found->second.shape != spec.shape) {
                throw Error(Text::tr("The weight “%1” is missing or does not fit the architecture.")
                                .arg(QString::fromStdString(spec.name)));
            }
            m_weights[spec.name] = toTensor(found->second.values, spec.shape, computeDevice());
        }
    }

    [[nodiscard]] FrameCount contextFrames() const override { return m_architecture->contextFrames(); }
    [[nodiscard]] FrameCount chunkFrames() const override {
        return m_architecture->chunkFrames() * (usesCores() ? 1 : 8);
    }
    [[nodiscard]] bool usesCores() const override { return computeDevice().is_cpu(); }

    [[nodiscard]] ChunkResult run(const Chunk& chunk) const override {
        return withTorch([&] {
            const c10::NoGradGuard noGradients;
            const Output output = forward(framesOf(chunk), chunk);
            ChunkResult result{toArray(output.logits.sigmoid().nan_to_num()).values, {}};
            if (output.offsetFrames.defined()) {
                result.offsetFrames = toArray(output.offsetFrames.nan_to_num().clamp(-2, 2)).values;
            }
            if (output.details.defined()) {
                const at::Tensor details = output.details.nan_to_num().cpu().contiguous();
                result.details.resize(details.size(1));
                std::memcpy(result.details.data(), details.data_ptr(), std::span(result.details).size_bytes());
            }
            return result;
        });
    }

    [[nodiscard]] std::vector<float> stemShares(const Chunk& chunk) const override {
        return withTorch([&] {
            const c10::NoGradGuard noGradients;
            return toArray(m_architecture->stemShares(m_weights, padded(framesOf(chunk), chunk)).nan_to_num()).values;
        });
    }

    [[nodiscard]] std::vector<float> beats(std::span<const float> pulse) const override {
        return withTorch([&] {
            const c10::NoGradGuard noGradients;
            const at::Tensor frames = toTensor(pulse, {1, -1, FrameDetails::pulseCount}, computeDevice());
            return toArray(m_architecture->beatLogits(m_weights, frames).sigmoid().nan_to_num()).values;
        });
    }

    /// Integrated gradients (Sundararajan, Taly & Yan 2017), from a background of each band's quietest value.
    [[nodiscard]] std::vector<float> contributions(const Chunk& chunk, int drum) const override {
        return withTorch([&] {
            constexpr int points = 12;
            const at::Tensor frames = framesOf(chunk);
            const at::Tensor background = frames.amin(1, true);
            const at::Tensor way = at::linspace(0.5 / points, 1 - 0.5 / points, points, frames.options());
            const at::Tensor path = (background + way.view({-1, 1, 1, 1}) * (frames - background)).requires_grad_();
            const at::Tensor slopes =
                torch::autograd::grad({forward(path, chunk).logits.select(2, drum).sum()}, {path})[0];
            return toArray((slopes.mean(0) * (frames - background)).nan_to_num()).values;
        });
    }

private:
    [[nodiscard]] at::Tensor framesOf(const Chunk& chunk) const {
        return toTensor(chunk.values, {1, -1, bandCount(m_kind), windowCount(m_kind)}, computeDevice());
    }

    [[nodiscard]] at::Tensor padded(const at::Tensor& frames, const Chunk& chunk) const {
        const bool whole = chunk.missingBefore == 0 && chunk.missingAfter == 0;
        return whole ? frames : m_architecture->pad(frames, chunk.missingBefore, chunk.missingAfter);
    }

    [[nodiscard]] Output forward(const at::Tensor& frames, const Chunk& chunk) const {
        return m_architecture->forward(m_weights, padded(frames, chunk));
    }

    std::unique_ptr<Architecture> m_architecture;
    FeatureKind m_kind;
    Weights m_weights;
};

class TorchSession final : public TrainingSession {
public:
    explicit TorchSession(const TrainingSetup& setup)
        : m_architecture(makeArchitecture(setup.info)), m_layout(m_architecture->layout()), m_seed(setup.seed) {
        constexpr std::uint64_t weightStream = std::uint64_t{1} << 63U;
        Random random(setup.seed, weightStream);
        at::manual_seed(random.bits());
        const Weights initial = makeWeights(m_layout, random, computeDevice(), setup.startingWeights);
        m_learner = torchMethods().at(setup.info.method).makeLearner(setup, *m_architecture, initial);
    }

    StepResult step(const StepRequest& request) override {
        return withTorch([&] {
            at::manual_seed(Random(m_seed, request.step).bits());
            return m_learner->step(request);
        });
    }

    [[nodiscard]] Arrays weights() const override {
        return withTorch([&] { return toArrays(m_learner->weights()); });
    }

    [[nodiscard]] std::optional<int> drumOf(const std::string& weight) const override {
        const auto spec = std::ranges::find(m_layout, weight, &WeightSpec::name);
        return spec == m_layout.end() ? std::nullopt : spec->drum;
    }

    [[nodiscard]] Arrays state() override {
        return withTorch([&] { return toArrays(m_learner->state()); });
    }

    void restore(const Arrays& state) override {
        withTorch([&] {
            const c10::NoGradGuard noGradients;
            for (const auto& [name, tensor] : m_learner->state()) {
                const auto found = state.find(name);
                if (found == state.end() || found->second.shape != tensor.sizes().vec()) {
                    throw Error(Text::tr("The checkpoint does not fit this run's network."));
                }
                tensor.copy_(toTensor(found->second.values, found->second.shape, tensor.device()));
            }
        });
    }

private:
    std::unique_ptr<Architecture> m_architecture;
    std::vector<WeightSpec> m_layout;
    std::uint64_t m_seed;
    std::unique_ptr<Learner> m_learner;
};

class TorchBackend final : public Backend {
public:
    [[nodiscard]] QString device() const override { return computeDevice().is_cpu() ? "cpu" : "cuda"; }

    [[nodiscard]] std::unique_ptr<Runner> makeRunner(const NetworkData& data) const override {
        return withTorch([&] { return std::make_unique<TorchRunner>(data); });
    }

    [[nodiscard]] std::unique_ptr<TrainingSession> makeSession(const TrainingSetup& setup) const override {
        return withTorch([&] { return std::make_unique<TorchSession>(setup); });
    }

    [[nodiscard]] Arrays adapt(const AdaptRequest& request, const Task& task) const override {
        return withTorch([&] { return makeArchitecture(request.info)->adapt(request, task); });
    }
};

} // namespace

std::map<QString, TorchMethod>& torchMethods() {
    static std::map<QString, TorchMethod> byName;
    return byName;
}

} // namespace flamlab

extern "C" Q_DECL_EXPORT const flamlab::Backend* flamlabBackend() {
    static const flamlab::TorchBackend instance;
    return &instance;
}
