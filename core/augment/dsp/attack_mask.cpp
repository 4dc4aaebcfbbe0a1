#include "core/augment/dsp/attack_mask.h"

namespace flamlab::dsp {
namespace {

constexpr double fadeSeconds = 0.1;
/// The part of the fade that stays at full weight.
constexpr float plateau = 0.1F;
constexpr double leadSeconds = 0.002;

// A bin that rises 3 dB begins to count, and one that rises 6 dB counts fully.
constexpr float leastRise = 2;
constexpr float fullRise = 4;

} // namespace

AttackMask::AttackMask(Stream& input) : m_input(input), m_fft(input.windowLength()), m_bins(m_fft.binCount()) {}

SampleCount AttackMask::fadeLength() const {
    return m_input.samplesIn(fadeSeconds * m_stretch);
}

float AttackMask::fade(SampleCount age) const {
    return std::clamp((1 - static_cast<float>(age) / static_cast<float>(fadeLength())) / (1 - plateau), 0.0F, 1.0F);
}

AttackMask::Rise AttackMask::measure(SampleCount attack) {
    m_fft.analyse(m_input, attack - m_fft.length() / 2, m_spectrum);
    const std::vector<float> before = widened(m_spectrum.power);
    m_fft.analyse(m_input, attack + m_fft.length() / 8, m_spectrum);
    Rise rise{attack, widened(m_spectrum.power)};
    std::ranges::transform(rise.bins, before, rise.bins.begin(), [](float after, float earlier) {
        return after >= fullRise * earlier ? 1 : std::max(0.0F, (after / earlier - leastRise) / (fullRise - leastRise));
    });
    return rise;
}

bool AttackMask::analyse(SampleCount centre) {
    const SampleCount oldest = centre - m_fft.length() / 2 - fadeLength();
    std::erase_if(m_rises, [&](const Rise& rise) { return rise.position < oldest; });
    const SampleCount newest = centre + m_fft.length() / 2;
    const auto found = m_input.attacks(m_rises.empty() ? oldest : m_rises.back().position + 1, newest);
    for (const Attack& attack : std::vector(found.begin(), found.end())) {
        m_rises.push_back(measure(attack.position));
    }

    std::ranges::fill(m_bins, 0.0F);
    m_frameWeight = m_rises.empty() ? 0 : fade(centre - m_rises.back().position);
    for (const Rise& rise : m_rises) {
        const float weight = &rise == &m_rises.back() ? 1 : fade(centre - rise.position);
        std::ranges::transform(m_bins, rise.bins, m_bins.begin(),
                               [weight](float sum, float bin) { return std::max(sum, weight * bin); });
    }
    return !m_rises.empty();
}

void AttackMask::sampleWeights(SampleCount from, std::span<float> weights) {
    std::ranges::fill(weights, 0.0F);
    const SampleCount lead = m_input.samplesIn(leadSeconds);
    for (const Attack& attack : m_input.attacks(from - fadeLength(), from + std::ssize(weights) + lead)) {
        for (SampleCount index = 0; index < std::ssize(weights); ++index) {
            const SampleCount age = from + index - attack.position;
            const float opening = 1.5F * static_cast<float>(age + lead) / static_cast<float>(lead);
            weights[index] = std::max(weights[index], std::min(opening, fade(age)));
        }
    }
}

} // namespace flamlab::dsp
