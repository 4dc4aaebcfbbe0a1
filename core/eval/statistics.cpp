#include "core/eval/statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace flamlab {
namespace {

double standardError(std::span<const double> values) {
    return standardDeviation(values) / std::sqrt(static_cast<double>(values.size()));
}

/// Around a mean of 0.
std::vector<double> centredRanks(std::span<const double> values) {
    std::vector sorted(std::from_range, values);
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto [first, end] = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - end)) / 2);
    }
    return ranks;
}

} // namespace

std::optional<double> rankCorrelation(std::span<const double> first, std::span<const double> second) {
    const auto product = [](const std::vector<double>& one, const std::vector<double>& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    };
    const std::vector<double> one = centredRanks(first);
    const std::vector<double> other = centredRanks(second);
    const double spread = std::sqrt(product(one, one) * product(other, other));
    return spread > 0 ? std::optional(product(one, other) / spread) : std::nullopt;
}

double mean(std::span<const double> values) {
    return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standardDeviation(std::span<const double> values) {
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - centre) * (value - centre);
    }
    return values.size() < 2 ? 0 : std::sqrt(squares / static_cast<double>(values.size() - 1));
}

double quantile(std::vector<double> values, double fraction) {
    if (values.empty()) {
        return 0;
    }
    const double position = std::clamp(fraction, 0.0, 1.0) * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
    std::ranges::nth_element(values, below);
    const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return std::lerp(*below, above, position - std::floor(position));
}

double median(std::vector<double> values) {
    return quantile(std::move(values), 0.5);
}

MeanInterval confidenceInterval(std::span<const double> values, double confidence) {
    if (values.size() < 2) {
        return {mean(values), {}};
    }
    const boost::math::students_t distribution(static_cast<double>(values.size() - 1));
    return {mean(values), boost::math::quantile(distribution, (1 + confidence) / 2) * standardError(values)};
}

std::optional<PairedTest> pairedTTest(std::span<const double> first, std::span<const double> second) {
    if (first.size() < 2 || first.size() != second.size()) {
        return {};
    }
    std::vector<double> differences(first.size());
    std::ranges::transform(first, second, differences.begin(), std::minus());
    PairedTest test{confidenceInterval(differences), 0, static_cast<int>(first.size()) - 1};
    if (test.difference.mean != 0) {
        test.t = test.difference.mean / standardError(differences);
        const boost::math::students_t distribution(test.degreesOfFreedom);
        test.p = std::isfinite(test.t) ? 2 * boost::math::cdf(distribution, -std::abs(test.t)) : 0;
    }
    return test;
}

BoxPlot boxPlot(std::vector<double> values) {
    std::ranges::sort(values);
    const double lower = quantile(values, 0.25);
    const double upper = quantile(values, 0.75);
    const double reach = 1.5 * (upper - lower);
    BoxPlot box{lower, lower, median(values), upper, upper};
    for (const double value : values) {
        if (value < lower - reach || value > upper + reach) {
            box.outliers.push_back(value);
        } else {
            box.lowerWhisker = std::min(box.lowerWhisker, value);
            box.upperWhisker = std::max(box.upperWhisker, value);
        }
    }
    return box;
}

} // namespace flamlab
