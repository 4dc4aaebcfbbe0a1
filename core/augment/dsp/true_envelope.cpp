#include "core/augment/dsp/true_envelope.h"

#include "core/audio/products.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace flamlab::dsp {
namespace {

/// The curve is computed on the maxima of blocks of this many bins.
constexpr int blockBins = 4;
/// The gap between partials that the curve bridges, unless the frame has a clear pitch.
constexpr double usualSpacingHz = 350;

// The pitch is sought in the cepstrum of the lowest 5.5 kHz. Noise ripples the log spectrum by up to 0.3 at some
// period.
constexpr int pitchFftSize = 512;
constexpr double lowestPitchHz = 70;
constexpr double highestPitchHz = 700;
constexpr double faintRipple = 0.4;
constexpr double clearRipple = 0.8;

constexpr int maximumRounds = 24;
/// 2 dB.
constexpr float tolerance = 0.23F;
/// 100 dB below the maximum.
constexpr float floorPower = 1e-10F;
constexpr float greatestLogGain = std::numbers::ln10_v<float>;

} // namespace

TrueEnvelope::TrueEnvelope(const Stream& stream)
    : m_binHz(static_cast<double>(stream.rateHz()) / stream.windowLength()), m_pitchFft(pitchFftSize),
      m_fft(stream.windowLength() / blockBins), m_lifter(m_fft.bins().size()), m_peaks(m_lifter.size()),
      m_envelope(m_lifter.size()) {}

/// The finest curve that still bridges the partials is the one that follows narrow formants best.
double TrueEnvelope::partialSpacingBins(std::span<const float> power, float peak) {
    const std::span<std::complex<float>> logs = m_pitchFft.bins();
    for (std::size_t bin = 0; bin < logs.size(); ++bin) {
        logs[bin] = 0.5F * std::log(1e-30F + 1e-8F * peak + power[std::min(bin, power.size() - 1)]);
    }
    m_pitchFft.inverse();
    const auto cepstrum = m_pitchFft.samples().begin();
    const auto indexOf = [&](double hz) { return std::lround(pitchFftSize * m_binHz / hz); };
    const auto best = std::max_element(cepstrum + indexOf(highestPitchHz), cepstrum + indexOf(lowestPitchHz));
    const double clarity = (2 * *best / pitchFftSize - faintRipple) / (clearRipple - faintRipple);
    return std::lerp(usualSpacingHz / m_binHz, pitchFftSize / static_cast<double>(best - cepstrum),
                     std::clamp(clarity, 0.0, 1.0));
}

void TrueEnvelope::setSpacing(double bins) {
    // Flat, then falling smoothly around the order, so that the curve does not ring beside a steep edge.
    const double order = static_cast<double>(m_fft.samples().size()) * blockBins / (2 * bins);
    for (std::size_t index = 0; index < m_lifter.size(); ++index) {
        const double fall = std::clamp(static_cast<double>(index) / order - 0.7, 0.0, 0.6) / 0.6;
        m_lifter[index] = static_cast<float>(1 - fall * fall * (3 - 2 * fall)) / m_fft.samples().size();
    }
}

void TrueEnvelope::smooth() {
    const std::span<float> mirrored = m_fft.samples();
    std::ranges::copy(m_envelope, mirrored.begin());
    std::reverse_copy(m_envelope.begin() + 1, m_envelope.end() - 1, mirrored.begin() + std::ssize(m_envelope));
    m_fft.forward();
    multiplyInto(m_fft.bins(), m_lifter, m_fft.bins().begin());
    m_fft.inverse();
    std::copy_n(mirrored.begin(), m_envelope.size(), m_envelope.begin());
}

void TrueEnvelope::estimate(std::span<const float> power) {
    const float highest = std::ranges::max(power);
    setSpacing(partialSpacingBins(power, highest));
    const float floor = std::max(1e-30F, floorPower * highest);
    for (int block = 0; block < std::ssize(m_peaks); ++block) {
        const auto from = power.begin() + std::max(0, block * blockBins - blockBins / 2);
        const auto to = power.begin() + std::min<int>(std::ssize(power), block * blockBins + blockBins / 2 + 1);
        m_peaks[block] = 0.5F * std::log(std::max(floor, *std::max_element(from, to)));
    }
    m_envelope = m_peaks;
    for (int round = 1;; ++round) {
        smooth();
        int uncovered = 0;
        for (std::size_t block = 0; block < m_peaks.size(); ++block) {
            uncovered += m_peaks[block] - m_envelope[block] > tolerance ? 1 : 0;
        }
        if (uncovered == 0 || round == maximumRounds) {
            return;
        }
        // Overshooting the peaks that still stick out takes far fewer rounds than only reaching them.
        std::ranges::transform(m_envelope, m_peaks, m_envelope.begin(),
                               [](float curve, float peak) { return curve + 1.9F * std::max(0.0F, peak - curve); });
    }
}

float TrueEnvelope::at(float bin) const {
    const float block = std::min(bin / blockBins, static_cast<float>(m_envelope.size() - 1));
    const int below = std::min(static_cast<int>(block), static_cast<int>(m_envelope.size()) - 2);
    return m_envelope[below] + (block - static_cast<float>(below)) * (m_envelope[below + 1] - m_envelope[below]);
}

void TrueEnvelope::shiftGains(double ratio, std::span<float> gains) const {
    const auto step = static_cast<float>(1 / ratio);
    for (int bin = 0; bin < std::ssize(gains); ++bin) {
        const float change = at(static_cast<float>(bin) * step) - at(static_cast<float>(bin));
        gains[bin] = std::exp(std::clamp(change, -greatestLogGain, greatestLogGain));
    }
}

} // namespace flamlab::dsp
