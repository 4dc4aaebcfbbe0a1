#include "models/annotate/prediction_layer.h"

#include "core/eval/matching.h"

namespace flamlab {

namespace {

TimeSpan widened(TimeSpan span) {
    constexpr double marginSeconds = 1.1 * scoringToleranceSeconds;
    return {span.startSeconds - marginSeconds, span.endSeconds + marginSeconds};
}

} // namespace

void PredictionLayer::replace(const Onsets& predictions, HitList& hits) {
    std::vector<Hit> next;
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
        next.push_back({prediction, id != 0 ? id : hits.newId()});
        next.back().provenance = Provenance::Predicted;
    }
    m_predictions = std::move(next);
}

const Hit* PredictionLayer::coveredBy(const Onset& onset) const {
    return nearestHit(m_predictions, onset.seconds, onset.drum, scoringToleranceSeconds);
}

void PredictionLayer::offer(HitList& hits, TimeSpan span, const Onsets& rejected,
                            const std::vector<TimeSpan>& checkedSpans) {
    const TimeSpan affected = widened(span);
    const TimeSpan covering = widened(affected);
    std::vector<bool> covered(m_predictions.size());
    const auto cover = [&](const Onset& onset) {
        if (const Hit* prediction = coveredBy(onset)) {
            covered[prediction - m_predictions.data()] = true;
        }
    };
    OnsetIds withdrawn;
    for (const Hit& hit : hitsWithin(hits.all(), covering)) {
        if (!hit.isPrediction()) {
            cover(hit);
        } else if (affected.contains(hit.seconds)) {
            withdrawn.push_back(hit.id);
        }
    }
    for (const Onset& onset : rejected) {
        if (covering.contains(onset.seconds)) {
            cover(onset);
        }
    }

    std::vector<Hit> offered;
    for (const Hit& prediction : hitsWithin(m_predictions, affected)) {
        const auto index = &prediction - m_predictions.data();
        if (covered[index] || spansContain(checkedSpans, prediction.seconds)) {
            continue;
        }
        // An accepted prediction took its id along, and has since been moved away.
        if (const Hit* holder = hits.find(prediction.id); holder && !holder->isPrediction()) {
            m_predictions[index].id = hits.newId();
        }
        offered.push_back(prediction);
    }
    hits.replace(withdrawn, std::move(offered));
}

} // namespace flamlab
