#pragma once

#include "core/augment/dsp/stream.h"
#include "core/features/fft.h"

namespace flamlab::dsp {

/// The true envelope of Röbel and Rodet (2005): a smooth curve laid over the spectral peaks, by repeated cepstral
/// smoothing of the greater of the spectrum and the last curve.
class TrueEnvelope {
public:
    /// For frames of the stream's window length.
    explicit TrueEnvelope(const Stream& stream);

    void estimate(std::span<const float> power);

    /// The natural logarithm of the magnitude at a bin, which may be fractional. It is held beyond the last bin.
    [[nodiscard]] float at(float bin) const;

    /// The gain of each bin that moves the envelope by a frequency ratio, within ±20 dB.
    void shiftGains(double ratio, std::span<float> gains) const;

private:
    [[nodiscard]] double partialSpacingBins(std::span<const float> power, float peak);
    void setSpacing(double bins);
    void smooth();

    double m_binHz;
    RealFft m_pitchFft;
    RealFft m_fft;
    std::vector<float> m_lifter;
    std::vector<float> m_peaks;
    std::vector<float> m_envelope;
};

} // namespace flamlab::dsp
