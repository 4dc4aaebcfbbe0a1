#include "core/augment/dsp/chain.h"

#include "core/base/units.h"

#include <numeric>
#include <utility>

namespace flamlab::dsp {
namespace {

Mix mixFor(const AugmentSettings& settings, const Monitoring& monitoring) {
    const auto heard = [&](Solo part, double gain) {
        const bool audible =
            monitoring.solo == part || monitoring.solo == Solo::Everything || monitoring.solo == Solo::Difference;
        return static_cast<float>(audible ? gain * monitoring.gain : 0);
    };
    // The sinusoids are what remains of the whole sound without the attacks and the noise.
    const float sinusoids = heard(Solo::Sinusoids, 1);
    return {.input = monitoring.solo == Solo::Difference ? 0 : sinusoids,
            .reshaping = sinusoids,
            .attacks = heard(Solo::Attacks, settings.attackGain) - sinusoids,
            .noise = heard(Solo::Noise, settings.noiseGain) - sinusoids,
            .envelopeRatio = ratioFromCents(settings.envelopeCents)};
}

} // namespace

ChainControls::ChainControls(const AugmentSettings& settings, const Monitoring& monitoring)
    : stretch(monitoring.stretch * (settings.timeCompensation ? ratioFromCents(settings.transposeCents) : 1)),
      pitch(monitoring.tapeSpeed * ratioFromCents(settings.transposeCents)), mix(mixFor(settings, monitoring)) {}

Chain::Chain(Stream& source, SampleCount origin, const ChainControls& controls, Pace pace)
    : m_channels(source.channels()), m_controls(controls),
      m_vocoder(controls.stretch == 1 ? nullptr : std::make_unique<Vocoder>(source, origin, controls.stretch)),
      m_levelKeeper(m_vocoder ? std::make_unique<LevelKeeper>(source, *m_vocoder, origin) : nullptr),
      m_remixer(m_levelKeeper ? *m_levelKeeper : source, origin, controls.mix), m_pitch(controls.pitch),
      m_position(static_cast<double>(origin)) {
    const auto supplier = [this](std::span<float> block) { m_remixer.render(block); };
    if (controls.pitch != 1 && pace == Pace::Batch) {
        m_batchResampler.emplace(m_channels, 1 / controls.pitch, supplier);
    } else if (controls.pitch != 1) {
        m_resampler.emplace(m_channels, supplier);
    }
    follow(controls);
}

bool Chain::canFollow(const ChainControls& controls) const {
    const auto near = [](double ratio, double present) {
        return (ratio == 1) == (present == 1) && std::abs(std::log2(ratio / present)) < 0.1;
    };
    return near(controls.stretch, m_controls.stretch) &&
           (m_batchResampler ? controls.pitch == m_controls.pitch : near(controls.pitch, m_controls.pitch));
}

void Chain::follow(const ChainControls& controls) {
    m_controls = controls;
    if (m_vocoder) {
        m_vocoder->setStretch(controls.stretch);
    }
    m_remixer.configure(controls.mix, controls.stretch);
}

void Chain::render(std::span<float> interleaved) {
    const auto length = static_cast<double>(interleaved.size()) / m_channels;
    if (m_resampler) {
        m_resampler->render(1 / m_controls.pitch, interleaved);
    } else if (m_batchResampler) {
        m_batchResampler->render(interleaved);
    } else {
        m_remixer.render(interleaved);
    }
    m_position += length * std::midpoint(std::exchange(m_pitch, m_controls.pitch), m_controls.pitch);

    if (m_vocoder) {
        const SampleCount needed = std::llround(m_position) - m_vocoder->samplesIn(0.2 + 0.1 * m_controls.stretch);
        m_levelKeeper->discardBefore(needed);
        m_vocoder->forgetBefore(needed);
    }
}

double Chain::sourcePosition() const {
    return m_vocoder ? m_vocoder->sourcePositionAt(m_position) : m_position;
}

} // namespace flamlab::dsp
