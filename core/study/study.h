#pragma once

#include "core/train/train.h"

namespace flamlab {

/// One cell of a study's grid.
struct StudyRun {
    /// Its index in the plan, as `--run` takes it.
    int number = 0;
    /// The table that it belongs to, such as "databases" or "drums-subset".
    QString table;
    /// Its row there, such as "dropout-0.5" or "TC-collection".
    QString condition;
    /// What is held out for testing: a database's name, or "1" to "3".
    QString fold;
    std::uint64_t seed = 0;

    /// Relative to the study's folder.
    [[nodiscard]] QString folder() const;
    bool operator==(const StudyRun&) const = default;
};

/// The grid of the request's recipe. Reads and writes no recordings.
std::vector<StudyRun> planStudy(const TrainingRequest& request);

struct StudyObserver {
    /// Before each run that is not finished yet.
    std::function<void(const StudyRun&)> onRunStarted;
    TrainingObserver training;
};

/// Does one run, or every unfinished one, in `outFolder`, and resumes those that were interrupted. Any number of
/// processes may work on one study: the whole-study form passes over runs that another process holds.
void runStudy(const TrainingRequest& request, std::optional<int> number = {}, const StudyObserver& observer = {},
              const Task& task = {});

/// Roughly how long the request will take on this machine, for a study all its runs. It loads the data and times a few
/// steps, unless the budget is in seconds.
double estimateSeconds(const TrainingRequest& request, const Task& task = {});

} // namespace flamlab
