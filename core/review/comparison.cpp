#include "core/review/comparison.h"

#include "core/eval/statistics.h"

namespace flamlab {
namespace {

Onsets pick(const Onsets& onsets, const std::vector<std::size_t>& indices) {
    Onsets picked(indices.size());
    std::ranges::transform(indices, picked.begin(), [&](std::size_t index) { return onsets[index]; });
    return picked;
}

} // namespace

Comparison compareAnnotators(const Onsets& first, const Onsets& second, double toleranceSeconds) {
    Comparison comparison;
    Matching matching = matchOnsets(first, second, toleranceSeconds);
    for (const Onset& onset : first) {
        ++comparison.agreement.drums[onset.drum].reference;
    }
    for (const Onset& onset : second) {
        ++comparison.agreement.drums[onset.drum].estimated;
    }
    std::vector<double> offsets;
    for (const MatchedPair& pair : matching.pairs) {
        ++comparison.agreement.drums[first[pair.reference].drum].matched;
        offsets.push_back(second[pair.estimate].seconds - first[pair.reference].seconds);
    }
    comparison.offsetSeconds = median(std::move(offsets));

    const auto add = [&](Difference::Kind kind, std::optional<std::size_t> ofFirst,
                         std::optional<std::size_t> ofSecond) {
        comparison.differences.push_back(
            {kind, (ofFirst ? first[*ofFirst] : second[*ofSecond]).seconds, ofFirst, ofSecond});
    };
    for (const MatchedPair& pair : takeConfusions(matching, first, second, toleranceSeconds)) {
        add(Difference::Kind::OtherDrum, pair.reference, pair.estimate);
    }
    const Matching near =
        matchOnsets(pick(first, matching.misses), pick(second, matching.falseHits), 2 * toleranceSeconds);
    for (const MatchedPair& pair : near.pairs) {
        add(Difference::Kind::OtherTime, matching.misses[pair.reference], matching.falseHits[pair.estimate]);
    }
    for (const std::size_t index : near.misses) {
        add(Difference::Kind::OnlyInFirst, matching.misses[index], {});
    }
    for (const std::size_t index : near.falseHits) {
        add(Difference::Kind::OnlyInSecond, {}, matching.falseHits[index]);
    }
    std::ranges::stable_sort(comparison.differences, {}, &Difference::seconds);
    return comparison;
}

} // namespace flamlab
