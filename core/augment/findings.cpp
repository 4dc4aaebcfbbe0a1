#include "core/augment/findings.h"

#include "core/audio/biquad.h"
#include "core/audio/levels.h"
#include "core/augment/dsp/attack_mask.h"
#include "core/augment/dsp/noise_mask.h"
#include "core/augment/dsp/source_stream.h"
#include "core/augment/dsp/true_envelope.h"
#include "core/base/units.h"
#include "core/features/features.h"

namespace flamlab {

int Findings::frames() const {
    return static_cast<int>(attackShares.size()) / mcmsBands;
}

float Findings::share(Solo part, int frame, int band) const {
    const float attack = attackShares[frame * mcmsBands + band];
    const float noise = noiseShares[frame * mcmsBands + band];
    return part == Solo::Attacks     ? attack
           : part == Solo::Noise     ? noise
           : part == Solo::Sinusoids ? 1 - attack - noise
                                     : 1;
}

Findings findParts(const AudioBuffer& audio, const Task& task) {
    dsp::SourceStream stream(audio.rateHz, audio.channels, sourceOf(audio), 0);
    dsp::ShortTimeFft fft(stream.windowLength());
    dsp::AttackMask attackMask(stream);
    dsp::NoiseMask noiseMask(stream);
    dsp::Spectrum spectrum;
    std::vector<int> edges;
    for (const double hz : bandEdgesHz(FeatureKind::Mcms)) {
        edges.push_back(std::min<int>(fft.binCount(), std::lround(hz * fft.length() / audio.rateHz)));
    }

    Findings findings{.frameSeconds = static_cast<double>(fft.hop()) / audio.rateHz};
    std::vector<float> fade(fft.hop());
    for (SampleCount centre = 0; centre < audio.length(); centre += fft.hop()) {
        task.throwIfStopped();
        fft.analyse(stream, centre, spectrum);
        attackMask.analyse(centre);
        attackMask.sampleWeights(centre - fft.hop() / 2, fade);
        const float sounding = peakOf(fade);
        const std::span<const float> noiseBins = noiseMask.analyse(centre);
        for (int band = 0; band < mcmsBands; ++band) {
            float whole = 1e-30F;
            float attack = 0;
            float noise = 0;
            for (int bin = edges[band]; bin < edges[band + 2]; ++bin) {
                const float transient = sounding * attackMask.bins()[bin];
                whole += spectrum.power[bin];
                attack += spectrum.power[bin] * transient;
                noise += spectrum.power[bin] * (1 - transient) * noiseBins[bin];
            }
            findings.attackShares.push_back(attack / whole);
            findings.noiseShares.push_back(noise / whole);
        }
        stream.advanceTo(centre);
    }
    return findings;
}

EnvelopeView envelopeAt(const AudioBuffer& audio, double seconds) {
    const SampleCount centre = std::llround(seconds * audio.rateHz);
    dsp::SourceStream stream(audio.rateHz, audio.channels, sourceOf(audio), centre);
    dsp::ShortTimeFft fft(stream.windowLength());
    dsp::Spectrum spectrum;
    fft.analyse(stream, centre, spectrum);
    dsp::TrueEnvelope envelope(stream);
    envelope.estimate(spectrum.power);

    const double fullScaleDb = dbFromGain(fft.length() / 4.0);
    EnvelopeView view;
    for (int bin = 1; bin < fft.binCount(); ++bin) {
        view.hz.push_back(static_cast<double>(bin) * audio.rateHz / fft.length());
        view.spectrumDb.push_back(dbFromPower(spectrum.power[bin]) - fullScaleDb);
        view.envelopeDb.push_back(dbFromGain(std::exp(envelope.at(static_cast<float>(bin)))) - fullScaleDb);
    }
    return view;
}

double loudnessOf(AudioBuffer mono) {
    Biquad rumble = Biquad::highPass(38, mono.rateHz, 0.5);
    Biquad presence = Biquad::highPass(1500, mono.rateHz, 0.5);
    for (float& sample : mono.samples) {
        sample = rumble(sample);
        sample += 0.585F * presence(sample);
    }
    return rmsOf(mono.samples);
}

double matchingGain(const AudioBuffer& original, const AudioBuffer& transformed) {
    constexpr double silence = 1e-9;
    const double gain = (loudnessOf(original) + silence) / (loudnessOf(transformed) + silence);
    return std::clamp(gain, gainFromDb(-30), gainFromDb(30));
}

} // namespace flamlab
