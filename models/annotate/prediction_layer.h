#pragma once

#include "models/annotate/hit_list.h"

namespace flamlab {

/// A document's predictions, of which it lists those that nothing covers. A label or a rejection covers the nearest
/// prediction of its drum within the scoring tolerance, so that accepting one stroke of a flam leaves the other.
class PredictionLayer {
public:
    /// A prediction close to an earlier one takes over its id, which keeps it selected. Call `offer` afterwards.
    void replace(const Onsets& predictions, HitList& hits);

    /// The prediction that this onset covers, or null.
    [[nodiscard]] const Hit* coveredBy(const Onset& onset) const;

    /// Brings the predictions in `hits` up to date after a change within `span`.
    void offer(HitList& hits, TimeSpan span, const Onsets& rejected, const std::vector<TimeSpan>& checkedSpans);

private:
    std::vector<Hit> m_predictions;
};

} // namespace flamlab
