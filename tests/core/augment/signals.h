#pragma once

#include "core/audio/audio_buffer.h"
#include "core/base/random.h"
#include "core/base/units.h"

#include <complex>
#include <numeric>
#include <span>

/// Test signals, and measurements that share no code with the transformations.
namespace flamlab::testing {

inline AudioBuffer silence(double seconds, int rateHz = 44100) {
    return {rateHz, 1, std::vector<float>(std::lround(seconds * rateHz))};
}

inline void addTone(AudioBuffer& audio, double hz, double amplitude) {
    for (SampleCount index = 0; index < audio.length(); ++index) {
        audio.samples[index] += amplitude * std::sin(2 * std::numbers::pi * hz * index / audio.rateHz);
    }
}

/// White noise from `seconds` on, decaying with this time constant.
inline void addBurst(AudioBuffer& audio, double seconds, double deviation = 0.2, double decaySeconds = 0.02) {
    const SampleCount start = std::llround(seconds * audio.rateHz);
    Random random(start);
    const SampleCount end = std::min<double>(audio.length(), start + 12 * decaySeconds * audio.rateHz);
    for (SampleCount index = start; index < end; ++index) {
        audio.samples[index] += random.normal(0, deviation) * std::exp((start - index) / (decaySeconds * audio.rateHz));
    }
}

inline void addNoise(AudioBuffer& audio, double deviation) {
    addBurst(audio, 0, deviation, 1e6);
}

inline std::span<const float> between(const AudioBuffer& audio, double fromSeconds, double toSeconds) {
    const auto index = [&](double seconds) {
        return std::clamp<SampleCount>(std::llround(seconds * audio.rateHz), 0, audio.length());
    };
    return std::span(audio.samples).subspan(index(fromSeconds), index(toSeconds) - index(fromSeconds));
}

inline double energyDb(const AudioBuffer& audio, double fromSeconds, double toSeconds) {
    const auto samples = between(audio, fromSeconds, toSeconds);
    return dbFromPower(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0));
}

/// The complex amplitude at one frequency, under a Hann window.
inline std::complex<double> toneAt(const AudioBuffer& audio, double hz, double fromSeconds, double toSeconds) {
    const auto samples = between(audio, fromSeconds, toSeconds);
    const double first = samples.data() - audio.samples.data();
    std::complex<double> sum;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double window = 1 - std::cos(2 * std::numbers::pi * index / samples.size());
        sum += window * samples[index] * std::polar(1.0, -2 * std::numbers::pi * hz * (first + index) / audio.rateHz);
    }
    return sum * (2.0 / samples.size());
}

inline double toneDb(const AudioBuffer& audio, double hz, double fromSeconds, double toSeconds) {
    return dbFromGain(std::abs(toneAt(audio, hz, fromSeconds, toSeconds)));
}

/// How far a tone lies from `hz`, by the drift of its phase over 50 ms.
inline double centsOff(const AudioBuffer& audio, double hz, double seconds) {
    const double drift =
        std::arg(toneAt(audio, hz, seconds + 0.05, seconds + 0.25) / toneAt(audio, hz, seconds, seconds + 0.2));
    return 1200 * std::log2(1 + drift / (2 * std::numbers::pi * 0.05 * hz));
}

/// When a tenth of the energy within 50 ms of `seconds` has arrived.
inline double arrivalSeconds(const AudioBuffer& audio, double seconds) {
    const auto samples = between(audio, seconds - 0.05, seconds + 0.05);
    double left = 0.1 * std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    const auto arrived = std::ranges::find_if(samples, [&](float sample) { return (left -= sample * sample) <= 0; });
    return static_cast<double>(std::to_address(arrived) - audio.samples.data()) / audio.rateHz;
}

} // namespace flamlab::testing
