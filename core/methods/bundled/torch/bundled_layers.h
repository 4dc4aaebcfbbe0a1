#pragma once

#include "core/methods/torch/architecture.h"

// The pieces that the bundled network and its heads are made of. Tensors are batch × frames × channels.

namespace flamlab::bundled {

/// Drops `reach` frames at each end, looking `shift` frames ahead.
at::Tensor trim(const at::Tensor& frames, FrameCount reach, FrameCount shift = 0);
/// Drops as many frames at each end as leaves `count`.
at::Tensor middle(const at::Tensor& frames, FrameCount count, FrameCount shift = 0);

/// A layer whose weight has one or more taps, `gap` frames apart.
at::Tensor dense(const Weights& weights, const std::string& name, const at::Tensor& input, FrameCount gap = 2);
at::Tensor normalised(const at::Tensor& hidden);

enum class Ends { Trimmed, Padded };

/// One residual block for each dilation, with the weights `stage`0, `stage`1 and so on.
at::Tensor blocks(const Weights& weights, const std::string& stage, std::span<const int> dilations, at::Tensor hidden,
                  Ends ends = Ends::Trimmed);

/// Collects the weights of layers.
struct Layout {
    std::vector<WeightSpec> specs;

    void addLayer(const std::string& name, std::vector<std::int64_t> shape, double gain, double bias = 0,
                  bool trained = true);
    void addBlocks(const std::string& stage, std::size_t count, std::int64_t width);
};

} // namespace flamlab::bundled
