#include "models/annotate/prediction_layer.h"

#include "core/eval/matching.h"

#include <ranges>

namespace flamlab {

namespace {

TimeSpan widened(TimeSpan span) {
    constexpr double marginSeconds = 1.1 * scoringToleranceSeconds;
    return {span.startSeconds - marginSeconds, span.endSeconds + marginSeconds};
}

} // namespace

void PredictionLayer::replace(const Onsets& predictions, Parents parents, HitList& hits) {
    m_parents = std::move(parents);
    Onsets next;
    next.reserve(predictions.size());
    // Each takes over the id of an earlier prediction of the same hit, in one pass over both lists.
    auto earliest = m_predictions.begin();
    for (const Onset& prediction : predictions) {
        while (earliest != m_predictions.end() && earliest->seconds < prediction.seconds - scoringToleranceSeconds) {
            ++earliest;
        }
        OnsetId id = 0;
        for (auto old = earliest;
             id == 0 && old != m_predictions.end() && old->seconds <= prediction.seconds + scoringToleranceSeconds;
             ++old) {
            id = old->drum == prediction.drum ? std::exchange(old->id, 0) : 0;
        }
        next.push_back(prediction);
        next.back().id = id != 0 ? id : hits.newId();
        next.back().provenance = Provenance::Predicted;
    }
    m_predictions = std::move(next);
}

std::vector<std::size_t> PredictionLayer::openIndices(const HitList& hits, TimeSpan span,
                                                      const Annotation& content) const {
    if (content.done) {
        return {};
    }
    // A label just outside the span may cover a prediction inside it, unless one further out is nearer.
    const std::span<const Hit> near = hitsWithin(m_predictions, widened(widened(span)));
    std::vector<std::size_t> indices =
        openPredictions(near, hitsWithin(hits.all(), widened(span)), content.rejected, content.checkedSpans, m_parents);
    std::erase_if(indices, [&](std::size_t index) { return !span.contains(near[index].seconds); });
    for (std::size_t& index : indices) {
        index += near.data() - m_predictions.data();
    }
    return indices;
}

Onsets PredictionLayer::open(const HitList& hits, TimeSpan span, const Annotation& content) const {
    return openIndices(hits, span, content) |
           std::views::transform([this](std::size_t index) { return m_predictions[index]; }) |
           std::ranges::to<Onsets>();
}

void PredictionLayer::offer(HitList& hits, TimeSpan span, const Annotation& content, bool shown) {
    const TimeSpan affected = widened(span);
    const auto withdrawn = hitsWithin(hits.all(), affected) | std::views::filter(&Hit::isPrediction) |
                           std::views::transform(&Hit::id) | std::ranges::to<OnsetIds>();
    Onsets offered;
    for (const std::size_t index : shown ? openIndices(hits, affected, content) : std::vector<std::size_t>()) {
        Hit& prediction = m_predictions[index];
        // An accepted prediction took its id along, and has since been moved away.
        if (const Hit* holder = hits.find(prediction.id); holder && !holder->isPrediction()) {
            prediction.id = hits.newId();
        }
        offered.push_back(prediction);
    }
    hits.replace(withdrawn, std::move(offered));
}

} // namespace flamlab
