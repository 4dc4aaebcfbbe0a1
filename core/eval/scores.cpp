#include "core/eval/scores.h"

#include <QJsonObject>

namespace flamlab {
namespace {

double ratio(qint64 part, qint64 whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

double Counts::precision() const {
    return ratio(matched, estimated);
}

double Counts::recall() const {
    return ratio(matched, reference);
}

double Counts::f() const {
    return ratio(2 * matched, reference + estimated);
}

Counts& Counts::operator+=(const Counts& other) {
    matched += other.matched;
    reference += other.reference;
    estimated += other.estimated;
    return *this;
}

Counts Scores::of(const QString& drum) const {
    const auto found = drums.find(drum);
    return found == drums.end() ? Counts() : found->second;
}

Counts Scores::pooled() const {
    Counts sum;
    for (const auto& [drum, counts] : drums) {
        sum += counts;
    }
    return sum;
}

Counts Scores::pooled(const QStringList& someDrums) const {
    Counts sum;
    for (const QString& drum : someDrums) {
        sum += of(drum);
    }
    return sum;
}

Scores& Scores::operator+=(const Scores& other) {
    for (const auto& [drum, counts] : other.drums) {
        drums[drum] += counts;
    }
    return *this;
}

Scores scoreOnsets(const Onsets& reference, const Onsets& estimate, const QStringList& drums, double toleranceSeconds) {
    Scores scores;
    for (const QString& drum : drums) {
        const std::vector<double> truth = timesOf(reference, drum);
        const std::vector<double> found = timesOf(estimate, drum);
        scores.drums[drum] = {std::ssize(matchTimes(truth, found, toleranceSeconds).pairs), std::ssize(truth),
                              std::ssize(found)};
    }
    return scores;
}

QJsonObject toJson(const Counts& counts) {
    return {{"matched", counts.matched},       {"reference", counts.reference}, {"estimated", counts.estimated},
            {"precision", counts.precision()}, {"recall", counts.recall()},     {"f", counts.f()}};
}

QJsonObject toJson(const Scores& scores) {
    QJsonObject object;
    for (const auto& [drum, counts] : scores.drums) {
        object[drum] = toJson(counts);
    }
    return object;
}

Scores scoresFromJson(const QJsonObject& object) {
    Scores scores;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QJsonObject counts = entry.value().toObject();
        scores.drums[entry.key()] = {counts["matched"].toInt(), counts["reference"].toInt(),
                                     counts["estimated"].toInt()};
    }
    return scores;
}

std::vector<HitOutcome> hitOutcomes(const Onsets& reference, const Onsets& estimate, double toleranceSeconds) {
    Matching matching = matchOnsets(reference, estimate, toleranceSeconds);
    std::ranges::copy(takeConfusions(matching, reference, estimate, toleranceSeconds),
                      std::back_inserter(matching.pairs));
    std::vector<HitOutcome> outcomes;
    for (const MatchedPair& pair : matching.pairs) {
        const Onset& truth = reference[pair.reference];
        const Onset& found = estimate[pair.estimate];
        outcomes.push_back({truth.drum == found.drum ? Outcome::Matched : Outcome::Confused, truth.seconds, truth.drum,
                            found.drum, found.seconds - truth.seconds});
    }
    for (const std::size_t index : matching.misses) {
        outcomes.push_back({Outcome::Missed, reference[index].seconds, reference[index].drum});
    }
    for (const std::size_t index : matching.falseHits) {
        outcomes.push_back({Outcome::FalseHit, estimate[index].seconds, {}, estimate[index].drum});
    }
    std::ranges::stable_sort(outcomes, {}, &HitOutcome::seconds);
    return outcomes;
}

Confusion countConfusion(std::span<const HitOutcome> outcomes) {
    Confusion confusion;
    for (const HitOutcome& hit : outcomes) {
        ++confusion[{hit.referenceDrum, hit.estimatedDrum}];
    }
    return confusion;
}

std::vector<double> timingErrors(std::span<const HitOutcome> outcomes, const QString& drum) {
    std::vector<double> errors;
    for (const HitOutcome& hit : outcomes) {
        if (hit.outcome == Outcome::Matched && (drum.isEmpty() || hit.referenceDrum == drum)) {
            errors.push_back(hit.errorSeconds);
        }
    }
    return errors;
}

} // namespace flamlab
