#include "core/methods/torch/optimiser.h"

#include "core/base/parallel.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/_foreach_add.h>
#include <ATen/ops/_foreach_addcdiv.h>
#include <ATen/ops/_foreach_addcmul.h>
#include <ATen/ops/_foreach_mul.h>
#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/_foreach_sqrt.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros_like.h>
#include <c10/core/GradMode.h>
#include <torch/csrc/autograd/autograd.h>

namespace flamlab {

Gradients gradientsOf(const Weights& weights, std::size_t shards, const std::function<at::Tensor(std::size_t)>& loss) {
    std::vector<std::string> names;
    std::vector<at::Tensor> inputs;
    for (const auto& [name, weight] : weights) {
        if (weight.requires_grad()) {
            names.push_back(name);
            inputs.push_back(weight);
        }
    }
    std::vector<at::Tensor> losses(shards);
    std::vector<std::vector<at::Tensor>> byShard(shards);
    const auto runShard = [&](std::size_t shard) {
        prepareThread();
        const at::Tensor value = loss(shard);
        byShard[shard] = torch::autograd::grad({value}, inputs, {}, false, false, true);
        losses[shard] = value.detach();
    };
    if (inputs.front().is_cpu()) {
        parallelFor(shards, runShard);
    } else {
        for (std::size_t shard = 0; shard < shards; ++shard) {
            runShard(shard);
        }
    }
    Gradients gradients{{}, at::stack(losses).sum().item<double>()};
    for (const std::vector<at::Tensor>& ofShard : byShard) {
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (ofShard[index].defined()) {
                at::Tensor& sum = gradients.byWeight[names[index]];
                sum = sum.defined() ? sum + ofShard[index] : ofShard[index];
            }
        }
    }
    return gradients;
}

void clipNorm(Gradients& gradients, double limit) {
    std::vector<at::Tensor> tensors;
    tensors.reserve(gradients.byWeight.size());
    for (const auto& [name, gradient] : gradients.byWeight) {
        tensors.push_back(gradient);
    }
    if (const auto norm = at::stack(at::_foreach_norm(tensors)).norm().item<double>(); norm > limit) {
        // Not in place: autograd may hand out one tensor, or a broadcast view, as several gradients.
        const std::vector<at::Tensor> scaled = at::_foreach_mul(tensors, limit / norm);
        auto next = scaled.begin();
        for (auto& [name, gradient] : gradients.byWeight) {
            gradient = *next++;
        }
    }
}

Adam::Adam(const Weights& weights, Options options) : m_options(options) {
    for (const auto& [name, weight] : weights) {
        if (weight.requires_grad()) {
            m_weights[name] = weight;
            m_mean[name] = at::zeros_like(weight);
            m_square[name] = at::zeros_like(weight);
        }
    }
}

void Adam::update(const Gradients& gradients, double rate, qint64 step) {
    constexpr double epsilon = 1e-8;
    const c10::NoGradGuard noGradients;
    std::vector<at::Tensor> weights;
    std::vector<at::Tensor> decaying;
    std::vector<at::Tensor> slopes;
    std::vector<at::Tensor> means;
    std::vector<at::Tensor> squares;
    for (const auto& [name, gradient] : gradients.byWeight) {
        const at::Tensor& weight = weights.emplace_back(m_weights.at(name));
        slopes.push_back(gradient.contiguous(weight.suggest_memory_format()));
        means.push_back(m_mean.at(name));
        squares.push_back(m_square.at(name));
        if (m_options.weightDecay > 0 && weight.dim() >= 2) {
            decaying.push_back(weight);
        }
    }
    if (!decaying.empty()) {
        at::_foreach_mul_(decaying, 1 - rate * m_options.weightDecay);
    }
    at::_foreach_mul_(means, m_options.beta1);
    at::_foreach_add_(means, slopes, 1 - m_options.beta1);
    at::_foreach_mul_(squares, m_options.beta2);
    at::_foreach_addcmul_(squares, slopes, slopes, 1 - m_options.beta2);
    const auto updates = static_cast<double>(step + 1);
    const double meanBias = 1 - std::pow(m_options.beta1, updates);
    const double rootBias = std::sqrt(1 - std::pow(m_options.beta2, updates));
    const std::vector<at::Tensor> roots = at::_foreach_sqrt(squares);
    at::_foreach_add_(roots, epsilon * rootBias);
    at::_foreach_addcdiv_(weights, means, roots, -rate * rootBias / meanBias);
}

Weights Adam::state() const {
    Weights moments;
    addState(moments, "mean.", m_mean);
    addState(moments, "square.", m_square);
    return moments;
}

double cosineSchedule(double fraction, double warmUp) {
    if (fraction < warmUp) {
        return fraction / warmUp;
    }
    return 0.5 + 0.5 * std::cos(std::numbers::pi * (fraction - warmUp) / (1 - warmUp));
}

} // namespace flamlab
