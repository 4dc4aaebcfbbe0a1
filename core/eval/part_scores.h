#pragma once

#include "core/eval/scores.h"
#include "core/labels/beats.h"

namespace flamlab {

inline constexpr double beatToleranceSeconds = 0.07;

/// How well a transcription has what a drum part holds beside its classes. A recording adds only to those measures for
/// which both of its sides have the data.
struct PartScores {
    /// By the articulation's name.
    Scores articulations;
    /// For each class, Spearman's correlation over the matched hits of each recording.
    std::map<QString, std::vector<double>> velocityCorrelations;
    /// Under "beats" and "downbeats".
    Scores beats;

    void addHits(const Onsets& reference, const Onsets& estimate, double toleranceSeconds);
    void addBeats(const BeatGrid& reference, const BeatGrid& estimate);
};

/// The keys "articulations", "velocity" and "beats", of those that were measured.
QJsonObject toJson(const PartScores& scores);

} // namespace flamlab
