#include "core/audio/drum_synth.h"

#include "core/audio/biquad.h"
#include "core/audio/levels.h"
#include "core/base/random.h"

#include <array>
#include <map>

namespace flamlab {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// Builds one hit from decaying layers. Every kit but 0 detunes and reshapes each layer.
class HitBuilder {
public:
    HitBuilder(SynthVoice voice, int rateHz, std::uint64_t kit)
        : m_rateHz(rateHz), m_spread(kit == 0 ? 0 : 1), m_random(kit, static_cast<std::uint64_t>(voice)),
          m_tuning(vary(0.3)) {}

    /// A membrane mode, which starts `bend` times its frequency sharp.
    void mode(double hz, double gain, double decaySeconds, double bend = 0) {
        constexpr double bendSeconds = 0.022;
        hz *= m_tuning;
        bend *= vary(0.6);
        if (hz * (1 + bend) < 0.48 * m_rateHz) {
            layer(gain, decaySeconds, [&](double seconds) {
                return std::sin(turn * hz * (seconds + bend * bendSeconds * (1 - std::exp(-seconds / bendSeconds))));
            });
        }
    }

    void noise(double lowHz, double highHz, double gain, double decaySeconds) {
        Biquad lowCut = Biquad::highPass(lowHz * vary(0.35), m_rateHz);
        Biquad highCut = Biquad::lowPass(highHz * vary(0.25), m_rateHz);
        layer(gain, decaySeconds, [&](double) { return highCut(lowCut(m_random.uniform(-1, 1))); });
    }

    /// The inharmonic partials of a cymbal.
    void metal(double lowHz, double highHz, double gain, double decaySeconds) {
        constexpr int partials = 16;
        for (int partial = 0; partial < partials; ++partial) {
            const double hz = m_random.logUniform(lowHz, highHz);
            mode(hz, gain * m_random.uniform(0.1, 0.4), decaySeconds * m_random.uniform(0.5, 1));
        }
    }

    std::vector<float> finish(double peak) {
        normalisePeak(m_samples, peak);
        return std::move(m_samples);
    }

private:
    double vary(double amount) { return std::exp(m_spread * m_random.uniform(-amount, amount)); }

    template <typename Wave>
    void layer(double gain, double decaySeconds, Wave wave) {
        constexpr double timeConstants = 7;
        const double decaySamples = decaySeconds * vary(0.5) * m_rateHz;
        const auto length = static_cast<std::size_t>(timeConstants * decaySamples);
        m_samples.resize(std::max(m_samples.size(), length));
        const double decay = std::exp(-1 / decaySamples);
        double envelope = gain * vary(0.5);
        const double lastLevel = envelope * std::exp(-timeConstants);
        for (std::size_t index = 0; index < length; ++index, envelope *= decay) {
            m_samples[index] += (envelope - lastLevel) * wave(static_cast<double>(index) / m_rateHz);
        }
    }

    int m_rateHz;
    double m_spread;
    Random m_random;
    double m_tuning;
    std::vector<float> m_samples;
};

std::vector<float> tom(HitBuilder& hit, double hz) {
    hit.mode(hz, 1, 0.16, 0.35);
    hit.mode(hz * 1.6, 0.3, 0.07, 0.3);
    hit.mode(hz * 2.15, 0.15, 0.05, 0.3);
    hit.noise(400, 5000, 0.6, 0.012);
    return hit.finish(0.5);
}

} // namespace

std::vector<float> synthesiseVoice(SynthVoice voice, int rateHz, std::uint64_t kit) {
    HitBuilder hit(voice, rateHz, kit);
    switch (voice) {
    case SynthVoice::Kick:
        hit.mode(52, 1, 0.075, 1.6);
        hit.noise(800, 5000, 0.7, 0.005);
        return hit.finish(0.6);
    case SynthVoice::Snare:
        hit.mode(195, 0.8, 0.04, 0.2);
        hit.mode(335, 0.35, 0.03, 0.15);
        hit.noise(700, 8000, 1.2, 0.05);
        return hit.finish(0.55);
    case SynthVoice::ClosedHat:
        hit.noise(6000, 15000, 1, 0.016);
        hit.metal(3500, 12000, 0.2, 0.02);
        return hit.finish(0.25);
    case SynthVoice::OpenHat:
        hit.noise(5500, 15000, 1, 0.08);
        hit.metal(3500, 12000, 0.2, 0.1);
        return hit.finish(0.25);
    case SynthVoice::LowTom:
        return tom(hit, 92);
    case SynthVoice::HighTom:
        return tom(hit, 138);
    case SynthVoice::Crash:
        hit.noise(2500, 11000, 1, 0.4);
        hit.metal(450, 7000, 0.2, 0.5);
        return hit.finish(0.3);
    case SynthVoice::Ride:
        hit.noise(4000, 14000, 1, 0.012);
        hit.noise(3500, 11000, 0.2, 0.4);
        hit.metal(2400, 9500, 0.3, 0.45);
        return hit.finish(0.2);
    case SynthVoice::Cowbell:
        hit.mode(560, 1, 0.06);
        hit.mode(845, 0.7, 0.05);
        hit.mode(2080, 0.35, 0.025);
        hit.noise(1000, 6000, 0.5, 0.003);
        break;
    }
    return hit.finish(0.35);
}

