#pragma once

#include "core/features/features.h"
#include "core/features/fft.h"

namespace flamlab {

/// Computes single feature frames. Windows are set in seconds and bands in hertz, so one sound gives the same values
/// at any sample rate. Each thread needs its own.
class BandAnalyser {
public:
    BandAnalyser(FeatureKind kind, int rateHz);

    /// A frame reads the samples in [centre - reach, centre + reach).
    [[nodiscard]] int reachSamples() const { return static_cast<int>(m_resolutions.back().window.size() / 2); }

    /// `samples` holds twice the reach; `values` receives one frame.
    void analyse(std::span<const float> samples, std::span<float> values);

private:
    struct Filter {
        int firstBin = 0;
        std::vector<float> weights;
    };
    struct Resolution {
        std::vector<float> window;
        RealFft fft;
        std::vector<Filter> filters;
        std::vector<float> magnitudes;
    };

    static Filter triangle(std::span<const double, 3> edgesHz, double binHz, int nyquistBin, double gain);

    FeatureKind m_kind;
    std::vector<Resolution> m_resolutions;
};

} // namespace flamlab
