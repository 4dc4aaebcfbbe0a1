#pragma once

#include "core/audio/audio_buffer.h"

#include <functional>
#include <memory>
#include <optional>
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

/// The same conversion at a fixed ratio, up to three times as fast, for the price of reading up to a second ahead.
/// libsamplerate takes hardly longer over four channels than over one, so consecutive stretches of mono or stereo
/// sound go through it side by side.
class BatchResampler {
public:
    /// The ratio is met to 5 parts in 10⁸.
    BatchResampler(int channels, double ratio, Resampler::Supplier supplier);

    void render(std::span<float> interleaved);

private:
    void convertBatch();

    int m_channels;
    double m_ratio;
    Resampler::Supplier m_supplier;
    /// For a ratio or a channel count that does not suit.
    std::optional<Resampler> m_plain;
    /// One stretch, before and after: both whole, so that every stretch starts on an output sample.
    SampleCount m_inputLength = 0;
    SampleCount m_outputLength = 0;
    std::vector<float> m_input;
    std::vector<float> m_output;
    std::span<const float> m_unread;
};

/// The same sound at another rate.
AudioBuffer resample(const AudioBuffer& audio, int rateHz);

/// Fills `interleaved` from `position` on, with silence outside the sound.
void copySamples(const AudioBuffer& audio, SampleCount position, std::span<float> interleaved);

} // namespace flamlab
