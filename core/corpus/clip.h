#pragma once

#include "core/corpus/stored_features.h"
#include "core/labels/onset.h"

namespace flamlab {

/// A stretch of a recording whose labels are complete, ready to learn from or to score. It has at least one frame.
struct Clip {
    /// Its track's Corpus::idOf.
    QString id;
    QString audioPath;
    /// Where frame 0 lies in the recording.
    FrameCount firstFrame = 0;
    StoredFeatures features;
    /// Relative to frame 0, of every class. May be empty.
    Onsets onsets;
};

} // namespace flamlab
