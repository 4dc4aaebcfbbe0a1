#include "core/augment/dsp/held_partials.h"

#include <cmath>
#include <numbers>

namespace flamlab::dsp {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double heldBins = 2.5;
constexpr double predictedBins = 5;
/// Partials 50 dB below the strongest are left to the vocoder.
constexpr float leastRelativePower = 1e-5F;
constexpr float leastCoherence = 0.95F;
/// How far two measurements of one partial's frequency may differ.
constexpr double toleranceBins = 0.2;
/// The share of the power in a partial's bins that may come from other sounds.
constexpr float greatestIntrusion = 0.004F;
constexpr double extraHoldSeconds = 0.1;
constexpr double longestPredictionSeconds = 1;

/// The transform of a Hann window whose centre is at half its length, `distance` bins from a sinusoid; ±1 at the top.
double hannResponse(int bin, double distance) {
    const double sign = bin % 2 == 0 ? 1 : -1;
    const double divisor = pi * distance * (1 - distance * distance);
    if (std::abs(divisor) < 1e-9) {
        return sign * (std::abs(distance) < 0.5 ? 1 : 0.5);
    }
    return sign * std::sin(pi * distance) / divisor;
}

/// Where the sinusoid lies that makes this peak, in bins.
double interpolatedBin(std::span<const float> power, int bin) {
    const double below = std::sqrt(power[bin - 1]);
    const double above = std::sqrt(power[bin + 1]);
    return bin + 2 * (above - below) / (below + 2 * std::sqrt(power[bin]) + above);
}

float lobePower(std::span<const float> power, int bin) {
    return power[bin - 1] + power[bin] + power[bin + 1];
}

} // namespace

HeldPartials::HeldPartials(Stream& source)
    : m_source(source), m_windowLength(source.windowLength()), m_fft(2 * source.windowLength()) {}

double HeldPartials::binOf(const Partial& partial) const {
    return partial.radiansPerSample * m_windowLength / (2 * pi);
}

template <typename Visit>
void HeldPartials::forEachBin(const Partial& partial, double radius, Visit visit) const {
    const double centre = binOf(partial);
    const int last = std::min(m_windowLength / 2, static_cast<int>(centre + radius));
    for (int bin = std::max(0, static_cast<int>(std::ceil(centre - radius))); bin <= last; ++bin) {
        visit(bin, bin - centre);
    }
}

std::vector<HeldPartials::Partial> HeldPartials::measureBefore(SampleCount attack) {
    const int half = m_fft.length() / 2;
    m_fft.analyse(m_source, attack - half, m_spectrum);
    m_fft.analyse(m_source, attack - 2 * half, m_earlier);
    const std::span<const float> power = m_spectrum.power;
    const float floor = leastRelativePower * std::ranges::max(power);

    std::vector<Partial> partials;
    for (int bin = 3; bin + 3 < m_fft.binCount(); ++bin) {
        if (power[bin] <= std::max({floor, power[bin - 1], power[bin + 1]})) {
            continue;
        }
        Complex advance;
        for (int channel = 0; channel < m_source.channels(); ++channel) {
            for (int near = bin - 1; near <= bin + 1; ++near) {
                advance += m_spectrum.channels[channel][near] * std::conj(m_earlier.channels[channel][near]);
            }
        }
        const float now = lobePower(power, bin);
        const float earlier = lobePower(m_earlier.power, bin);
        const double rough = interpolatedBin(power, bin);
        const double correction = std::remainder(std::arg(advance) - pi * rough, 2 * pi) / pi;
        const bool steady = now * 2 > earlier && now < 2 * earlier && std::abs(correction) < toleranceBins &&
                            std::abs(advance) > leastCoherence * std::sqrt(now) * std::sqrt(earlier);
        if (steady) {
            Partial partial{
                .radiansPerSample = pi * (rough + correction) / half, .position = attack - half, .power = now};
            const auto scale = static_cast<float>(half * hannResponse(bin, bin - rough - correction));
            for (const auto& bins : m_spectrum.channels) {
                partial.amplitudes.push_back(bins[bin] / scale);
            }
            partials.push_back(std::move(partial));
        }
    }
    return partials;
}

