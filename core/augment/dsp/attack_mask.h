#pragma once

#include "core/augment/dsp/spectrum.h"

#include <deque>

namespace flamlab::dsp {

/// Says which bins belong to an attack, and for how long. The bins are those that rise across it; their weight is one
/// at the attack and has faded to zero 100 ms later.
class AttackMask {
public:
    explicit AttackMask(Stream& input);

    /// How many times slower than the source the input is.
    void setStretch(double stretch) { m_stretch = stretch; }

    void restart() { m_rises.clear(); }
    /// Moves to the frame at `centre`; backwards only after restart(). False if no attack sounds in it.
    bool analyse(SampleCount centre);
    /// From 0 to 1 for each bin of the frame, with the newest attack at full weight.
    [[nodiscard]] std::span<const float> bins() const { return m_bins; }
    /// How far the newest attack has faded at the frame's centre.
    [[nodiscard]] float frameWeight() const { return m_frameWeight; }

    /// The same fade, sample by sample. It is zero until just before an attack, so that nothing swells ahead of it.
    void sampleWeights(SampleCount from, std::span<float> weights);

private:
    struct Rise {
        SampleCount position;
        std::vector<float> bins;
    };

    Rise measure(SampleCount attack);
    [[nodiscard]] float fade(SampleCount age) const;
    [[nodiscard]] SampleCount fadeLength() const;

    Stream& m_input;
    ShortTimeFft m_fft;
    double m_stretch = 1;
    Spectrum m_spectrum;
    std::deque<Rise> m_rises;
    std::vector<float> m_bins;
    float m_frameWeight = 0;
};

} // namespace flamlab::dsp
