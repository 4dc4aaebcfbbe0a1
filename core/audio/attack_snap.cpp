#include "core/audio/attack_snap.h"

#include <algorithm>
#include <cmath>

namespace flamlab {

namespace {

/// The level must rise at least this many times.
constexpr double leastRise = 1.5;

class RunningLevel {
public:
    /// Of the signal minus `emphasis` times its previous sample.
    RunningLevel(const std::vector<float>& samples, double emphasis) : m_sums(samples.size() + 1) {
        for (std::size_t index = 1; index < samples.size(); ++index) {
            const double value = samples[index] - emphasis * samples[index - 1];
            m_sums[index + 1] = m_sums[index] + value * value;
        }
    }

    [[nodiscard]] double rms(SampleCount start, SampleCount length) const {
        return std::sqrt(std::max(m_sums[start + length] - m_sums[start], 0.0) / length);
    }

private:
    std::vector<double> m_sums;
};

SampleCount bestPosition(SampleCount first, SampleCount end, const auto& score) {
    SampleCount best = first;
    for (SampleCount position = first + 1; position < end; ++position) {
        best = score(position) > score(best) ? position : best;
    }
    return best;
}

} // namespace

std::optional<double> findAttack(const AudioBuffer& mono, bool low) {
    const auto samplesIn = [&](double seconds) { return std::max<SampleCount>(std::lround(seconds * mono.rateHz), 1); };
    const SampleCount margin = samplesIn(attackMarginSeconds);
    if (mono.length() <= 2 * margin) {
        return std::nullopt;
    }

    // The largest rise in level chooses the hit.
    const RunningLevel body(mono.samples, low ? 0 : 0.97);
    const SampleCount window = samplesIn(low ? 0.012 : 0.006);
    const SampleCount coarse = bestPosition(margin, mono.length() - margin, [&](SampleCount position) {
        return body.rms(position, window) - body.rms(position - window, window);
    });
    if (body.rms(coarse, window) <= leastRise * body.rms(coarse - window, window)) {
        return std::nullopt;
    }

    // The largest ratio of levels, over shorter windows, then finds where it begins.
    const RunningLevel edge(mono.samples, 0.97);
    const SampleCount before = samplesIn(0.004);
    const SampleCount after = samplesIn(0.0015);
    const double floor = 0.02 * edge.rms(coarse, window) + 1e-12;
    const SampleCount start = bestPosition(coarse - window, coarse + window / 3, [&](SampleCount position) {
        return edge.rms(position, after) / (edge.rms(position - before, before) + floor);
    });
    return static_cast<double>(start) / mono.rateHz;
}

} // namespace flamlab