AudioBuffer synthesiseDrums(std::span<const SynthHit> hits, double seconds, int rateHz, std::uint64_t kit) {
    AudioBuffer audio{rateHz, 1, std::vector<float>(std::llround(seconds * rateHz))};
    std::map<SynthVoice, std::vector<float>> sounds;
    for (const SynthHit& hit : hits) {
        std::vector<float>& sound = sounds[hit.voice];
        if (sound.empty()) {
            sound = synthesiseVoice(hit.voice, rateHz, kit);
        }
        mixInto(audio.samples, sound, std::llround(hit.seconds * rateHz), hit.gain);
    }
    return audio;
}

std::vector<float> synthesiseClick(int index, int rateHz) {
    constexpr std::array pitchesHz{660.0, 1320.0, 2960.0, 990.0, 2090.0, 1660.0, 830.0, 2490.0, 3520.0};
    constexpr double decaySeconds = 0.005;
    const double hz = std::min(pitchesHz[static_cast<std::size_t>(index) % pitchesHz.size()], 0.45 * rateHz);
    std::vector<float> click(std::lround(8 * decaySeconds * rateHz));
    for (std::size_t sample = 0; sample < click.size(); ++sample) {
        const double seconds = static_cast<double>(sample) / rateHz;
        click[sample] = 0.5 * std::cos(turn * hz * seconds) * std::exp(-seconds / decaySeconds);
    }
    return click;
}

std::vector<SynthHit> composeGroove(double seconds, std::uint64_t seed) {
    using enum SynthVoice;
    // Each pattern is a bar of sixteenths, first one leftmost.
    constexpr std::array kickPatterns{0b1000'0000'1010'0000, 0b1000'0010'1000'0000, 0b1001'0000'1010'0010,
                                      0b1000'0001'0010'0000};
    constexpr std::array fill{Snare, Snare, HighTom, HighTom, LowTom, LowTom};
    constexpr double marginSeconds = 0.25;
    Random random(seed);
    const double stepSeconds = 15 / (seed == 0 ? 104 : random.uniform(85, 135));
    std::vector<SynthHit> hits;
    int kicks = 0;
    for (int count = 0; count * stepSeconds < seconds - 2 * marginSeconds; ++count) {
        const int bar = count / 16;
        const int step = count % 16;
        const auto play = [&](SynthVoice voice, double gain) {
            const double loosenessSeconds = random.uniform(-0.003, 0.003);
            hits.push_back({marginSeconds + count * stepSeconds + loosenessSeconds, voice,
                            static_cast<float>(gain * random.uniform(0.75, 0.9))});
        };
        if (const int fillStep = step - 10; bar % 4 == 3 && fillStep >= 0) {
            play(fill[fillStep], 1);
            continue;
        }
        kicks = step == 0 ? random.pick(kickPatterns) : kicks;
        if (((kicks >> (15 - step)) & 1) != 0) {
            play(Kick, 1);
        }
        if (step % 8 == 4) {
            play(Snare, 1);
        }
        if (step == 0 && bar % 4 == 0) {
            play(Crash, 1);
        } else if (step % 2 == 0) {
            const SynthVoice hat = step == 14 && bar % 2 == 1 ? OpenHat : ClosedHat;
            play(bar / 4 % 3 == 2 ? Ride : hat, step % 4 == 0 ? 1 : 0.7);
        }
    }
    std::ranges::sort(hits, {}, &SynthHit::seconds);
    return hits;
}

const char* voiceName(SynthVoice voice) {
    constexpr std::array names{"kick", "snare", "closed hi-hat", "open hi-hat", "tom",
                               "tom",  "crash", "ride",          "cowbell"};
    return names.at(static_cast<std::size_t>(voice));
}

} // namespace flamlab
