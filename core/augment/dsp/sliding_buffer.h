#pragma once

#include "core/audio/audio_buffer.h"

#include <span>

namespace flamlab::dsp {

/// A moving stretch of an endless multichannel signal, addressed by absolute position. It grows, with zeros, to hold
/// whatever is asked of it.
class SlidingBuffer {
public:
    SlidingBuffer(int channels, SampleCount start) : m_channels(channels), m_start(start) {}

    /// Valid until the next call.
    std::span<float> at(int channel, SampleCount from, SampleCount count) {
        if (from < m_start) {
            for (auto& samples : m_channels) {
                samples.insert(samples.begin(), m_start - from, 0.0F);
            }
            m_start = from;
        }
        std::vector<float>& samples = m_channels[channel];
        if (std::ssize(samples) < from + count - m_start) {
            samples.resize(from + count - m_start);
        }
        return std::span(samples).subspan(from - m_start, count);
    }

    /// Frees memory now and then, so that the cost of moving the rest stays small.
    void discardBefore(SampleCount position) {
        constexpr SampleCount batch = 1 << 15;
        if (position - m_start < batch) {
            return;
        }
        for (auto& samples : m_channels) {
            samples.erase(samples.begin(), samples.begin() + std::min(position - m_start, std::ssize(samples)));
        }
        m_start = position;
    }

private:
    std::vector<std::vector<float>> m_channels;
    SampleCount m_start;
};

} // namespace flamlab::dsp
