#pragma once

#include "core/base/task.h"
#include "core/corpus/split.h"
#include "core/methods/backend.h"
#include "core/train/recipe.h"
#include "core/train/run_folder.h"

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

/// `activations` has one entry for each clip.
std::vector<DrumValidation> validate(const std::vector<Activations>& activations, const std::vector<Clip>& clips,
                                     const ValidationSettings& settings);

/// A drum of the model that a run started from keeps its threshold, unless `results` has a clearly better one. That
/// threshold was chosen on more music than a run holds out, where almost any low one may do a little better.
void keepStartingThresholds(const NetworkInfo& start, const std::vector<Activations>& activations,
                            const std::vector<Clip>& clips, std::vector<DrumValidation>& results);

/// Picks the hits at the activations' thresholds, writes each track's to the run folder, and scores them.
std::vector<TrackResult> predictTracks(const std::vector<Activations>& activations, const std::vector<Clip>& clips,
                                       const Corpus& corpus, const Parts& parts, const RunFolder& folder);

/// Early stopping: keeps the weights that did best so far. Drums whose networks are independent are judged apart.
class BestWeights {
public:
    BestWeights(const TrainingSession& session, ValidationSettings::Keep keep) : m_session(session), m_keep(keep) {}

    /// Returns whether anything was kept.
    bool offer(const Arrays& offered, const std::vector<DrumValidation>& validation);

    /// Empty before the first offer. Both are public for checkpoints.
    Arrays weights;
    /// One for each drum; higher is better.
    std::vector<double> merits;

private:
    const TrainingSession& m_session;
    ValidationSettings::Keep m_keep;
};

} // namespace flamlab
