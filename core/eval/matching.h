#pragma once

#include "core/labels/onset.h"

#include <span>

namespace flamlab {

inline constexpr double scoringToleranceSeconds = 0.05;

/// Indices into the reference and the estimate.
struct MatchedPair {
    std::size_t reference = 0;
    std::size_t estimate = 0;

    bool operator==(const MatchedPair&) const = default;
};

/// Each list is in time order.
struct Matching {
    std::vector<MatchedPair> pairs;
    /// Indices into the reference.
    std::vector<std::size_t> misses;
    /// Indices into the estimate.
    std::vector<std::size_t> falseHits;
};

/// A largest one-to-one matching of sorted times that lie within the tolerance, inclusive: mir_eval's count, in linear
/// time. A hit is not left over if it is closer than its neighbour to that neighbour's partner.
Matching matchTimes(std::span<const double> reference, std::span<const double> estimate,
                    double toleranceSeconds = scoringToleranceSeconds);

/// The same within each drum.
Matching matchOnsets(const Onsets& reference, const Onsets& estimate,
                     double toleranceSeconds = scoringToleranceSeconds);

/// Takes from a matching's misses and false hits those that coincide, and returns them: hits given the wrong drum.
std::vector<MatchedPair> takeConfusions(Matching& matching, const Onsets& reference, const Onsets& estimate,
                                        double toleranceSeconds = scoringToleranceSeconds);

} // namespace flamlab
