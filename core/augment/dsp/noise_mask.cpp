#include "core/augment/dsp/noise_mask.h"

#include "core/audio/products.h"

#include <limits>

namespace flamlab::dsp {
namespace {

// A steady tone has 0.135 and 0.141. These wider limits also admit the decaying resonances of drums.
constexpr double greatestBandwidth = 0.17;
constexpr double greatestDuration = 0.18;

/// A Hann window's side lobes start 31 dB down, and are negligible 12 padded bins on.
constexpr float sideLobePower = 2e-3F;
constexpr int sideLobeBins = 12;

} // namespace

NoiseMask::NoiseMask(Stream& input)
    : m_input(input), m_fft(2 * input.windowLength()), m_window(hannWindow(input.windowLength())),
      m_timedWindow(m_window), m_bins(input.windowLength() / 2 + 1) {
    for (std::size_t index = 0; index < m_window.size(); ++index) {
        m_timedWindow[index] *= static_cast<float>(index) / static_cast<float>(m_window.size()) - 0.5F;
    }
}

void NoiseMask::transform(SampleCount centre) {
    const std::span<const Complex> bins = m_fft.bins();
    for (auto* sums : {&m_power, &m_timeMoment, &m_squaredTimeMoment, &m_cover}) {
        sums->assign(bins.size(), 0);
    }
    const auto dot = [](const Complex& a, const Complex& b) { return a.real() * b.real() + a.imag() * b.imag(); };
    for (int channel = 0; channel < m_input.channels(); ++channel) {
        const auto samples = m_input.read(channel, centre - std::ssize(m_window) / 2, std::ssize(m_window));
        multiplyInto(samples, m_window, m_fft.samples().begin());
        m_fft.forward();
        m_plain.assign(bins.begin(), bins.end());
        multiplyInto(samples, m_timedWindow, m_fft.samples().begin());
        m_fft.forward();
        for (std::size_t bin = 0; bin < bins.size(); ++bin) {
            m_power[bin] += dot(m_plain[bin], m_plain[bin]);
            m_timeMoment[bin] += dot(bins[bin], m_plain[bin]);
            m_squaredTimeMoment[bin] += dot(bins[bin], bins[bin]);
        }
    }
}

/// The peak includes both of its minima, `from` and `to`.
bool NoiseMask::isSinusoid(int from, int to) const {
    double energy = 0;
    double binMoment = 0;
    double squaredBinMoment = 0;
    double timeMoment = 0;
    double squaredTimeMoment = 0;
    for (int bin = from; bin <= to; ++bin) {
        const double offset = bin - from;
        energy += m_power[bin];
        binMoment += offset * m_power[bin];
        squaredBinMoment += offset * offset * m_power[bin];
        timeMoment += m_timeMoment[bin];
        squaredTimeMoment += m_squaredTimeMoment[bin];
    }
    const auto spreadWithin = [energy](double moment, double squaredMoment, double limit) {
        return squaredMoment * energy - moment * moment <= limit * limit * energy * energy;
    };
    return spreadWithin(binMoment, squaredBinMoment, greatestBandwidth * (to - from + 1)) &&
           spreadWithin(timeMoment, squaredTimeMoment, greatestDuration);
}

std::span<const float> NoiseMask::analyse(SampleCount centre) {
    transform(centre);
    const int count = static_cast<int>(m_power.size());
    forEachPeak(m_power, [&](int from, int to) {
        if (isSinusoid(from, std::min(to, count - 1))) {
            const float sideLobe = sideLobePower * *std::max_element(m_power.begin() + from, m_power.begin() + to);
            for (int bin = std::max(0, from - sideLobeBins); bin < std::min(count, to + sideLobeBins); ++bin) {
                m_cover[bin] = std::max(m_cover[bin], sideLobe);
            }
            std::fill(m_cover.begin() + from, m_cover.begin() + to, std::numeric_limits<float>::infinity());
        }
    });
    for (std::size_t bin = 0; bin < m_bins.size(); ++bin) {
        m_bins[bin] = m_power[2 * bin] > m_cover[2 * bin] ? 1 : 0;
    }
    return m_bins;
}

} // namespace flamlab::dsp
