#pragma once

#include "core/eval/activations.h"
#include "core/features/extractor.h"
#include "core/labels/onset.h"

#include <optional>

namespace flamlab {

/// Why some labels cannot be all the hits of a recording's passages.
struct Misfit {
    enum class Kind {
        /// Too many labels lie where nothing is struck.
        OffAttacks,
        /// Most of the hits that the network is sure of have no label.
        LeavesOutHits,
        /// The drums play on after the last label.
        StopsEarly,
        /// The labels lie on attacks, but follow other drum parts or other playing, as those of another song do.
        OtherMusic,
    };

    Kind kind = Kind::OffAttacks;
    /// Where it shows.
    TimeSpan span;

    /// One translated sentence, with the place.
    [[nodiscard]] QString description() const;
};

/// Empty if the labels may be all the hits inside the spans, so that a network can learn from them. A passage without
/// drums passes, and so does a drum that has another name throughout. `mcms` gives the recording's MCMS, and is read
/// only as far as needed. `activations` are those of a network that has not learnt from these labels.
std::optional<Misfit> findMisfit(const FrameSource& mcms, const Activations& activations, const Onsets& labels,
                                 const std::vector<TimeSpan>& spans, const Task& task = {});

} // namespace flamlab
