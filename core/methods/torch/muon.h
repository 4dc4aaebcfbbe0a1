#pragma once

#include "core/methods/torch/optimiser.h"

namespace flamlab {

/// Muon (Jordan et al. 2024): momentum whose step is made nearly orthogonal, for the matrices of hidden layers. Steps
/// are scaled to the size of Adam's, so one learning rate serves both.
class Muon {
public:
    Muon(const Weights& matrices, double weightDecay, at::ScalarType precision);

    /// Updates its matrices in place, and removes their gradients, leaving the rest for another optimiser.
    void update(Gradients& gradients, double rate);
    [[nodiscard]] const Weights& state() const { return m_momentum; }

private:
    Weights m_matrices;
    Weights m_momentum;
    double m_weightDecay;
    at::ScalarType m_precision;
};

} // namespace flamlab
