#pragma once

#include "core/audio/audio_buffer.h"
#include "core/augment/settings.h"
#include "core/base/task.h"

namespace flamlab {

/// How the engine divides a sound, on the MCMS's bands.
struct Findings {
    /// Frame f is centred on f times this.
    double frameSeconds = 0;
    /// Frames × bands: the share of each band's power that lies in transient bins, and in noise peaks.
    std::vector<float> attackShares;
    std::vector<float> noiseShares;

    [[nodiscard]] int frames() const;
    /// 1 for a solo that is no part of the division.
    [[nodiscard]] float share(Solo part, int frame, int band) const;
};

Findings findParts(const AudioBuffer& audio, const Task& task = {});

/// One frame's spectrum and its true envelope, where a full-scale sinusoid has 0 dB.
struct EnvelopeView {
    std::vector<double> hz;
    std::vector<double> spectrumDb;
    std::vector<double> envelopeDb;
};

EnvelopeView envelopeAt(const AudioBuffer& audio, double seconds);

/// The level of mono sound as the ear weighs it, close to the K-weighting of ITU-R BS.1770.
double loudnessOf(AudioBuffer mono);
/// The gain, within ±30 dB, that makes `transformed` as loud as `original`.
double matchingGain(const AudioBuffer& original, const AudioBuffer& transformed);

} // namespace flamlab
