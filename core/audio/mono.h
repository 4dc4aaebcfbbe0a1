#pragma once

#include "core/audio/audio_reader.h"
#include "core/audio/audio_writer.h"

namespace flamlab {

/// The one downmix behind display, training and inference: the mean of the channels, where a channel that would cancel
/// the loudest one is turned over first. Polarity is judged on all that has been mixed so far.
class MonoMixer {
public:
    /// Feed blocks of this length for the same result on every path.
    static constexpr SampleCount blockLength = 1 << 16;

    explicit MonoMixer(int channels);

    /// The result is valid until the next call, and no longer than `interleaved`.
    std::span<const float> mix(std::span<const float> interleaved);

private:
    void judgePolarity(std::span<const float> interleaved);

    std::size_t m_channels;
    std::vector<double> m_covariance;
    std::vector<float> m_weights;
    std::vector<float> m_mono;
};

AudioBuffer toMono(const AudioBuffer& audio);

/// Hands the rest of the reader's sound to `sink` as mono blocks.
void streamMono(AudioReader& reader, const SampleSink& sink, const Task& task = {});
void streamMono(const AudioBuffer& audio, const SampleSink& sink, const Task& task = {});
AudioBuffer readMono(const QString& path, const Task& task = {});

} // namespace flamlab
