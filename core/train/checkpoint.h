#pragma once

#include "core/methods/network_data.h"

namespace flamlab {

/// How far a run has come.
struct RunProgress {
    qint64 steps = 0;
    FrameCount frames = 0;
    /// The part of the budget that is spent.
    double fraction = 0;
    double seconds = 0;
    double stepSeconds = 0;
    /// The last of the budget's validation rounds that is done, and how many in a row brought no gain.
    int round = 0;
    int roundsWithoutGain = 0;
};

struct Checkpoint {
    RunProgress progress;
    Arrays state;
    Arrays bestWeights;
    std::vector<double> bestMerits;
};

Checkpoint readCheckpoint(const QString& path);
void writeCheckpoint(const QString& path, const Checkpoint& checkpoint);

} // namespace flamlab
