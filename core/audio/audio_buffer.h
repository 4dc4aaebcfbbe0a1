#pragma once

#include <cstdint>
#include <vector>

namespace flamlab {

/// A position or length in sample frames: one sample of every channel.
using SampleCount = std::int64_t;

/// Sound in memory: interleaved, with full scale at ±1.
struct AudioBuffer {
    int rateHz = 44100;
    int channels = 1;
    std::vector<float> samples;

    [[nodiscard]] SampleCount length() const { return static_cast<SampleCount>(samples.size()) / channels; }
    [[nodiscard]] double seconds() const { return static_cast<double>(length()) / rateHz; }
};

enum class SampleFormat { Int8, Int16, Int24, Int32, Float32, Float64, Lossy };

struct AudioInfo {
    int rateHz = 44100;
    int channels = 1;
    /// As the file declares it. A lossy or truncated file may deliver another count; 0 where it declares none.
    SampleCount length = 0;
    SampleFormat format = SampleFormat::Int16;

    [[nodiscard]] double seconds() const { return static_cast<double>(length) / rateHz; }
};

} // namespace flamlab
