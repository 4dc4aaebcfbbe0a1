#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <numbers>
#include <random>
#include <utility>

namespace flamlab {

/// Seeded draws that are the same with every standard library, which the std distributions are not.
class Random {
public:
    /// Streams of one seed are independent, so parallel work can draw in any order.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) {
        std::seed_seq words{seed, seed >> 32U, stream, stream >> 32U};
        m_engine.seed(words);
    }

    std::uint64_t bits() { return m_engine(); }
    /// In [low, high).
    double uniform(double low = 0, double high = 1) {
        return low + (high - low) * static_cast<double>(bits() >> 11U) * 0x1p-53;
    }
    double logUniform(double low, double high) { return std::exp(uniform(std::log(low), std::log(high))); }
    double normal(double mean = 0, double deviation = 1) {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return mean + deviation * radius * std::cos(2 * std::numbers::pi * uniform());
    }
    bool chance(double probability) { return uniform() < probability; }
    /// In [0, count); count must be positive.
    std::size_t index(std::size_t count) { return bits() % count; }

    template <typename Range>
    const auto& pick(const Range& items) {
        return std::data(items)[index(std::size(items))];
    }

    template <typename Range>
    void shuffle(Range& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[index(left)]);
        }
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace flamlab
