#include "core/eval/matching.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace flamlab {
namespace {

using Indices = std::vector<std::size_t>;

/// The sweep pairs as early as it can. This moves one side of each pair on to a closer partner that is still free.
void tighten(std::vector<MatchedPair>& pairs, std::size_t MatchedPair::* moving, std::span<const double> movingTimes,
             std::size_t MatchedPair::* fixed, std::span<const double> fixedTimes) {
    std::size_t taken = movingTimes.size();
    for (std::size_t left = pairs.size(); left > 0; --left) {
        MatchedPair& pair = pairs[left - 1];
        std::size_t& index = pair.*moving;
        const double target = fixedTimes[pair.*fixed];
        while (index + 1 < taken && movingTimes[index] < target &&
               std::abs(movingTimes[index + 1] - target) <= target - movingTimes[index]) {
            ++index;
        }
        taken = index;
    }
}

Indices unpaired(const std::vector<MatchedPair>& pairs, std::size_t MatchedPair::* side, std::size_t count) {
    Indices left;
    auto pair = pairs.begin();
    for (std::size_t index = 0; index < count; ++index) {
        if (pair != pairs.end() && (*pair).*side == index) {
            ++pair;
        } else {
            left.push_back(index);
        }
    }
    return left;
}

/// Matches some of the onsets, and appends the result as indices into the whole lists.
void matchSubsets(const Onsets& reference, const Indices& ofReference, const Onsets& estimate,
                  const Indices& ofEstimate, double toleranceSeconds, Matching& result) {
    const auto times = [](const Onsets& onsets, const Indices& indices) {
        std::vector<double> seconds(indices.size());
        std::ranges::transform(indices, seconds.begin(), [&](std::size_t index) { return onsets[index].seconds; });
        return seconds;
    };
    const Matching local = matchTimes(times(reference, ofReference), times(estimate, ofEstimate), toleranceSeconds);
    for (const MatchedPair& pair : local.pairs) {
        result.pairs.push_back({ofReference[pair.reference], ofEstimate[pair.estimate]});
    }
    for (const std::size_t index : local.misses) {
        result.misses.push_back(ofReference[index]);
    }
    for (const std::size_t index : local.falseHits) {
        result.falseHits.push_back(ofEstimate[index]);
    }
}

} // namespace

Matching matchTimes(std::span<const double> reference, std::span<const double> estimate, double toleranceSeconds) {
    Matching matching;
    for (MatchedPair head; head.reference < reference.size() && head.estimate < estimate.size();) {
        // The bounds are rounded as mir_eval rounds them, which decides hits exactly 50 ms apart.
        if (reference[head.reference] < estimate[head.estimate] - toleranceSeconds) {
            ++head.reference;
        } else if (reference[head.reference] > estimate[head.estimate] + toleranceSeconds) {
            ++head.estimate;
        } else {
            matching.pairs.push_back({head.reference++, head.estimate++});
        }
    }
    tighten(matching.pairs, &MatchedPair::estimate, estimate, &MatchedPair::reference, reference);
    tighten(matching.pairs, &MatchedPair::reference, reference, &MatchedPair::estimate, estimate);
    matching.misses = unpaired(matching.pairs, &MatchedPair::reference, reference.size());
    matching.falseHits = unpaired(matching.pairs, &MatchedPair::estimate, estimate.size());
    return matching;
}

Matching matchOnsets(const Onsets& reference, const Onsets& estimate, double toleranceSeconds) {
    std::map<QString, std::pair<Indices, Indices>> byDrum;
    for (std::size_t index = 0; index < reference.size(); ++index) {
        byDrum[reference[index].drum].first.push_back(index);
    }
    for (std::size_t index = 0; index < estimate.size(); ++index) {
        byDrum[estimate[index].drum].second.push_back(index);
    }
    Matching matching;
    for (const auto& [drum, indices] : byDrum) {
        matchSubsets(reference, indices.first, estimate, indices.second, toleranceSeconds, matching);
    }
    std::ranges::sort(matching.pairs, {}, &MatchedPair::reference);
    std::ranges::sort(matching.misses);
    std::ranges::sort(matching.falseHits);
    return matching;
}

std::vector<MatchedPair> takeConfusions(Matching& matching, const Onsets& reference, const Onsets& estimate,
                                        double toleranceSeconds) {
    Matching across;
    matchSubsets(reference, matching.misses, estimate, matching.falseHits, toleranceSeconds, across);
    matching.misses = std::move(across.misses);
    matching.falseHits = std::move(across.falseHits);
    return std::move(across.pairs);
}

} // namespace flamlab
