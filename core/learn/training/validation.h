#pragma once

#include "core/base/task.h"
#include "core/corpus/split.h"
#include "core/learn/backend.h"
#include "core/learn/recipe.h"
#include "core/learn/run_folder.h"

namespace flamlab {

/// How one drum's output did on the validation clips.
struct DrumValidation {
    /// Cross-entropy per frame.
    double loss = 0;
    /// At the best threshold; none where the clips have no hit of the drum.
    std::optional<double> f;
    float threshold = 0.5F;
    float meanFactor = 0;
};

/// `activations` has one entry for each clip.  The recipe says how thresholds are chosen.
std::vector<DrumValidation> validate(const std::vector<Activations>& activations, const std::vector<Clip>& clips,
                                     const Recipe& recipe);

/// Picks the hits at the activations' thresholds, writes each track's to the run folder, and scores them.
std::vector<TrackResult> predictTracks(const std::vector<Activations>& activations, const std::vector<Clip>& clips,
                                       const Corpus& corpus, const Parts& parts, const RunFolder& folder);

/// Early stopping: keeps the weights that did best so far. Drums whose networks are independent are judged apart.
class BestWeights {
public:
    /// `criterion` is a recipe's "validation.keep".
    BestWeights(const TrainingSession& session, QString criterion)
        : m_session(session), m_criterion(std::move(criterion)) {}

    /// Returns whether anything was kept.
    bool offer(const Arrays& offered, const std::vector<DrumValidation>& validation);

    /// Empty before the first offer. Both are public for checkpoints.
    Arrays weights;
    /// One for each drum; higher is better.
    std::vector<double> merits;

private:
    const TrainingSession& m_session;
    QString m_criterion;
};

} // namespace flamlab
