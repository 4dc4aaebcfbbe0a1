#include "core/eval/part_scores.h"

#include "core/eval/statistics.h"
#include "core/labels/drums.h"

#include <QJsonObject>
#include <ranges>

namespace flamlab {
namespace {

/// Those that have one, each in a class that is its articulation's name.
Onsets byArticulation(const Onsets& onsets) {
    Onsets named;
    for (const Onset& onset : onsets) {
        if (onset.articulation != Articulation::None) {
            named.push_back({onset.seconds, articulationName(onset.articulation)});
        }
    }
    return named;
}

Onsets beatsAsOnsets(const BeatGrid& grid) {
    Onsets onsets;
    for (int beat = 0; beat < std::ssize(grid.seconds); ++beat) {
        onsets.push_back({grid.seconds[beat], "beats"});
        if (grid.placeInBar(beat) == 1) {
            onsets.push_back({grid.seconds[beat], "downbeats"});
        }
    }
    return onsets;
}

} // namespace

void PartScores::addHits(const Onsets& reference, const Onsets& estimate, double toleranceSeconds) {
    const Onsets referenceNamed = byArticulation(reference);
    if (const Onsets estimateNamed = byArticulation(estimate); !referenceNamed.empty() && !estimateNamed.empty()) {
        QStringList names;
        for (const Onsets* side : {&referenceNamed, &estimateNamed}) {
            std::ranges::transform(*side, std::back_inserter(names), &Onset::drum);
        }
        names.removeDuplicates();
        articulations += scoreOnsets(referenceNamed, estimateNamed, names, toleranceSeconds);
    }
    std::map<QString, std::pair<std::vector<double>, std::vector<double>>> velocities;
    for (const MatchedPair& pair : matchOnsets(reference, estimate, toleranceSeconds).pairs) {
        if (const Onset& label = reference[pair.reference];
            label.velocity > 0 && estimate[pair.estimate].velocity > 0) {
            velocities[label.drum].first.push_back(label.velocity);
            velocities[label.drum].second.push_back(estimate[pair.estimate].velocity);
        }
    }
    for (const auto& [drum, sides] : velocities) {
        if (const std::optional<double> correlation = rankCorrelation(sides.first, sides.second)) {
            velocityCorrelations[drum].push_back(*correlation);
        }
    }
}

void PartScores::addBeats(const BeatGrid& reference, const BeatGrid& estimate) {
    if (!reference.seconds.empty() && !estimate.seconds.empty()) {
        beats += scoreOnsets(beatsAsOnsets(reference), beatsAsOnsets(estimate), {"beats", "downbeats"},
                             beatToleranceSeconds);
    }
}

QJsonObject toJson(const PartScores& scores) {
    QJsonObject velocity;
    for (const auto& [drum, correlations] : scores.velocityCorrelations) {
        velocity[drum] =
            QJsonObject{{"rank_correlation", mean(correlations)}, {"recordings", qint64(correlations.size())}};
    }
    QJsonObject object;
    for (const auto& [key, measured] : {std::pair{"articulations", toJson(scores.articulations)},
                                        {"velocity", velocity},
                                        {"beats", toJson(scores.beats)}}) {
        if (!measured.isEmpty()) {
            object[key] = measured;
        }
    }
    return object;
}

} // namespace flamlab
