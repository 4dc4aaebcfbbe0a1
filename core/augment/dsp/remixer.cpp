#include "core/augment/dsp/remixer.h"

#include "core/audio/products.h"

#include <cmath>

namespace flamlab::dsp {
namespace {

constexpr double glideSeconds = 0.004;

/// One weight over one block, as it nears its target.
class Glide {
public:
    Glide(float& weight, float target, float share, SampleCount length) : m_start(weight) {
        weight = std::abs(target - weight) < 1e-4F ? target : std::lerp(weight, target, share);
        m_step = (weight - m_start) / static_cast<float>(length);
    }

    [[nodiscard]] float at(int index) const { return m_start + m_step * static_cast<float>(index); }

private:
    float m_start;
    float m_step;
};

} // namespace

Remixer::Remixer(Stream& input, SampleCount origin, const Mix& mix)
    : m_input(input), m_fft(input.windowLength()), m_attackMask(input), m_noiseMask(input), m_envelope(input),
      m_target(mix), m_mix(mix), m_position(origin), m_centre(origin - m_fft.hop()), m_envelopeGains(m_fft.binCount()),
      m_partGains(m_fft.binCount()), m_reshaping(input.channels(), origin), m_attacks(input.channels(), origin),
      m_noise(input.channels(), origin) {}

void Remixer::configure(const Mix& mix, double stretch) {
    if (mix.envelopeRatio != m_target.envelopeRatio || (mix.attacks != 0 && m_target.attacks == 0) ||
        (mix.noise != 0 && m_target.noise == 0)) {
        restartFrames();
    }
    m_target = mix;
    m_attackMask.setStretch(stretch);
}

/// Frames reach a whole window ahead of the output. Computing them again lets a change to them be heard at once.
void Remixer::restartFrames() {
    const SampleCount position = m_position;
    const int channels = m_input.channels();
    std::vector<float> ending(m_input.samplesIn(2 * glideSeconds) * channels);
    render(ending);
    m_crossfade = {std::move(ending), channels};
    m_position = position;
    m_centre = position - m_fft.hop();
    m_reshaping = m_attacks = m_noise = SlidingBuffer(channels, position);
    m_attackMask.restart();
}

void Remixer::addPart(SlidingBuffer& part) {
    for (int channel = 0; channel < m_input.channels(); ++channel) {
        multiplyInto(m_spectrum.channels[channel], m_partGains, m_fft.bins().begin());
        m_fft.overlapAdd(part, channel, m_centre);
    }
}

void Remixer::computeFrame() {
    const bool reshapes = m_target.envelopeRatio != 1;
    const bool needsNoise = m_target.noise != 0;
    const bool hasAttack = (m_target.attacks != 0 || needsNoise) && m_attackMask.analyse(m_centre);
    if (!reshapes && !needsNoise && !hasAttack) {
        return;
    }
    m_fft.analyse(m_input, m_centre, m_spectrum);
    if (reshapes) {
        m_envelope.estimate(m_spectrum.power);
        m_envelope.shiftGains(m_target.envelopeRatio, m_envelopeGains);
        std::ranges::transform(m_envelopeGains, m_partGains.begin(), [](float gain) { return gain - 1; });
        addPart(m_reshaping);
    } else {
        std::ranges::fill(m_envelopeGains, 1.0F);
    }
    if (hasAttack && m_target.attacks != 0) {
        multiplyInto(m_envelopeGains, m_attackMask.bins(), m_partGains.begin());
        addPart(m_attacks);
    }
    if (needsNoise) {
        const std::span<const float> noise = m_noiseMask.analyse(m_centre);
        const std::span<const float> attack = m_attackMask.bins();
        const float attackWeight = m_attackMask.frameWeight();
        for (std::size_t bin = 0; bin < noise.size(); ++bin) {
            m_partGains[bin] = m_envelopeGains[bin] * noise[bin] * (1 - attackWeight * attack[bin]);
        }
        addPart(m_noise);
    }
}

void Remixer::renderBlock(std::span<float> interleaved) {
    const int channels = m_input.channels();
    const int length = static_cast<int>(interleaved.size()) / channels;
    for (; m_centre - m_fft.length() / 2 < m_position + length; m_centre += m_fft.hop()) {
        computeFrame();
    }

    std::array<float, blockLength> attackWeights{};
    if (m_mix.attacks != 0 || m_target.attacks != 0) {
        m_attackMask.sampleWeights(m_position, std::span(attackWeights).first(length));
    }
    const auto share = static_cast<float>(-std::expm1(-length / (glideSeconds * m_input.rateHz())));
    const Glide inputWeight(m_mix.input, m_target.input, share, length);
    const Glide reshapingWeight(m_mix.reshaping, m_target.reshaping, share, length);
    const Glide attackWeight(m_mix.attacks, m_target.attacks, share, length);
    const Glide noiseWeight(m_mix.noise, m_target.noise, share, length);

    for (int channel = 0; channel < channels; ++channel) {
        const auto input = m_input.read(channel, m_position, length);
        const auto reshaping = m_reshaping.at(channel, m_position, length);
        const auto attacks = m_attacks.at(channel, m_position, length);
        const auto noise = m_noise.at(channel, m_position, length);
        for (int index = 0; index < length; ++index) {
            interleaved[index * channels + channel] =
                inputWeight.at(index) * input[index] + reshapingWeight.at(index) * reshaping[index] +
                attackWeight.at(index) * attackWeights[index] * attacks[index] + noiseWeight.at(index) * noise[index];
        }
    }
    m_crossfade.apply(interleaved);
    m_position += length;
}

void Remixer::render(std::span<float> interleaved) {
    while (!interleaved.empty()) {
        const std::size_t count = std::min<std::size_t>(interleaved.size(), blockLength * m_input.channels());
        renderBlock(interleaved.first(count));
        interleaved = interleaved.subspan(count);
    }
    for (SlidingBuffer* part : {&m_reshaping, &m_attacks, &m_noise}) {
        part->discardBefore(m_position);
    }
}

} // namespace flamlab::dsp
