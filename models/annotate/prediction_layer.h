#pragma once

#include "core/eval/predictions.h"
#include "models/annotate/hit_list.h"

namespace flamlab {

/// A document's predictions, of which it lists those that are open.
class PredictionLayer {
public:
    /// A prediction close to an earlier one takes over its id, which keeps it selected. Call `offer` afterwards.
    void replace(const Onsets& predictions, Parents parents, HitList& hits);

    /// The prediction that this label covers, or null.
    [[nodiscard]] const Hit* coveredBy(const Onset& label) const { return sameStroke(m_predictions, label, m_parents); }
    [[nodiscard]] const Parents& parents() const { return m_parents; }

    /// Those within `span` that no label in `hits`, and no rejection or checked span of `content`, covers.
    [[nodiscard]] Onsets open(const HitList& hits, TimeSpan span, const Annotation& content) const;
    /// Brings the predictions in `hits` up to date after a change within `span`.
    void offer(HitList& hits, TimeSpan span, const Annotation& content, bool shown);

private:
    [[nodiscard]] std::vector<std::size_t> openIndices(const HitList& hits, TimeSpan span,
                                                       const Annotation& content) const;

    Onsets m_predictions;
    Parents m_parents;
};

} // namespace flamlab
