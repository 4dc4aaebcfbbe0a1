#pragma once

#include "core/eval/activations.h"
#include "core/features/features.h"

#include <QString>

namespace flamlab {

/// A one-shot that the player added to an excerpt.
struct Placement {
    /// A drum's class, or an unobserved instrument's group.
    QString instrument;
    bool observed = true;
    FrameCount frame = 0;
    /// The published placement drops a hit that is too close to another of its drum.
    bool dropped = false;
};

/// What the player did to one excerpt, and what the transcriber made of it.
struct PlayerView {
    qint64 step = 0;
    Features before;
    Features after;
    std::vector<Placement> placements;
    /// 1 at each hit of the changed excerpt.
    Activations targets;
    Activations heard;
};

} // namespace flamlab
