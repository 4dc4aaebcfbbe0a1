#pragma once

#include "core/methods/torch/architecture.h"

#include <functional>

namespace flamlab {

struct Gradients {
    /// For each weight that requires one and that the loss depends on.
    Weights byWeight;
    double loss = 0;
};

/// The sum of `loss(0)` to `loss(shards - 1)`, and its gradients. On the CPU the shards run on all cores, so they must
/// not draw from LibTorch's global generator unless there is only one.
Gradients gradientsOf(const Weights& weights, std::size_t shards, const std::function<at::Tensor(std::size_t)>& loss);

/// Scales the gradients down to a joint Euclidean norm of at most `limit`.
void clipNorm(Gradients& gradients, double limit);

/// Adam (Kingma & Ba 2015), with decoupled weight decay on weights of two or more dimensions.
class Adam {
public:
    struct Options {
        double beta1 = 0.9;
        double beta2 = 0.999;
        double weightDecay = 0;
    };

    /// Updates, in place, those of the weights that require gradients.
    Adam(const Weights& weights, Options options);

    /// `step` counts from 0.
    void update(const Gradients& gradients, double rate, qint64 step);
    /// The moments, for Learner::state().
    [[nodiscard]] Weights state() const;

private:
    Options m_options;
    Weights m_weights;
    Weights m_mean;
    Weights m_square;
};

/// From 0 up to 1 over the first `warmUp` of the budget, then down half a cosine to 0.
double cosineSchedule(double fraction, double warmUp);

} // namespace flamlab
