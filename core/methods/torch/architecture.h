#pragma once

#include "core/base/random.h"
#include "core/methods/backend.h"

#include <ATen/core/Tensor.h>
#include <memory>
#include <optional>

// Networks are functions of named tensors and use no torch::nn modules. Copying, averaging, growing and saving one is
// then a loop over a map, and a file needs only the <ATen/ops/…> headers that it calls, which compile far faster.

namespace flamlab {

using Weights = std::map<std::string, at::Tensor>;

/// One weight, and the uniform distribution that it starts from.
struct WeightSpec {
    std::string name;
    std::vector<std::int64_t> shape;
    /// Values start within this distance of `centre`.
    double spread = 0;
    double centre = 0;
    /// False for a constant, such as a band's mean, which gets no gradient.
    bool trained = true;
    /// Set where only this drum's output depends on the weight. Early stopping then chooses each drum's best step.
    std::optional<int> drum;
};

struct Output {
    /// Batch × frames × drums, like the offsets.
    at::Tensor logits;
    /// Where the hit lies relative to the frame's centre. Undefined for an architecture without that estimate.
    at::Tensor offsetFrames;
    /// Batch × frames × the floats of FrameDetails, where the network hears the whole part.
    at::Tensor details;
};

/// The form of a network, built from a NetworkInfo. It is immutable, and used from several threads at once.
class Architecture {
public:
    virtual ~Architecture() = default;

    /// Files are checked against this before anything is allocated.
    [[nodiscard]] virtual std::vector<WeightSpec> layout() const = 0;
    /// How many frames to either side of a frame its output depends on.
    [[nodiscard]] virtual FrameCount contextFrames() const = 0;
    /// How many frames one core transcribes at a time.
    [[nodiscard]] virtual FrameCount chunkFrames() const { return std::max<FrameCount>(512, 8 * contextFrames()); }
    /// Supplies the context beyond a recording's ends, along dimension 1. By default the end frames repeat.
    [[nodiscard]] virtual at::Tensor pad(const at::Tensor& features, FrameCount before, FrameCount after) const;
    /// From raw float32 features, batch × (context + frames + context) × bands × windows, to the middle frames' output.
    [[nodiscard]] virtual Output forward(const Weights& weights, const at::Tensor& features) const = 0;
    // These two are asked only of a network that hears the whole part, and give what Runner describes.
    [[nodiscard]] virtual at::Tensor stemShares(const Weights& /*weights*/, const at::Tensor& /*features*/) const {
        return {};
    }
    [[nodiscard]] virtual at::Tensor beatLogits(const Weights& /*weights*/, const at::Tensor& /*pulse*/) const {
        return {};
    }
    /// Weights tuned to corrections, where Method::adapts. This architecture was made from the request's info.
    [[nodiscard]] virtual Arrays adapt(const AdaptRequest& request, const Task& task) const;
};

/// CUDA where LibTorch has it and finds a card, or else the CPU.
at::Device computeDevice();
/// The type to train in: bfloat16 on a card that has it, and on the CPU where that is asked for; else float32.
at::ScalarType trainingPrecision(bool bfloat16OnCpu);
/// Call on any thread before it uses LibTorch. Every operation then runs on its caller's core alone: work is shared
/// out by chunks and shards, which scales better on small networks and gives one result for any number of cores.
void prepareThread();

/// Fresh weights on the device; the trained ones require gradients. Values in `start` take the place of random ones,
/// filling the first part of a weight that has grown along any dimension.
Weights makeWeights(const std::vector<WeightSpec>& layout, Random& random, at::Device device, const Arrays& start = {});

/// The elementwise maximum, which LibTorch's own is several times slower to differentiate.
at::Tensor larger(const at::Tensor& one, const at::Tensor& other);

/// A copy on the device.
at::Tensor toTensor(std::span<const float> values, at::IntArrayRef shape, at::Device device);
Array toArray(const at::Tensor& tensor);
Arrays toArrays(const Weights& weights);
/// Adds tensors to a learner's state under a prefix.
void addState(Weights& state, const std::string& prefix, const Weights& tensors);

} // namespace flamlab
