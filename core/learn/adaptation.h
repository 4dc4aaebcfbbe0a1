#pragma once

#include "core/learn/network.h"

namespace flamlab {

/// What a person has checked of one recording: inside the spans, these are all the hits there are.
struct Corrections {
    /// Those outside the spans are ignored.
    Onsets onsets;
    std::vector<TimeSpan> spans;
    /// What the network found before it learnt. It tells which class a new one was split from, if its name does not.
    Onsets heard;
};

/// Whether adapt() takes this network: the bundled one, or one trained or adapted from its recipe.
bool canAdapt(const Network& network);

/// The network, tuned to this recording's kit. It gains an output for each class in the corrections that it lacks,
/// OT apart. Spans with few hits or none are valid. Always start from the same network, with all corrections so far.
/// It takes a second or two however much is checked, and gives the same result every time.
Network adapt(const Network& network, const FrameSource& frames, const Corrections& corrections, const Task& task = {});

} // namespace flamlab
