#include "core/eval/predictions.h"

#include "core/eval/matching.h"
#include "core/eval/peaks.h"
#include "core/labels/drums.h"
#include "core/labels/transcription_folder.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace flamlab {

Parents parentsOf(const ClassMap& classMap, const Activations& activations) {
    const ClassMap usual;
    const QMap<QString, QString> assignments = classMap.assignments();
    Parents parents;
    for (const QString& drum : classMap.drums()) {
        QStringList origins;
        for (const QString& label : assignments.keys(drum) << drum) {
            if (usual.knows(label)) {
                origins << usual.drumFor(label);
            }
        }
        origins.removeDuplicates();
        if (!usual.drums().contains(drum) && origins.size() == 1 && origins.first() != otherDrum) {
            parents[drum] = classMap.drumFor(origins.first());
        }
    }
    for (const DrumActivation& activation : activations) {
        if (!activation.parent.isEmpty()) {
            parents[activation.drum] = classOfOutput(activation.parent, classMap);
        }
    }
    return parents;
}

QString findParent(const QString& drum, const Onsets& labels, const Onsets& heard) {
    if (isBuiltInDrum(drum)) {
        return {};
    }
    const std::vector<double> times = timesOf(labels, drum);
    const auto shared = [&](const Onsets& onsets, const QString& other) {
        return matchTimes(times, timesOf(onsets, other)).pairs.size();
    };
    const auto coversMost = [&](const Onsets& onsets, const QString& other) {
        return 2 * shared(onsets, other) > times.size();
    };
    const ClassMap usual;
    Onsets byTheirWords = labels;
    std::erase_if(byTheirWords, [&](const Onset& onset) { return onset.drum != drum || onset.label.isEmpty(); });
    for (Onset& onset : byTheirWords) {
        onset.drum = usual.drumFor(onset.label);
    }
    const QStringList candidates = usual.scoredDrums();
    if (const QString named = usual.drumFor(drum); candidates.contains(named)) {
        return coversMost(labels, named) ? QString() : named;
    }
    for (const Onsets* evidence : {&std::as_const(byTheirWords), &heard}) {
        for (const QString& candidate : candidates) {
            if (coversMost(*evidence, candidate) && 10 * shared(labels, candidate) <= times.size()) {
                return candidate;
            }
        }
    }
    return {};
}

Onsets predictHits(const Activations& activations, const ClassMap& classMap, const DrumThresholds& thresholds) {
    QHash<QString, QString> classes;
    for (const DrumActivation& activation : activations) {
        classes[activation.drum] = classOfOutput(activation.drum, classMap);
    }
    Onsets onsets = pickOnsets(activations, {.thresholds = thresholds});
    for (Onset& onset : onsets) {
        onset.drum = classes.value(onset.drum);
        if (!articulationFits(onset.articulation, onset.drum)) {
            onset.articulation = Articulation::None;
        }
    }
    return onsets;
}

const Onset* sameStroke(std::span<const Onset> hits, const Onset& onset, const Parents& parents) {
    const auto first = std::ranges::lower_bound(hits, onset.seconds - scoringToleranceSeconds, {}, &Onset::seconds);
    const auto rank = [&](const Onset& hit) {
        return std::pair(hit.drum != onset.drum, std::abs(hit.seconds - onset.seconds));
    };
    const Onset* best = nullptr;
    for (auto hit = first; hit != hits.end() && hit->seconds <= onset.seconds + scoringToleranceSeconds; ++hit) {
        const bool isKin =
            hit->drum == onset.drum || parents.value(hit->drum) == onset.drum || parents.value(onset.drum) == hit->drum;
        if (isKin && (best == nullptr || rank(*hit) < rank(*best))) {
            best = &*hit;
        }
    }
    return best;
}

std::vector<std::size_t> openPredictions(std::span<const Onset> predictions, std::span<const Onset> labels,
                                         std::span<const Onset> rejected, const std::vector<TimeSpan>& checkedSpans,
                                         const Parents& parents) {
    std::vector<bool> covered(predictions.size());
    const auto cover = [&](const Onset& onset, const Parents& kin) {
        if (const Onset* prediction = sameStroke(predictions, onset, kin)) {
            covered[prediction - predictions.data()] = true;
        }
    };
    for (const Onset& label : labels) {
        if (!label.isPrediction()) {
            cover(label, parents);
        }
    }
    // Turning down a closed hi-hat says nothing against an open one.
    for (const Onset& onset : rejected) {
        cover(onset, {});
    }
    std::vector<std::size_t> open;
    for (const auto& [index, prediction] : std::views::enumerate(predictions)) {
        if (!covered[index] && !spansContain(checkedSpans, prediction.seconds)) {
            open.push_back(index);
        }
    }
    return open;
}

Onsets mergePredictions(const Onsets& labels, const std::vector<TimeSpan>& checkedSpans, const Activations& activations,
                        const ClassMap& classMap) {
    const Onsets predictions = predictHits(activations, classMap);
    Onsets merged = labels;
    for (const std::size_t index :
         openPredictions(predictions, labels, {}, checkedSpans, parentsOf(classMap, activations))) {
        merged.push_back(predictions[index]);
    }
    sortByTime(merged);
    return merged;
}

} // namespace flamlab
