#pragma once

#include "core/eval/scores.h"

#include <optional>

namespace flamlab {

/// Something on which two annotators disagree.
struct Difference {
    enum class Kind { OnlyInFirst, OnlyInSecond, OtherDrum, OtherTime };

    Kind kind = Kind::OnlyInFirst;
    /// The first annotator's time where there is one.
    double seconds = 0;
    /// Indices into the two lists of onsets.
    std::optional<std::size_t> first;
    std::optional<std::size_t> second;
};

struct Comparison {
    /// For every drum that either uses, with the first as the reference. F is the same either way round.
    Scores agreement;
    /// The median of second minus first, over the hits that they agree on.
    double offsetSeconds = 0;
    /// In time order.
    std::vector<Difference> differences;
};

/// Hits of one drum that miss each other by less than twice the tolerance are one difference, of Kind::OtherTime.
Comparison compareAnnotators(const Onsets& first, const Onsets& second,
                             double toleranceSeconds = scoringToleranceSeconds);

} // namespace flamlab
