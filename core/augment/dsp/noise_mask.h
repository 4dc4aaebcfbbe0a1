#pragma once

#include "core/augment/dsp/spectrum.h"

namespace flamlab::dsp {

/// Classifies spectral peaks as sinusoid or noise by their normalised bandwidth and duration, after Zivanovic, Röbel
/// and Rodet (2004).
class NoiseMask {
public:
    explicit NoiseMask(Stream& input);

    /// For each bin of the frame at `centre`: 1 in a noise peak, 0 in a sinusoid or its side lobes.
    std::span<const float> analyse(SampleCount centre);

private:
    void transform(SampleCount centre);
    [[nodiscard]] bool isSinusoid(int from, int to) const;

    Stream& m_input;
    /// Padded twofold, without which the minima between peaks are unreliable.
    RealFft m_fft;
    std::vector<float> m_window;
    /// The window times the distance from its centre, in window lengths.
    std::vector<float> m_timedWindow;
    std::vector<Complex> m_plain;
    // |X|², Re(Xt · conj X) and |Xt|² over all channels, where Xt is the transform under m_timedWindow.
    std::vector<float> m_power;
    std::vector<float> m_timeMoment;
    std::vector<float> m_squaredTimeMoment;
    /// The power below which a bin is covered by a sinusoid.
    std::vector<float> m_cover;
    std::vector<float> m_bins;
};

} // namespace flamlab::dsp
