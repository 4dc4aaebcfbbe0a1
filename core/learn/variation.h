#pragma once

#include <span>

namespace flamlab {

class Random;

/// How much recordings differ in ways that say nothing about their drums. At zero, nothing changes.
struct Variation {
    double levelRangeDb = 0;
    double equaliserRangeDb = 0;
    double tuningRangeCents = 0;
    /// The share of excerpts that get a reverberant tail.
    double roomShare = 0;
};

/// Gives an excerpt of the MCMS a random tuning, room, level and equaliser. Unlike the paper's transformations these
/// act on the features, roughly and at almost no cost.
void vary(std::span<float> excerpt, const Variation& variation, Random& random);

} // namespace flamlab
