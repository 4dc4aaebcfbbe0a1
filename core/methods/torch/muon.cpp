#include "core/methods/torch/muon.h"

#include <ATen/ops/stack.h>
#include <ATen/ops/zeros_like.h>
#include <c10/core/GradMode.h>

namespace flamlab {
namespace {

/// Newton–Schulz iterations, which bring every singular value of each wide matrix in a batch near to 1.
at::Tensor orthogonalised(at::Tensor matrices, at::ScalarType precision) {
    matrices = matrices.div(matrices.norm(2, {1, 2}, true).add(1e-12)).to(precision);
    for (int round = 0; round < 5; ++round) {
        const at::Tensor gram = matrices.bmm(matrices.transpose(1, 2));
        matrices = matrices.baddbmm(gram.baddbmm(gram, gram, -4.775, 2.0315), matrices, 3.4445);
    }
    return matrices.to(at::kFloat);
}

} // namespace

Muon::Muon(const Weights& matrices, double weightDecay, at::ScalarType precision)
    : m_matrices(matrices), m_weightDecay(weightDecay), m_precision(precision) {
    for (const auto& [name, matrix] : matrices) {
        m_momentum[name] = at::zeros_like(matrix);
    }
}

void Muon::update(Gradients& gradients, double rate) {
    constexpr double memory = 0.95;
    const c10::NoGradGuard noGradients;
    struct Group {
        std::vector<at::Tensor> matrices;
        std::vector<at::Tensor> directions;
    };
    std::map<std::vector<std::int64_t>, Group> byShape;
    for (const auto& [name, matrix] : m_matrices) {
        const auto entry = gradients.byWeight.extract(name);
        if (entry.empty()) {
            continue;
        }
        const at::Tensor& gradient = entry.mapped();
        Group& group = byShape[matrix.sizes().vec()];
        group.matrices.push_back(matrix);
        group.directions.push_back(gradient.add(m_momentum[name].mul_(memory).add_(gradient), memory).flatten(1));
    }
    for (const auto& [shape, group] : byShape) {
        const at::Tensor directions = at::stack(group.directions);
        const bool tall = directions.size(1) > directions.size(2);
        const at::Tensor steps = tall ? orthogonalised(directions.transpose(1, 2), m_precision).transpose(1, 2)
                                      : orthogonalised(directions, m_precision);
        const double scale = 0.2 * std::sqrt(std::max(directions.size(1), directions.size(2)));
        for (std::int64_t index = 0; index < steps.size(0); ++index) {
            group.matrices[index].mul_(1 - rate * m_weightDecay).add_(steps[index].reshape(shape), -rate * scale);
        }
    }
}

} // namespace flamlab
