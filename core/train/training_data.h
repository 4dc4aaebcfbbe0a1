#pragma once

#include "core/corpus/excerpt_sampler.h"
#include "core/corpus/split.h"
#include "core/methods/backend.h"
#include "core/train/train.h"

namespace flamlab {

/// A run's data, split and loaded, and the setup that its method is given.
class TrainingData {
public:
    /// `secondsLeft` is what remains of a budget in seconds. Loading then takes under half of it, if need be by
    /// leaving tracks out. Drums without a hit are left out with a notice; throws Error where none is left.
    TrainingData(const TrainingRequest& request, const Corpus& corpus, const TrackChoice& choice,
                 std::optional<double> secondsLeft, const TrainingObserver& observer, const Task& task);

    [[nodiscard]] const TrainingSetup& setup() const { return m_setup; }
    /// What was loaded.
    [[nodiscard]] const Split& split() const { return m_split; }
    [[nodiscard]] const std::vector<Clip>& validation() const { return m_validation; }
    [[nodiscard]] const std::vector<Clip>& test() const { return m_test; }
    /// Of the model to start from; without one, it has no drums.
    [[nodiscard]] const NetworkInfo& startingInfo() const { return m_startingInfo; }

private:
    void chooseDrums(const Recipe& recipe, const TrainingObserver& observer);

    Split m_split;
    TrainingSetup m_setup;
    NetworkInfo m_startingInfo;
    std::vector<Clip> m_validation;
    std::vector<Clip> m_test;
    FeatureCache m_cache;
    std::optional<ExcerptSampler> m_sampler;
};

} // namespace flamlab
