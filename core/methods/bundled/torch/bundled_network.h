#pragma once

#include "core/methods/bundled/bundled_method.h"
#include "core/methods/bundled/torch/part_heads.h"

namespace flamlab {

/// The bundled model's architecture. A stem of three convolutions over time and frequency describes each frame;
/// residual convolutions over time then weigh it against its neighbours and against the seconds around it.
/// The level of a recording makes no difference to it.
class BundledNetwork final : public Architecture {
public:
    explicit BundledNetwork(const NetworkInfo& info);

    [[nodiscard]] const BundledSettings& settings() const { return m_settings; }

    [[nodiscard]] std::vector<WeightSpec> layout() const override;
    [[nodiscard]] FrameCount contextFrames() const override;
    [[nodiscard]] FrameCount chunkFrames() const override { return 3072; }
    /// With silence, so that a hit at the very start is an onset like any other.
    [[nodiscard]] at::Tensor pad(const at::Tensor& features, FrameCount before, FrameCount after) const override;
    /// Computes in the weights' type.
    [[nodiscard]] Output forward(const Weights& weights, const at::Tensor& features) const override;
    [[nodiscard]] at::Tensor stemShares(const Weights& weights, const at::Tensor& features) const override;
    [[nodiscard]] at::Tensor beatLogits(const Weights& weights, const at::Tensor& pulse) const override;
    [[nodiscard]] Arrays adapt(const AdaptRequest& request, const Task& task) const override;

    [[nodiscard]] static bundled::Trunk trunkOf(const Weights& weights, const at::Tensor& features);
    [[nodiscard]] static Output hitsOf(const Weights& weights, const at::Tensor& hidden);

    // The hits in two stages, of which adaptation runs the first only once.

    /// Batch × frames × width, which still includes the later stage's context.
    [[nodiscard]] static at::Tensor describe(const Weights& weights, const at::Tensor& features);
    [[nodiscard]] static Output decide(const Weights& weights, const at::Tensor& described);

private:
    std::int64_t m_drums;
    BundledSettings m_settings;
};

/// What the network should say about one drum in one frame.
struct FrameTarget {
    /// 1 for the frame nearest to a hit, falling to 0 a frame further out.
    float presence = 0;
    float offsetFrames = 0;

    static FrameTarget at(float offsetFrames) {
        return {std::clamp(1.5F - std::abs(offsetFrames), 0.0F, 1.0F), offsetFrames};
    }
};

/// Marks a hit, at a position in frames, among `frames` targets that lie `stride` apart.
void markHit(FrameTarget* targets, FrameCount frames, std::size_t stride, double position);

/// Targets as a tensor of the given batch × frames × drums, with a last dimension for their two fields.
at::Tensor targetTensor(std::span<const FrameTarget> targets, std::int64_t batch, std::int64_t drums,
                        at::Device device);

/// Of presence and timing against such targets, summed over all.
at::Tensor hitLoss(const Output& output, const at::Tensor& targets);

/// Cross-entropy of logits against probabilities, for each element.
at::Tensor crossEntropy(const at::Tensor& logits, const at::Tensor& probabilities);

} // namespace flamlab
