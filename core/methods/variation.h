#pragma once

#include "core/features/features.h"

#include <array>

// Random changes to excerpts of the MCMS, for every method. Unlike the paper's transformations these act on the
// features, roughly and at almost no cost. Digital silence stays silent.

namespace flamlab {

class Random;

/// How much recordings differ in ways that say nothing about their drums. At zero, nothing changes.
struct Variation {
    double levelRangeDb = 0;
    /// Also brings the losses of microphones, tapes and codecs, at the ends of the spectrum and as holes in it.
    double equaliserRangeDb = 0;
    double tuningRangeCents = 0;
    /// The share of excerpts over which the next is laid, so that a hit of each coincides.
    double overlayShare = 0;
    /// The share that get a reverberant tail.
    double roomShare = 0;
    /// Widens or narrows all contrasts, and adds errors like a codec's.
    bool roughens = false;
};

struct Excerpt {
    /// Frames × bands × windows.
    std::span<float> features;
    /// Frames × drums. Only an overlay needs them.
    std::span<float> hits;
};

/// Gives each a random tuning, equaliser, overlay, room, level and roughness.
void vary(std::span<const Excerpt> excerpts, const Variation& variation, Random& random);

/// Mixes other music of the same length under the features, from 19 dB below their level to 2 dB above. Each gets a
/// random spectrum first.
void addBacking(std::span<float> features, std::span<float> backing, Random& random);

/// For each band, in nepers.
using BandGains = std::array<float, mcmsBands>;

/// A smooth curve that mostly stays within the range.
BandGains randomEqualiser(double rangeDb, Random& random);

} // namespace flamlab
