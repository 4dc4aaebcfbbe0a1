#pragma once

#include "core/base/error.h"
#include "core/corpus/split.h"
#include "core/learn/train.h"

#include <QJsonObject>
#include <QLockFile>

namespace flamlab {

struct RunBusy : Error {
    using Error::Error;
};

/// {"steps": N} or {"seconds": N}. Throws Error for a request with both, or with one that is not positive.
QJsonObject budgetOf(const TrainingRequest& request);

/// The same of a started run.
QJsonObject budgetOfRun(const RunFolder& folder);
/// The map that a started run read its labels with.
ClassMap classMapOfRun(const RunFolder& folder);

/// Holds a run folder for one request and one process. The request must outlive it.
class RunClaim {
public:
    /// Throws RunBusy while another process holds the folder, and Error if it holds someone else's files, or another
    /// run that the request does not say to replace. A new budget is the same run, taken further.
    RunClaim(const TrainingRequest& request, const Corpus& corpus, const TrackChoice& choice);

    /// Removes the run that a restart replaces. It comes last, so that a request that cannot start loses nothing.
    void begin() const;

private:
    void describeRun() const;

    const TrainingRequest& m_request;
    QJsonObject m_description;
    QLockFile m_lock;
};

} // namespace flamlab
