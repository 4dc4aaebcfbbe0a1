#include "core/features/fft.h"

#include <algorithm>
#include <fftw3.h>
#include <map>
#include <mutex>
#include <numbers>

namespace flamlab {
namespace {

using Memory = std::unique_ptr<float, decltype(&fftwf_free)>;

/// Planning costs far more than a transform, so each size and direction is planned once and kept. Estimated plans,
/// unlike measured ones, round the same way on every run.
fftwf_plan planFor(int size, int direction, float* samples, fftwf_complex* bins) {
    static std::mutex mutex;
    static auto* const plans = [] {
        fftwf_make_planner_thread_safe();                     // A module has its own copy of this mutex.
        return new std::map<std::pair<int, int>, fftwf_plan>; // Never destroyed: workers may outlive main().
    }();
    const std::scoped_lock lock(mutex);
    fftwf_plan& plan = (*plans)[{size, direction}];
    if (plan == nullptr) {
        plan = direction == FFTW_FORWARD ? fftwf_plan_dft_r2c_1d(size, samples, bins, FFTW_ESTIMATE)
                                         : fftwf_plan_dft_c2r_1d(size, bins, samples, FFTW_ESTIMATE);
    }
    return plan;
}

} // namespace

struct RealFft::Plans {
    explicit Plans(int size)
        : samples(fftwf_alloc_real(size), &fftwf_free), binMemory(fftwf_alloc_real(size + 2), &fftwf_free),
          bins(reinterpret_cast<fftwf_complex*>(binMemory.get())),
          forward(planFor(size, FFTW_FORWARD, samples.get(), bins)),
          inverse(planFor(size, FFTW_BACKWARD, samples.get(), bins)) {}

    Memory samples;
    Memory binMemory;
    fftwf_complex* bins;
    fftwf_plan forward;
    fftwf_plan inverse;
};

RealFft::RealFft(int size)
    : m_plans(std::make_unique<Plans>(size)), m_samples(m_plans->samples.get(), size),
      m_bins(reinterpret_cast<std::complex<float>*>(m_plans->bins), size / 2 + 1) {
    std::ranges::fill(m_samples, 0.0F);
    std::ranges::fill(m_bins, 0.0F);
}

RealFft::RealFft(RealFft&&) noexcept = default;
RealFft& RealFft::operator=(RealFft&&) noexcept = default;
RealFft::~RealFft() = default;

void RealFft::forward() {
    fftwf_execute_dft_r2c(m_plans->forward, m_samples.data(), m_plans->bins);
}
void RealFft::inverse() {
    fftwf_execute_dft_c2r(m_plans->inverse, m_plans->bins, m_samples.data());
}

int fastFftSize(int minimum) {
    constexpr int vectorWidth = 16;
    for (int multiple = std::max(1, (minimum + vectorWidth - 1) / vectorWidth);; ++multiple) {
        int rest = multiple;
        for (const int factor : {2, 3, 5, 7}) {
            while (rest % factor == 0) {
                rest /= factor;
            }
        }
        if (rest == 1) {
            return multiple * vectorWidth;
        }
    }
}

std::vector<float> hannWindow(int length) {
    std::vector<float> window(length);
    for (int index = 0; index < length; ++index) {
        window[index] = 0.5 - 0.5 * std::cos(2 * std::numbers::pi * index / length);
    }
    return window;
}

} // namespace flamlab
