#pragma once

#include <span>
#include <vector>

namespace flamlab {

float squaredDistance(std::span<const float> first, std::span<const float> second);

/// How alike each two of some items are, as a sum of Gaussian kernels over different descriptions of them.
class Similarity {
public:
    using Descriptions = std::vector<std::vector<float>>;

    explicit Similarity(std::size_t items);

    /// Adds `weight` for equal descriptions, and 1/e of it at `width` times the mean squared distance.
    void add(const Descriptions& descriptions, float weight, float width);

    /// Predicts each item's value from the other items' alone, by Gaussian-process regression with the given noise
    /// variance: once for each list of values. Takes cubic time in the number of items.
    [[nodiscard]] std::vector<std::vector<float>>
    predictEachFromOthers(const std::vector<std::vector<float>>& valueLists, float noise) const;

private:
    std::size_t m_items;
    /// Row by row; only the lower triangle is filled.
    std::vector<float> m_kernel;
};

} // namespace flamlab
