#include "core/augment/dsp/spectrum.h"

#include "core/audio/products.h"

namespace flamlab::dsp {

ShortTimeFft::ShortTimeFft(int length) : m_fft(length), m_window(hannWindow(length)) {}

void ShortTimeFft::analyse(Stream& input, SampleCount centre, Spectrum& spectrum) {
    spectrum.channels.resize(input.channels());
    spectrum.power.assign(binCount(), 0);
    for (int channel = 0; channel < input.channels(); ++channel) {
        multiplyInto(input.read(channel, centre - length() / 2, length()), m_window, m_fft.samples().begin());
        m_fft.forward();
        spectrum.channels[channel].assign(bins().begin(), bins().end());
        std::ranges::transform(bins(), spectrum.power, spectrum.power.begin(), [](const Complex& value, float sum) {
            return sum + value.real() * value.real() + value.imag() * value.imag();
        });
    }
}

void ShortTimeFft::overlapAdd(SlidingBuffer& output, int channel, SampleCount centre) {
    m_fft.inverse();
    // Four overlapping squared Hann windows sum to 1.5.
    const float scale = 1 / (1.5F * static_cast<float>(length()));
    const std::span<const float> frame = m_fft.samples();
    const std::span<float> sum = output.at(channel, centre - length() / 2, length());
    for (std::size_t index = 0; index < sum.size(); ++index) {
        sum[index] += scale * m_window[index] * frame[index];
    }
}

std::vector<float> widened(std::span<const float> power) {
    std::vector<float> result(power.begin(), power.end());
    for (std::size_t bin = 1; bin + 1 < power.size(); ++bin) {
        result[bin] = std::max({power[bin - 1], power[bin], power[bin + 1]});
    }
    return result;
}

} // namespace flamlab::dsp
