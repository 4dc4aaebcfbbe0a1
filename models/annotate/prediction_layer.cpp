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
    for (const Onset& prediction : predictions) {
        next.push_back({prediction});
        next.back().provenance = Provenance::Predicted;
    }
    for (const MatchedPair& pair : matchOnsets(Onsets(m_predictions.begin(), m_predictions.end()), predictions).pairs) {
        next[pair.estimate].id = m_predictions[pair.reference].id;
    }
    for (Hit& hit : next) {
        hit.id = hit.id != 0 ? hit.id : hits.newId();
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
