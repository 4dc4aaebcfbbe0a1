#pragma once

#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace flamlab::dsp {

/// Hides a restart: the sound that would have followed fades out over the first samples of the one that does.
class Crossfade {
public:
    Crossfade() = default;
    Crossfade(std::vector<float> leaving, int channels) : m_leaving(std::move(leaving)), m_channels(channels) {}

    /// For consecutive blocks of interleaved samples.
    void apply(std::span<float> arriving) {
        for (std::size_t index = 0; index < arriving.size() && m_done < m_leaving.size(); ++index, ++m_done) {
            const float progress =
                static_cast<float>(m_done - m_done % m_channels) / static_cast<float>(m_leaving.size());
            const float share = 0.5F + 0.5F * std::cos(std::numbers::pi_v<float> * progress);
            arriving[index] = std::lerp(arriving[index], m_leaving[m_done], share);
        }
    }

private:
    std::vector<float> m_leaving;
    std::size_t m_channels = 1;
    std::size_t m_done = 0;
};

} // namespace flamlab::dsp
