#include "core/review/similarity.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace flamlab {

float squaredDistance(std::span<const float> first, std::span<const float> second) {
    using Vector = Eigen::Map<const Eigen::VectorXf>;
    return (Vector(first.data(), std::ssize(first)) - Vector(second.data(), std::ssize(second))).squaredNorm();
}

Similarity::Similarity(std::size_t items) : m_items(items), m_kernel(items * items) {}

void Similarity::add(const Descriptions& descriptions, float weight, float width) {
    std::vector<float> distances;
    distances.reserve(m_items * (m_items + 1) / 2);
    for (std::size_t row = 0; row < m_items; ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            distances.push_back(squaredDistance(descriptions[row], descriptions[column]));
        }
    }
    const double sum = std::accumulate(distances.begin(), distances.end(), 1e-6);
    const auto rate = static_cast<float>(static_cast<double>(distances.size()) / (sum * width));
    auto distance = distances.begin();
    for (std::size_t row = 0; row < m_items; ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            // The limit keeps clear of denormal numbers, which are slow.
            m_kernel[row * m_items + column] += weight * std::exp(-std::min(rate * *distance++, 12.0F));
        }
    }
}

std::vector<std::vector<float>> Similarity::predictEachFromOthers(const std::vector<std::vector<float>>& valueLists,
                                                                  float noise) const {
    const auto items = static_cast<Eigen::Index>(m_items);
    Eigen::MatrixXf covariance = Eigen::Map<const Eigen::MatrixXf>(m_kernel.data(), items, items).transpose();
    covariance.diagonal().array() += noise;
    const Eigen::MatrixXf whitening = covariance.llt().matrixL().solve(Eigen::MatrixXf::Identity(items, items));
    const Eigen::VectorXf precisions = whitening.colwise().squaredNorm();
    std::vector<std::vector<float>> predictions = valueLists;
    for (std::vector<float>& list : predictions) {
        // Leaving item i out misses its value by (A⁻¹·values)ᵢ / A⁻¹ᵢᵢ, where A is the covariance.
        Eigen::Map<Eigen::VectorXf> values(list.data(), items);
        const Eigen::VectorXf misses = whitening.transpose() * (whitening * values);
        values -= misses.cwiseQuotient(precisions);
    }
    return predictions;
}

} // namespace flamlab
