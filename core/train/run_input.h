#pragma once

#include "core/corpus/split.h"
#include "core/train/train.h"

namespace flamlab {

/// What a request's runs learn from, and digests by which a run knows it again wherever the files have moved.
class RunInput {
public:
    /// Reads the labels and digests the files, and passes on the corpus's warnings. Throws Error.
    RunInput(const TrainingRequest& request, const TrainingObserver& observer, const Task& task);

    [[nodiscard]] const Corpus& corpus() const { return m_corpus; }
    /// Of the chosen tracks' names, lengths and hits. Stored runs hold it, so it must never change.
    [[nodiscard]] QString labelDigest(const TrackChoice& choice) const;
    /// Of the rest: their audio and spans, the one-shots, and the model to start from.
    [[nodiscard]] QString contentDigest(const TrackChoice& choice, const Recipe& recipe) const;

private:
    Corpus m_corpus;
    /// One for each track.
    std::vector<QByteArray> m_audioDigests;
    std::vector<QByteArray> m_oneShotDigests;
};

} // namespace flamlab
