#include "core/review/similarity.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace flamlab {
namespace {

/// Sums in several lanes, which lets the compiler use vector instructions.
template <typename Term>
float sumOver(std::size_t count, Term term) {
    std::array<float, 8> lanes{};
    std::size_t index = 0;
    for (; index + lanes.size() <= count; index += lanes.size()) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            lanes[lane] += term(index + lane);
        }
    }
    for (; index < count; ++index) {
        lanes[0] += term(index);
    }
    return std::accumulate(lanes.begin(), lanes.end(), 0.0F);
}

float dot(const float* first, const float* second, std::size_t count) {
    return sumOver(count, [=](std::size_t index) { return first[index] * second[index]; });
}

/// For the matrix A = kernel + noise·I, the upper triangular U with U·Uᵀ = A⁻¹, by Cholesky's method.
std::vector<float> inverseFactor(std::vector<float> lower, std::size_t size, float noise) {
    for (std::size_t row = 0; row < size; ++row) {
        float* values = &lower[row * size];
        for (std::size_t column = 0; column < row; ++column) {
            values[column] =
                (values[column] - dot(values, &lower[column * size], column)) / lower[column * size + column];
        }
        values[row] = std::sqrt(std::max(values[row] + noise - dot(values, values, row), noise));
    }
    std::vector<float> upper(size * size);
    for (std::size_t row = 0; row < size; ++row) {
        float* values = &upper[row * size];
        for (std::size_t column = row; column < size; ++column) {
            const float unit = column == row ? 1 : 0;
            values[column] =
                (unit - dot(values + row, &lower[column * size + row], column - row)) / lower[column * size + column];
        }
    }
    return upper;
}

} // namespace

float squaredDistance(std::span<const float> first, std::span<const float> second) {
    return sumOver(first.size(),
                   [=](std::size_t index) { return (first[index] - second[index]) * (first[index] - second[index]); });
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
    const std::vector<float> upper = inverseFactor(m_kernel, m_items, noise);
    std::vector<std::vector<float>> predictions = valueLists;
    for (std::vector<float>& values : predictions) {
        std::vector<float> whitened(m_items);
        for (std::size_t row = 0; row < m_items; ++row) {
            for (std::size_t column = row; column < m_items; ++column) {
                whitened[column] += upper[row * m_items + column] * values[row];
            }
        }
        // Leaving item i out misses its value by (A⁻¹·values)ᵢ / A⁻¹ᵢᵢ.
        for (std::size_t row = 0; row < m_items; ++row) {
            const float* factors = &upper[row * m_items + row];
            values[row] -= dot(factors, &whitened[row], m_items - row) / dot(factors, factors, m_items - row);
        }
    }
    return predictions;
}

} // namespace flamlab
