#include "core/augment/dsp/vocoder.h"

#include "core/audio/products.h"

#include <cmath>
#include <numeric>

namespace flamlab::dsp {
namespace {

/// Frames before the origin, for those who read the context of the first samples.
constexpr int leadingFrames = 10;
/// A bin takes the phase of the source when an attack raises it by 9 dB; less would disturb what sounds on.
constexpr float resetRise = 8;

} // namespace

Vocoder::Vocoder(Stream& source, SampleCount origin, double stretch)
    : Stream(source.rateHz(), source.channels(), origin), m_source(source), m_fft(source.windowLength()),
      m_stretch(stretch), m_map(source, stretch), m_held(source), m_centre(origin - leadingFrames * m_fft.hop()),
      m_straight(static_cast<double>(origin) - leadingFrames * m_fft.hop() / stretch), m_straights{m_straight},
      m_sourceCentre(std::llround(m_straight) - m_fft.hop()), m_rotations(m_fft.binCount(), 1),
      m_advances(m_fft.binCount()), m_pinnedUntil(m_sourceCentre), m_nextHold(m_sourceCentre) {
    m_end = m_centre - m_fft.length() / 2;
    m_fft.analyse(m_source, m_sourceCentre, m_spectrum);
}

void Vocoder::setStretch(double stretch) {
    m_stretch = stretch;
    m_map = TimeMap(m_source, stretch);
}

double Vocoder::sourcePositionAt(double position) const {
    const auto last = static_cast<double>(m_straights.size() - 1);
    const double frame = last - (static_cast<double>(m_centre) - position) / m_fft.hop();
    if (frame < 0 || frame >= last) {
        const double nearest = std::clamp(frame, 0.0, last);
        return m_straights[static_cast<std::size_t>(nearest)] + (frame - nearest) * m_fft.hop() / m_stretch;
    }
    const auto before = static_cast<std::size_t>(frame);
    return std::lerp(m_straights[before], m_straights[before + 1], frame - static_cast<double>(before));
}

void Vocoder::forgetBefore(SampleCount position) {
    discardBefore(position);
    while (m_straights.size() > 2 && m_centre - (std::ssize(m_straights) - 2) * m_fft.hop() < position) {
        m_straights.pop_front();
    }
}

void Vocoder::extend() {
    const SampleCount here = std::llround(m_straight);
    const double next = m_straight + m_fft.hop() / m_stretch;
    const auto attacks = m_source.attacks(here - m_map.reach(), here + m_map.reach());
    const SampleCount centre = std::llround(m_map.bend(m_straight, attacks));
    pinNewAttacks(centre);
    propagatePhases(centre);
    if (m_pinned.empty() && centre >= m_nextHold) {
        m_held.hold(centre + m_fft.length() / 2, m_spectrum, m_rotations);
        m_nextHold = centre + 2 * m_fft.length();
    }
    synthesise(centre);
    passOnAttacks(next);

    m_sourceCentre = centre;
    m_straight = next;
    m_straights.push_back(next);
    m_centre += m_fft.hop();
    m_end += m_fft.hop();
}

void Vocoder::pinNewAttacks(SampleCount centre) {
    std::erase_if(m_pinned, [&](const PinnedAttack& pinned) {
        return m_map.anchorOf(pinned.attack) + m_map.tail() < static_cast<double>(centre);
    });
    const SampleCount windowEnd = std::max(m_pinnedUntil, centre + m_fft.length() / 2);
    const auto found = m_source.attacks(m_pinnedUntil, windowEnd);
    for (Attack attack : std::vector(found.begin(), found.end())) {
        m_fft.analyse(m_source, attack.position - m_fft.length() / 2, m_earlier);
        m_held.hold(attack.position, m_earlier, m_rotations);
        const float whole = std::reduce(m_earlier.power.begin(), m_earlier.power.end());
        m_held.subtract(attack.position - m_fft.length() / 2, m_earlier);
        const float rest = std::reduce(m_earlier.power.begin(), m_earlier.power.end());
        attack.heldShare = rest < whole ? 1 - rest / whole : 0;
        std::vector<float> threshold = widened(m_earlier.power);
        for (float& power : threshold) {
            power *= resetRise;
        }
        m_pinned.push_back({attack, std::move(threshold)});
    }
    m_pinnedUntil = windowEnd;
}

/// Notes where the attacks land that the straight line passes between this frame and the next.
void Vocoder::passOnAttacks(double nextStraight) {
    for (const PinnedAttack& pinned : m_pinned) {
        const double anchor = m_map.anchorOf(pinned.attack);
        if (anchor >= m_straight && anchor < nextStraight) {
            Attack attack = pinned.attack;
            attack.position += m_centre + std::llround((anchor - m_straight) * m_stretch - anchor);
            m_attacks.push_back(attack);
        }
    }
}

/// Turns each peak so that it continues the last output frame. That frame is compared with the source one output hop
/// before this one, so no frequency needs estimating.
void Vocoder::propagatePhases(SampleCount centre) {
    std::swap(m_previous, m_spectrum);
    m_fft.analyse(m_source, centre, m_spectrum);
    const SampleCount slip = m_fft.hop() - (centre - m_sourceCentre);
    m_held.advance(centre, slip);
    if (slip != 0) {
        m_fft.analyse(m_source, centre - m_fft.hop(), m_earlier);
    }
    const Spectrum& earlier = slip == 0 ? m_previous : m_earlier;

    std::ranges::fill(m_advances, Complex());
    for (int channel = 0; channel < channels(); ++channel) {
        const std::span<const Complex> played = m_previous.channels[channel];
        const std::span<const Complex> wanted = earlier.channels[channel];
        for (std::size_t bin = 0; bin < played.size(); ++bin) {
            m_advances[bin] += m_rotations[bin] * played[bin] * std::conj(wanted[bin]);
        }
    }
    forEachPeak(m_spectrum.power, [&](int from, int to) {
        const std::complex<double> sum = std::accumulate(m_advances.begin() + from, m_advances.begin() + to, Complex());
        const double size = std::sqrt(sum.real() * sum.real() + sum.imag() * sum.imag());
        const bool usable = size > 0 && std::isfinite(size);
        std::fill(m_rotations.begin() + from, m_rotations.begin() + to,
                  usable ? Complex(sum * (1 / size)) : Complex(1));
    });
}

void Vocoder::synthesise(SampleCount centre) {
    m_held.setRotations(m_rotations);
    // Held partials share bins with each other and with attacks but need their own rotations, so they are taken out.
    const bool separated = !m_held.isEmpty();
    if (separated) {
        m_earlier = m_spectrum;
        m_held.subtract(centre, m_earlier);
    }
    const Spectrum& spectrum = separated ? m_earlier : m_spectrum;
    for (const PinnedAttack& pinned : m_pinned) {
        for (std::size_t bin = 0; bin < m_rotations.size(); ++bin) {
            m_rotations[bin] = spectrum.power[bin] > pinned.threshold[bin] ? 1 : m_rotations[bin];
        }
    }
    for (int channel = 0; channel < channels(); ++channel) {
        multiplyInto(spectrum.channels[channel], m_rotations, m_fft.bins().begin());
        if (separated) {
            m_held.addRotated(channel, centre, m_fft.bins());
        }
        m_fft.overlapAdd(m_samples, channel, m_centre);
    }
    m_held.setRotations(m_rotations);
}

} // namespace flamlab::dsp
