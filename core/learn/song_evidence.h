#pragma once

#include "core/learn/first_pass.h"

namespace flamlab {

/// A peak of a standard drum, with what the song around it says for and against it.
struct WeighedPeak {
    static constexpr int evidenceCount = 44;

    /// An index into FirstPass::drums.
    std::size_t drum = 0;
    FrameCount frame = 0;
    float logit = 0;
    /// Each roughly from -2 to 2.
    std::array<float, evidenceCount> evidence{};
};

/// The peaks from frame `first` up to `end`, by drum and then by time, each judged as if the recording held no more
/// than that. It looks less than half a minute to either side, so time grows in proportion to the length.
std::vector<WeighedPeak> weighPeaks(const FirstPass& pass, FrameCount first, FrameCount end);

} // namespace flamlab
