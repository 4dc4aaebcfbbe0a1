#include "core/audio/mono.h"

#include <algorithm>
#include <cmath>

namespace flamlab {

MonoMixer::MonoMixer(int channels)
    : m_channels(channels), m_covariance(m_channels * m_channels), m_weights(m_channels, 1.0F / channels) {}

void MonoMixer::judgePolarity(std::span<const float> interleaved) {
    // A channel is turned over beyond this correlation and keeps its sign within it, so that wide stereo stays put.
    constexpr double decisiveCorrelation = 0.5;
    constexpr std::size_t stride = 7; // A sample of the block says as much as all of it.
    const auto covariance = [&](std::size_t first, std::size_t second) -> double& {
        return m_covariance[std::max(first, second) * m_channels + std::min(first, second)];
    };
    std::size_t loudest = 0;
    for (std::size_t first = 0; first < m_channels; ++first) {
        for (std::size_t second = 0; second <= first; ++second) {
            double sum = 0;
            for (std::size_t start = 0; start < interleaved.size(); start += stride * m_channels) {
                sum += interleaved[start + first] * interleaved[start + second];
            }
            covariance(first, second) += sum;
        }
        loudest = covariance(first, first) > covariance(loudest, loudest) ? first : loudest;
    }
    for (std::size_t channel = 0; channel < m_channels; ++channel) {
        const double shared = covariance(channel, loudest);
        if (std::abs(shared) >
            decisiveCorrelation * std::sqrt(covariance(channel, channel) * covariance(loudest, loudest))) {
            m_weights[channel] = shared < 0 ? -m_weights[loudest] : m_weights[loudest];
        }
    }
}

std::span<const float> MonoMixer::mix(std::span<const float> interleaved) {
    if (m_channels == 1) {
        return interleaved;
    }
    judgePolarity(interleaved);
    m_mono.assign(interleaved.size() / m_channels, 0);
    for (std::size_t channel = 0; channel < m_channels; ++channel) {
        const float weight = m_weights[channel];
        for (std::size_t index = 0; index < m_mono.size(); ++index) {
            m_mono[index] += weight * interleaved[index * m_channels + channel];
        }
    }
    return m_mono;
}

void appendBlocks(std::vector<float>& values, Blocks blocks) {
    for (const std::span<const float> block : blocks) {
        values.append_range(block);
    }
}

Blocks monoBlocks(const AudioBuffer& audio, Task task) {
    MonoMixer mixer(audio.channels);
    for (SampleCount start = 0; start < audio.length(); start += MonoMixer::blockLength) {
        const SampleCount count = std::min(MonoMixer::blockLength, audio.length() - start);
        co_yield mixer.mix(std::span(audio.samples).subspan(start * audio.channels, count * audio.channels));
        task.report(static_cast<double>(start + count) / audio.length());
    }
}

Blocks monoBlocks(AudioReader& reader, Task task) {
    const int channels = reader.info().channels;
    MonoMixer mixer(channels);
    std::vector<float> block(MonoMixer::blockLength * channels);
    while (const SampleCount count = reader.read(block)) {
        co_yield mixer.mix(std::span(block).first(count * channels));
        task.report(reader.fractionRead());
    }
    reader.warnOfFlaws(task);
}

AudioBuffer toMono(const AudioBuffer& audio) {
    AudioBuffer mono{audio.rateHz, 1, {}};
    appendBlocks(mono.samples, monoBlocks(audio));
    return mono;
}

AudioBuffer readMono(const QString& path, const Task& task) {
    AudioReader reader(path);
    AudioBuffer mono{reader.info().rateHz, 1, {}};
    appendBlocks(mono.samples, monoBlocks(reader, task));
    return mono;
}

} // namespace flamlab
