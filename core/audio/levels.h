#pragma once

#include "core/audio/audio_buffer.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace flamlab {

inline float peakOf(std::span<const float> samples) {
    return std::transform_reduce(
        samples.begin(), samples.end(), 0.0F, [](float a, float b) { return std::max(a, b); },
        [](float sample) { return std::abs(sample); });
}

/// Zero for no samples.
inline double rmsOf(std::span<const float> samples) {
    const double energy = std::transform_reduce(samples.begin(), samples.end(), samples.begin(), 0.0);
    return samples.empty() ? 0 : std::sqrt(energy / static_cast<double>(samples.size()));
}

inline void amplify(std::span<float> samples, double gain) {
    for (float& sample : samples) {
        sample *= static_cast<float>(gain);
    }
}

/// Silence stays as it is.
inline void normalisePeak(std::span<float> samples, double peak) {
    if (const float present = peakOf(samples); present > 0) {
        amplify(samples, peak / present);
    }
}

/// Adds mono `sound` from `start` on, dropping what falls outside `mix`.
inline void mixInto(std::span<float> mix, std::span<const float> sound, SampleCount start, float gain = 1) {
    const SampleCount end = std::min<SampleCount>(std::ssize(sound), std::ssize(mix) - start);
    for (SampleCount index = std::max<SampleCount>(0, -start); index < end; ++index) {
        mix[start + index] += gain * sound[index];
    }
}

} // namespace flamlab
