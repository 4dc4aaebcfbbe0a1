#pragma once

#include <optional>
#include <span>
#include <vector>

namespace flamlab {

// Without values, every statistic here is 0.

double mean(std::span<const double> values);
/// Of a sample: divides by n - 1.
double standardDeviation(std::span<const double> values);
/// Interpolates linearly between the sorted values; `fraction` runs from 0 to 1.
double quantile(std::vector<double> values, double fraction);
double median(std::vector<double> values);

/// Spearman's, with ties at their mean rank. Empty where either list has only one value, however often.
std::optional<double> rankCorrelation(std::span<const double> first, std::span<const double> second);

struct MeanInterval {
    double mean = 0;
    /// The interval is the mean plus or minus this. Fewer than two values give none.
    std::optional<double> halfWidth;
};

/// Student's interval for the mean.
MeanInterval confidenceInterval(std::span<const double> values, double confidence = 0.95);

struct PairedTest {
    /// Of `first - second`, at 95 %.
    MeanInterval difference;
    /// Infinite where all differences are the same and not 0.
    double t = 0;
    int degreesOfFreedom = 0;
    /// Two-sided.
    double p = 1;
};

/// Empty for fewer than two pairs, or lists of different lengths.
std::optional<PairedTest> pairedTTest(std::span<const double> first, std::span<const double> second);

/// Tukey's box: the whiskers end at the last values within 1.5 box heights of it.
struct BoxPlot {
    double lowerWhisker = 0;
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    double upperWhisker = 0;
    std::vector<double> outliers;
};

BoxPlot boxPlot(std::vector<double> values);

} // namespace flamlab
