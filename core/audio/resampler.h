#pragma once

#include "core/audio/audio_buffer.h"

#include <functional>
#include <memory>
#include <span>

struct SRC_STATE_tag;

namespace flamlab {

/// Converts a stream's rate with libsamplerate's medium sinc filter, which passes 90 % of the band and keeps aliases
/// below −120 dB. It adds no delay: the first output sample lies on the first input sample.
class Resampler {
public:
    /// Fills its argument with the next interleaved input samples; with silence past the end.
    using Supplier = std::function<void(std::span<float> interleaved)>;

    Resampler(int channels, Supplier supplier);

    /// `ratio` is output samples per input sample, from 1/256 to 256. A new ratio is reached gradually over this call.
    void render(double ratio, std::span<float> interleaved);

private:
    int m_channels;
    Supplier m_supplier;
    std::unique_ptr<SRC_STATE_tag, SRC_STATE_tag* (*)(SRC_STATE_tag*)> m_converter;
    std::vector<float> m_input;
    std::span<const float> m_unused;
};

/// The same sound at another rate.
AudioBuffer resample(const AudioBuffer& audio, int rateHz);

/// Fills `interleaved` from `position` on, with silence outside the sound.
void copySamples(const AudioBuffer& audio, SampleCount position, std::span<float> interleaved);

} // namespace flamlab
