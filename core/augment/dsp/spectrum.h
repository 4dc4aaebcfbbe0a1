#pragma once

#include "core/augment/dsp/stream.h"
#include "core/features/fft.h"

#include <algorithm>

namespace flamlab::dsp {

using Complex = std::complex<float>;

/// The transform of one frame of every channel.
struct Spectrum {
    std::vector<std::vector<Complex>> channels;
    /// Summed over the channels. Decisions rest on this alone, so that all channels are treated alike and the stereo
    /// image stays, whatever their polarity.
    std::vector<float> power;
};

/// Short-time Fourier analysis and synthesis with a Hann window, at a hop of a quarter of its length.
class ShortTimeFft {
public:
    explicit ShortTimeFft(int length);

    [[nodiscard]] int length() const { return static_cast<int>(m_window.size()); }
    [[nodiscard]] int hop() const { return length() / 4; }
    [[nodiscard]] int binCount() const { return length() / 2 + 1; }

    void analyse(Stream& input, SampleCount centre, Spectrum& spectrum);

    /// Where to put a frame for overlapAdd().
    [[nodiscard]] std::span<Complex> bins() const { return m_fft.bins(); }
    void overlapAdd(SlidingBuffer& output, int channel, SampleCount centre);

private:
    RealFft m_fft;
    std::vector<float> m_window;
};

/// Calls `visit(from, to)` for each spectral peak: the bins [from, to) between two minima.
template <typename Visit>
void forEachPeak(std::span<const float> power, Visit visit) {
    const int count = static_cast<int>(power.size());
    int from = 0;
    for (int bin = 1; bin + 1 < count; ++bin) {
        if (power[bin] < power[bin - 1] && power[bin] <= power[bin + 1]) {
            visit(from, bin);
            from = bin;
        }
    }
    visit(from, count);
}

/// Each value's maximum with its two neighbours.
std::vector<float> widened(std::span<const float> power);

} // namespace flamlab::dsp
