#pragma once

#include "core/audio/audio_reader.h"
#include "core/audio/audio_writer.h"

#include <generator>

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

/// Consecutive blocks of a stream. Each is valid until the next is asked for.
using Blocks = std::generator<std::span<const float>>;

void appendBlocks(std::vector<float>& values, Blocks blocks);

// The reader, of which the rest is read, and the buffer must outlive their blocks. The task hears of any flaws.
Blocks monoBlocks(AudioReader& reader, Task task = {});
Blocks monoBlocks(const AudioBuffer& audio, Task task = {});

AudioBuffer readMono(const QString& path, const Task& task = {});

} // namespace flamlab
