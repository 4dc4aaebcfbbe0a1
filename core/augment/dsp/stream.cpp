#include "core/augment/dsp/stream.h"

#include "core/features/fft.h"

#include <algorithm>
#include <cmath>

namespace flamlab::dsp {

Stream::Stream(int rateHz, int channels, SampleCount start)
    : m_samples(channels, start), m_end(start), m_rateHz(rateHz), m_channels(channels),
      m_windowLength(32 * fastFftSize(std::max(4, static_cast<int>(std::lround(rateHz * 64.0 / 44100))))) {}

SampleCount Stream::samplesIn(double seconds) const {
    return std::llround(seconds * m_rateHz);
}

void Stream::extendTo(SampleCount end) {
    while (m_end < end) {
        extend();
    }
}

std::span<const float> Stream::read(int channel, SampleCount from, SampleCount count) {
    extendTo(from + count);
    return m_samples.at(channel, from, count);
}

std::span<const Attack> Stream::attacks(SampleCount from, SampleCount to) {
    findAttacks(to);
    return {std::ranges::lower_bound(m_attacks, from, {}, &Attack::position),
            std::ranges::lower_bound(m_attacks, to, {}, &Attack::position)};
}

void Stream::discardBefore(SampleCount position) {
    m_samples.discardBefore(std::min(position, m_end));
    m_attacks.erase(m_attacks.begin(), std::ranges::lower_bound(m_attacks, position, {}, &Attack::position));
}

} // namespace flamlab::dsp