/// Holds each partial until it has come out from under the hit. One that never does has ended with the attack.
void HeldPartials::confirmAfter(SampleCount attack, std::vector<Partial>& partials) {
    const auto unconfirmed = [&](const Partial& partial) { return partial.heldUntil <= attack; };
    for (Partial& partial : partials) {
        partial.heldUntil = attack;
    }
    for (const double seconds : {0.07, 0.2, 0.35, 0.5}) {
        if (std::ranges::none_of(partials, unconfirmed)) {
            return;
        }
        m_fft.analyse(m_source, attack + m_source.samplesIn(seconds), m_spectrum);
        for (Partial& partial : partials) {
            const double expected = partial.radiansPerSample * m_fft.length() / (2 * pi);
            const auto bin = static_cast<int>(std::lround(expected));
            const float power = lobePower(m_spectrum.power, bin);
            if (unconfirmed(partial) && power > 0.25F * partial.power && power < 2 * partial.power &&
                std::abs(interpolatedBin(m_spectrum.power, bin) - expected) < toleranceBins) {
                partial.heldUntil = attack + m_source.samplesIn(seconds + extraHoldSeconds);
            }
        }
    }
    std::erase_if(partials, unconfirmed);
}

/// Holding a partial turns all its bins, which would mistune anything else that sounds in them.
void HeldPartials::keepIsolated(SampleCount attack, const Spectrum& before, std::vector<Partial>& partials) const {
    Spectrum rest = before;
    subtract(partials, attack - m_windowLength / 2, rest);
    std::erase_if(partials, [&](const Partial& partial) {
        float excess = 0;
        forEachBin(partial, heldBins,
                   [&](int bin, double) { excess += rest.power[bin] - greatestIntrusion * before.power[bin]; });
        return excess > 0;
    });
}

void HeldPartials::hold(SampleCount attack, const Spectrum& before, std::span<const Complex> rotations) {
    std::vector<Partial> partials = measureBefore(attack);
    keepIsolated(attack, before, partials);
    for (Partial& partial : partials) {
        partial.rotationRadians = std::arg(rotations[std::lround(binOf(partial))]);
    }
    const auto measured = std::ssize(partials);
    for (const Partial& held : m_partials) {
        const auto same = std::find_if(partials.begin(), partials.begin() + measured, [&](const Partial& partial) {
            return std::abs(binOf(held) - binOf(partial)) < 0.5;
        });
        if (same != partials.begin() + measured) {
            same->rotationRadians = held.rotationRadians;
        } else if (attack - held.position < m_source.samplesIn(longestPredictionSeconds)) {
            // Still covered by an earlier hit, or gone: what follows will tell.
            partials.push_back(held);
        }
    }
    confirmAfter(attack, partials);
    m_partials = std::move(partials);
}

void HeldPartials::advance(SampleCount centre, SampleCount slip) {
    std::erase_if(m_partials, [&](const Partial& partial) { return partial.heldUntil < centre; });
    for (Partial& partial : m_partials) {
        partial.rotationRadians =
            std::remainder(partial.rotationRadians + partial.radiansPerSample * static_cast<double>(slip), 2 * pi);
    }
}

void HeldPartials::setRotations(std::span<Complex> rotations) const {
    // From the edges inwards, so that a bin between two partials goes to the nearer.
    for (const double radius : {heldBins, 1.5, 1.0}) {
        for (const Partial& partial : m_partials) {
            const Complex rotation(std::polar(1.0, partial.rotationRadians));
            forEachBin(partial, radius, [&](int bin, double) { rotations[bin] = rotation; });
        }
    }
}

void HeldPartials::add(const Partial& partial, int channel, SampleCount centre, double radians,
                       std::span<Complex> bins) const {
    const double phase = radians + partial.radiansPerSample * static_cast<double>(centre - partial.position);
    const Complex top = partial.amplitudes[channel] * Complex(std::polar(m_windowLength / 2.0, phase));
    forEachBin(partial, predictedBins,
               [&](int bin, double distance) { bins[bin] += top * static_cast<float>(hannResponse(bin, distance)); });
}

void HeldPartials::subtract(const std::vector<Partial>& partials, SampleCount centre, Spectrum& spectrum) const {
    for (const Partial& partial : partials) {
        for (int channel = 0; channel < m_source.channels(); ++channel) {
            add(partial, channel, centre, pi, spectrum.channels[channel]);
        }
        forEachBin(partial, predictedBins, [&](int bin, double) {
            spectrum.power[bin] = 0;
            for (const auto& bins : spectrum.channels) {
                spectrum.power[bin] += std::norm(bins[bin]);
            }
        });
    }
}

void HeldPartials::addRotated(int channel, SampleCount centre, std::span<Complex> bins) const {
    for (const Partial& partial : m_partials) {
        add(partial, channel, centre, partial.rotationRadians, bins);
    }
}

} // namespace flamlab::dsp
