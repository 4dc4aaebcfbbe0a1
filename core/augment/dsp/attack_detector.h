#pragma once

#include "core/augment/dsp/spectrum.h"

#include <array>
#include <deque>

namespace flamlab::dsp {

/// Finds attacks as peaks in the rise of band energies, and places each to a fraction of a millisecond.
class AttackDetector {
public:
    AttackDetector(Stream& input, SampleCount start);

    /// Appends the attacks up to `to`, and perhaps a few beyond, that no earlier call has.
    void detect(SampleCount to, std::vector<Attack>& attacks);
    /// Leaves out what lies before this position, if it has not been searched yet.
    void skipTo(SampleCount position);

private:
    static constexpr int bandCount = 15;
    using Bands = std::array<float, bandCount>;

    float nextRise();
    SampleCount refine(SampleCount centre);

    Stream& m_input;
    ShortTimeFft m_fft;
    Spectrum m_spectrum;
    std::array<int, bandCount + 1> m_bandEdges{};
    SampleCount m_centre;
    /// Of the latest frames, oldest first.
    std::deque<Bands> m_energies;
    std::deque<float> m_rises;
};

} // namespace flamlab::dsp
