#pragma once

#include "core/learn/network.h"

namespace flamlab {

/// What a person has checked of one recording: inside the spans, these are all the hits there are.
struct Corrections {
    /// Those outside the spans are ignored.
    Onsets onsets;
    std::vector<TimeSpan> spans;
};

/// Whether adapt() takes this network: the bundled one, or one trained or adapted from its recipe.
bool canAdapt(const Network& network);

/// The network, tuned to this recording's kit. It gains an output for each class in the corrections that it lacks,
/// OT apart. Spans with few hits or none are valid. Always start from the same network, with all corrections so far.
/// It takes a second or two however much is checked, and gives the same result every time.
Network adapt(const Network& network, const FrameSource& frames, const Corrections& corrections, const Task& task = {});

/// The checked onsets inside the spans, and the predicted ones outside them. A prediction that repeats a checked hit
/// just across a border is left out.
Onsets mergeCorrections(const Corrections& corrections, const Onsets& predicted);

} // namespace flamlab
