#pragma once

#include "core/augment/ranges.h"
#include "core/study/assessment.h"

namespace flamlab {

/// How networks fare when one transformation, at one value, changes the sound that they are tested on.
struct RobustnessPoint {
    /// An index into rangeLists. The unchanged sound has none.
    std::optional<std::size_t> list;
    double value = 0;
    /// One for each network.
    std::vector<Judgement> judgements;
};

struct RobustnessRequest {
    QStringList networkPaths;
    /// One for each network, or none.
    std::vector<Thresholds> overrides;
    std::vector<TestTrack> tracks;
    AugmentRanges ranges = AugmentRanges::paper();
    /// The sound to use: equal passages, of at least five seconds each, from recordings spread over the list.
    double seconds = 60;
};

/// Reports the unchanged sound first, then every value of every range. Throws Error where nothing is labelled.
void measureRobustness(const RobustnessRequest& request, const std::function<void(RobustnessPoint)>& onPoint,
                       const Task& task = {});

} // namespace flamlab
