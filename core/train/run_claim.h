#pragma once

#include "core/train/run_input.h"
#include "core/train/run_lock.h"

namespace flamlab {

/// Of a started run.
Budget budgetOfRun(const RunFolder& folder);
/// The map that a started run read its labels with.
ClassMap classMapOfRun(const RunFolder& folder);

/// Holds a run folder for one request and one process. The request must outlive it.
class RunClaim {
public:
    /// Throws RunBusy while another process holds the folder, and Error if it holds someone else's files, or another
    /// run that the request does not say to replace. A new budget is the same run, taken further.
    RunClaim(const TrainingRequest& request, const RunInput& input, const TrackChoice& choice);

    /// Whether the folder already has the result and the model that are asked for.
    [[nodiscard]] bool isFulfilled() const { return m_fulfilled; }
    /// Whether the run ignores a checkpoint in the folder.
    [[nodiscard]] bool startsAfresh() const { return m_startsAfresh; }
    /// Removes the result of a run that is taken further, and all of one that a restart replaces. It comes last, so
    /// that a request that cannot start loses nothing.
    void begin() const;
    [[nodiscard]] const RunLock& lock() const { return m_lock; }

private:
    void requireFurtherBudget() const;
    void describeRun() const;

    const TrainingRequest& m_request;
    RunFolder m_folder;
    QJsonObject m_description;
    RunLock m_lock;
    bool m_startsAfresh;
    bool m_fulfilled = false;
};

} // namespace flamlab
