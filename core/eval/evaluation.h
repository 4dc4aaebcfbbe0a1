#pragma once

#include "core/base/task.h"
#include "core/eval/part_scores.h"
#include "core/labels/recordings.h"

namespace flamlab {

/// Scores an estimate wherever the truth is complete.
Scores scoreAgainst(const GroundTruth& truth, const Onsets& estimate, const QStringList& drums,
                    double toleranceSeconds = scoringToleranceSeconds);

struct EvaluationOptions {
    LabelReadOptions reading;
    double toleranceSeconds = scoringToleranceSeconds;
    /// Leaves out a reference that has no estimate. Otherwise all its hits count as missed.
    bool skipUnpaired = false;
};

struct Evaluation {
    Scores pooled;
    PartScores part;
    /// By the recording's name.
    std::map<QString, Scores> recordings;
    /// Translated lines about what was scored in an unexpected way, and about files that could not be read.
    QStringList notices;
    QStringList errors;
};

/// Scores two label files, or two folders paired by stem. Goes on past a bad file in a folder; throws Error when
/// nothing can be scored.
Evaluation evaluateFiles(const QString& referencePath, const QString& estimatePath,
                         const EvaluationOptions& options = {}, const Task& task = {});

} // namespace flamlab
