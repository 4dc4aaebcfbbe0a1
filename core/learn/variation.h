#pragma once

#include "core/corpus/excerpts.h"

namespace flamlab {

class Random;

/// How much recordings differ in ways that say nothing about their drums. At zero, nothing changes.
struct Variation {
    double levelRangeDb = 0;
    double equaliserRangeDb = 0;
    double tuningRangeCents = 0;
    /// The share of excerpts that get a reverberant tail.
    double roomShare = 0;
    /// The share over which another excerpt is laid, so that a hit of each coincides.
    double overlayShare = 0;
};

/// Gives each of `count` excerpts of the MCMS a random tuning, equaliser, overlay, room and level. Unlike the paper's
/// transformations these act on the features, roughly and at almost no cost.
void vary(Excerpts& excerpts, int count, const Variation& variation, Random& random);

} // namespace flamlab
