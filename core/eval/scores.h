#pragma once

#include "core/eval/matching.h"

#include <QStringList>
#include <map>

class QJsonObject;

namespace flamlab {

/// As in mir_eval, precision, recall and F are 0 where either side is empty.
struct Counts {
    qint64 matched = 0;
    qint64 reference = 0;
    qint64 estimated = 0;

    [[nodiscard]] double precision() const;
    [[nodiscard]] double recall() const;
    [[nodiscard]] double f() const;
    /// Misses plus false hits.
    [[nodiscard]] qint64 errors() const { return reference + estimated - 2 * matched; }

    Counts& operator+=(const Counts& other);
    bool operator==(const Counts&) const = default;
};

/// Counts per drum. Adding those of several recordings pools them.
struct Scores {
    std::map<QString, Counts> drums;

    /// Zeros for a drum that was not scored.
    [[nodiscard]] Counts of(const QString& drum) const;
    [[nodiscard]] Counts pooled() const;
    [[nodiscard]] Counts pooled(const QStringList& someDrums) const;

    Scores& operator+=(const Scores& other);
    bool operator==(const Scores&) const = default;
};

/// Scores each of `drums`, such as ClassMap::scoredDrums(); other onsets are ignored.
Scores scoreOnsets(const Onsets& reference, const Onsets& estimate, const QStringList& drums,
                   double toleranceSeconds = scoringToleranceSeconds);

/// {"matched", "reference", "estimated", "precision", "recall", "f"}
QJsonObject toJson(const Counts& counts);
/// An object of those, by drum.
QJsonObject toJson(const Scores& scores);
Scores scoresFromJson(const QJsonObject& object);

enum class Outcome { Matched, Missed, FalseHit, Confused };

/// What became of one reference hit, or an estimated hit that has none. These are the hits behind every score.
struct HitOutcome {
    Outcome outcome = Outcome::Matched;
    /// The reference's time, or a false hit's own.
    double seconds = 0;
    /// Empty for a false hit.
    QString referenceDrum;
    /// Empty for a miss.
    QString estimatedDrum;
    /// Positive where the estimate is late; 0 for a miss or a false hit.
    double errorSeconds = 0;
};

/// In time order. A confused hit counts in the scores as a miss of one drum and a false hit of the other.
std::vector<HitOutcome> hitOutcomes(const Onsets& reference, const Onsets& estimate,
                                    double toleranceSeconds = scoringToleranceSeconds);

/// How often each (referenceDrum, estimatedDrum) occurs.
using Confusion = std::map<std::pair<QString, QString>, qint64>;
Confusion countConfusion(std::span<const HitOutcome> outcomes);

/// The errorSeconds of one drum's matched hits, or of all drums' if `drum` is empty.
std::vector<double> timingErrors(std::span<const HitOutcome> outcomes, const QString& drum = {});

} // namespace flamlab
