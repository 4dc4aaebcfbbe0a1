#pragma once

#include "core/review/offset.h"

#include <map>

namespace flamlab {

/// How much each frame speaks for a hit of each drum, and so how well labels fit under a shift.
class OffsetSearch {
public:
    /// Shifts up to this are compared with the best one within largestOffsetSeconds.
    static constexpr double widestSeconds = 30;

    /// `evidence` has a value for each frame, for every drum of the labels.
    explicit OffsetSearch(std::map<QString, std::vector<float>> evidence);

    /// The shift and drift, to the nearest frame, under which the labels collect the most evidence.
    [[nodiscard]] OffsetEstimate best(const Onsets& labels, const Task& task) const;

    /// The shift that fits best apart from an estimate's.
    struct Rival {
        double offsetSeconds = 0;
        /// How much better the estimate fits: in the evidence of an average label, over the root of their number.
        double lead = 0;
    };
    [[nodiscard]] Rival rivalOf(const Onsets& labels, const OffsetEstimate& estimate, const Task& task) const;

private:
    std::map<QString, std::vector<float>> m_evidence;
    std::map<QString, double> m_variances;
};

/// Like withoutOffset, but a label may fall before the start.
Onsets shiftedBack(Onsets labels, const OffsetEstimate& estimate);

} // namespace flamlab
