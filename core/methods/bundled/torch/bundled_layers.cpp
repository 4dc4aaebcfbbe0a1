#include "core/methods/bundled/torch/bundled_layers.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/layer_norm.h>
#include <numeric>

namespace flamlab::bundled {

at::Tensor trim(const at::Tensor& frames, FrameCount reach, FrameCount shift) {
    return frames.narrow(1, reach + shift, frames.size(1) - 2 * reach);
}

at::Tensor middle(const at::Tensor& frames, FrameCount count, FrameCount shift) {
    return trim(frames, (frames.size(1) - count) / 2, shift);
}

// Written as a dilated convolution because LibTorch hands those to oneDNN, which is quicker than the BLAS.
at::Tensor dense(const Weights& weights, const std::string& name, const at::Tensor& input, FrameCount gap) {
    const at::Tensor& weight = weights.at(name + ".weight");
    const at::Tensor kernel = weight.view({weight.size(0), 1, -1, input.size(2)}).permute({0, 3, 1, 2});
    const at::Tensor image = input.contiguous().unsqueeze(1).permute({0, 3, 1, 2});
    return at::conv2d(image, kernel, weights.at(name + ".bias"), 1, at::IntArrayRef{0, 0}, {1, gap})
        .permute({0, 2, 3, 1})
        .squeeze(1);
}

at::Tensor normalised(const at::Tensor& hidden) {
    return at::layer_norm(hidden, {hidden.size(2)});
}

at::Tensor blocks(const Weights& weights, const std::string& stage, std::span<const int> dilations, at::Tensor hidden,
                  Ends ends) {
    for (std::size_t index = 0; index < dilations.size(); ++index) {
        const std::string name = stage + std::to_string(index);
        const FrameCount gap = dilations[index];
        const at::Tensor input =
            ends == Ends::Padded ? at::constant_pad_nd(normalised(hidden), {0, 0, gap, gap}) : normalised(hidden);
        const at::Tensor change = dense(weights, name + ".out", dense(weights, name + ".in", input, gap).relu());
        hidden = middle(hidden, change.size(1)) + change;
    }
    return hidden;
}

void Layout::addLayer(const std::string& name, std::vector<std::int64_t> shape, double gain, double bias,
                      bool trained) {
    const double inputs = std::accumulate(shape.begin() + 1, shape.end(), 1.0, std::multiplies{});
    specs.push_back({name + ".bias", {shape.front()}, 0, bias, trained});
    specs.push_back({name + ".weight", std::move(shape), gain * std::sqrt(6 / inputs), 0, trained});
}

void Layout::addBlocks(const std::string& stage, std::size_t count, std::int64_t width) {
    for (std::size_t index = 0; index < count; ++index) {
        addLayer(stage + std::to_string(index) + ".in", {width, 3 * width}, 1);
        addLayer(stage + std::to_string(index) + ".out", {width, width}, 0.2);
    }
}

} // namespace flamlab::bundled
