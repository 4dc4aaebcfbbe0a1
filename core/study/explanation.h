#pragma once

#include "core/augment/settings.h"
#include "core/eval/scores.h"
#include "core/learn/network.h"

namespace flamlab {

/// Asks why a network did, or did not, hear a drum at some time.
struct Question {
    double seconds = 0;
    QString drum;
    /// Empty where no label and no scored hit lies there.
    std::optional<Outcome> outcome;
    /// What a confused hit was taken for.
    QString heardAs;
    /// 0 for the network's own.
    float threshold = 0;
    /// Of every drum; only those nearby matter.
    Onsets labels;
};

struct Explanation {
    /// A few words, such as "Snare missed".
    QString headline;
    /// Translated sentences: what the network did, then what in the sound or the labels may account for it. They are
    /// read from measurements, and name a likely cause, not a proven one.
    QStringList reasons;
    /// A sentence on where in the spectrum the network looked.
    QString reliance;
    /// The highest activation within the scoring tolerance, and the threshold that it had to reach.
    float activation = 0;
    float threshold = 0;

    /// The time that the two pictures below cover, in the recording.
    TimeSpan span;
    Features features;
    /// From 0 to 1.
    Features relevance;
};

/// The words alone, from the features and activations of a passage. The question's times are relative to its start.
Explanation reasonAbout(const Question& question, const Features& features, const Activations& activations);

/// Runs the network on the sound around the hit, after changing it as given. Throws Error.
Explanation explainHit(const Network& network, const QString& audioPath, const Question& question,
                       const AugmentSettings& transformation = {}, const Task& task = {});

} // namespace flamlab
