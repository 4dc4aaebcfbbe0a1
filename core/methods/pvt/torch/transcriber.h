#pragma once

#include "core/methods/pvt/pvt_method.h"
#include "core/methods/torch/architecture.h"

namespace flamlab {

class Noise;

/// The transcriber of Southall et al., cnnSA3F5: two convolutions over each frame's patch, two bidirectional LSTM
/// layers, and soft attention over seven frames.
class Transcriber final : public Architecture {
public:
    explicit Transcriber(const NetworkInfo& info);

    [[nodiscard]] const PvtSettings& settings() const { return m_settings; }

    [[nodiscard]] std::vector<WeightSpec> layout() const override;
    /// An LSTM's memory has no end, but this one is trained on excerpts of twice this length.
    [[nodiscard]] FrameCount contextFrames() const override { return 50; }
    [[nodiscard]] at::Tensor pad(const at::Tensor& features, FrameCount before, FrameCount after) const override;
    [[nodiscard]] Output forward(const Weights& weights, const at::Tensor& features) const override;

    /// From excerpts, batch × frames × bands, with silence around them, to batch × frames × drums. `noise` is for
    /// dropout in training.
    [[nodiscard]] at::Tensor logits(const Weights& weights, const at::Tensor& excerpts, Noise* noise) const;

private:
    PvtSettings m_settings;
    std::int64_t m_drums;
};

/// A peak-picking loss of Southall et al., summed over the drums and averaged over all frames but the first and last.
/// Both tensors are batch × frames × drums.
at::Tensor peakPickingLoss(const at::Tensor& logits, const at::Tensor& targets, const PvtSettings& settings);

} // namespace flamlab
