#pragma once

#include <complex>
#include <memory>
#include <span>
#include <vector>

namespace flamlab {

/// An unnormalised real FFT with its own buffers. Each thread needs its own; transforms never allocate or lock.
class RealFft {
public:
    explicit RealFft(int size);
    RealFft(RealFft&&) noexcept;
    RealFft& operator=(RealFft&&) noexcept;
    ~RealFft();

    /// `size` samples, zero at first.
    [[nodiscard]] std::span<float> samples() const { return m_samples; }
    /// `size / 2 + 1` bins.
    [[nodiscard]] std::span<std::complex<float>> bins() const { return m_bins; }

    /// samples() to bins(); the samples stay.
    void forward();
    /// bins() to `size` times the samples; the bins are destroyed.
    void inverse();

private:
    struct Plans;
    std::unique_ptr<Plans> m_plans;
    std::span<float> m_samples;
    std::span<std::complex<float>> m_bins;
};

/// The smallest size from `minimum` up that FFTW transforms quickly.
int fastFftSize(int minimum);

/// A periodic Hann window: 0 at index 0 and 1 at `length / 2`.
std::vector<float> hannWindow(int length);

} // namespace flamlab
