#pragma once

#include "core/augment/dsp/attack_mask.h"
#include "core/augment/dsp/crossfade.h"
#include "core/augment/dsp/noise_mask.h"
#include "core/augment/dsp/true_envelope.h"

namespace flamlab::dsp {

/// The output is a weighted sum of four signals, of which the last three are computed only while they have weight.
struct Mix {
    float input = 1;
    /// What moving the envelope adds to the input.
    float reshaping = 1;
    float attacks = 0;
    float noise = 0;
    /// The frequency ratio by which the envelope moves.
    double envelopeRatio = 1;
};

/// Remixes attacks and noise, and moves the spectral envelope. The parts are separated in spectral frames but weighted
/// sample by sample, so a change of weight is heard at once.
class Remixer {
public:
    Remixer(Stream& input, SampleCount origin, const Mix& mix);

    /// The weights glide to their new values. `stretch` says how many times slower than the source the input is.
    void configure(const Mix& mix, double stretch);
    void render(std::span<float> interleaved);

private:
    static constexpr SampleCount blockLength = 128;

    void restartFrames();
    void computeFrame();
    void addPart(SlidingBuffer& part);
    void renderBlock(std::span<float> interleaved);

    Stream& m_input;
    ShortTimeFft m_fft;
    AttackMask m_attackMask;
    NoiseMask m_noiseMask;
    TrueEnvelope m_envelope;

    Mix m_target;
    Mix m_mix;
    SampleCount m_position;
    /// Of the next frame.
    SampleCount m_centre;
    Spectrum m_spectrum;
    std::vector<float> m_envelopeGains;
    std::vector<float> m_partGains;
    SlidingBuffer m_reshaping;
    SlidingBuffer m_attacks;
    SlidingBuffer m_noise;
    Crossfade m_crossfade;
};

} // namespace flamlab::dsp
