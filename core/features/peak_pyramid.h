#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace flamlab {

/// A growing table of rows, with coarser copies that keep each column's maximum, so that a hit survives any zoom.
template <typename Value>
class PeakPyramid {
public:
    PeakPyramid(std::size_t width, std::int64_t expectedRows) : m_width(width), m_levels(levelCount) {
        for (std::size_t level = 0; level < levelCount; ++level) {
            m_levels[level].reserve(((expectedRows >> (bitsPerLevel * level)) + 2) * width);
        }
    }

    [[nodiscard]] std::int64_t rows() const { return m_rows; }

    /// Takes whole rows.
    void append(std::span<const Value> values) {
        for (; !values.empty(); values = values.subspan(m_width), ++m_rows) {
            for (std::size_t level = 0; level < levelCount; ++level) {
                std::vector<Value>& rows = m_levels[level];
                if (m_rows % (std::int64_t{1} << (bitsPerLevel * level)) == 0) {
                    rows.insert(rows.end(), values.begin(), values.begin() + m_width);
                } else {
                    keepLarger(values.data(), &rows[rows.size() - m_width]);
                }
            }
        }
    }

    /// Fills `out` with one row for each stretch of `step` rows from `first`, where row r covers [r, r + 1). Each
    /// stored row counts in one stretch, whose borders are right to within a quarter of it. Stretches beyond the ends
    /// hold `nothing`. The time taken does not depend on `step`.
    void summarise(double first, double step, Value nothing, std::span<Value> out) const {
        std::size_t level = 0;
        while (level + 1 < levelCount && step >= 2 << bitsPerLevel) {
            ++level;
            first /= 1 << bitsPerLevel;
            step /= 1 << bitsPerLevel;
        }
        const std::vector<Value>& rows = m_levels[level];
        const auto stored = static_cast<double>(rows.size()) / m_width;
        const auto border = [&](std::size_t index) {
            return static_cast<std::size_t>(std::clamp(std::floor(first + index * step + 0.5), 0.0, stored));
        };
        std::ranges::fill(out, nothing);
        for (std::size_t index = 0; index < out.size() / m_width; ++index) {
            for (std::size_t row = border(index), end = border(index + 1); row < end; ++row) {
                keepLarger(&rows[row * m_width], &out[index * m_width]);
            }
        }
    }

private:
    static constexpr std::size_t levelCount = 9;
    static constexpr std::size_t bitsPerLevel = 2;

    void keepLarger(const Value* row, Value* maxima) const {
        std::transform(row, row + m_width, maxima, maxima, [](Value a, Value b) { return std::max(a, b); });
    }

    std::size_t m_width;
    std::int64_t m_rows = 0;
    std::vector<std::vector<Value>> m_levels;
};

} // namespace flamlab
