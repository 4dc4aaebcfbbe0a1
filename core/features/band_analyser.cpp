#include "core/features/band_analyser.h"

#include "core/audio/products.h"

#include <Eigen/Core>
#include <cmath>
#include <numbers>

namespace flamlab {
namespace {

/// The papers' window lengths are these numbers of samples at 44.1 kHz.
std::vector<int> referenceLengths(FeatureKind kind) {
    return kind == FeatureKind::Mcms ? std::vector{1024, 2048, 4096} : std::vector{2048};
}

} // namespace

/// Averages the linearly interpolated spectrum under a triangle, so that the result does not depend on where the bins
/// happen to fall. What lies above Nyquist counts as silence.
BandAnalyser::Filter BandAnalyser::triangle(std::span<const double, 3> edgesHz, double binHz, int nyquistBin,
                                            double gain) {
    const double low = edgesHz[0] / binHz;
    const double centre = edgesHz[1] / binHz;
    const double high = edgesHz[2] / binHz;
    Filter filter{std::min(static_cast<int>(low), nyquistBin), {}};
    filter.weights.resize(std::min(static_cast<int>(high) + 1, nyquistBin) - filter.firstBin + 1);
    const int points = 32 + 8 * static_cast<int>(high - low);
    for (int point = 0; point < points; ++point) {
        const double position = std::lerp(low, high, (point + 0.5) / points);
        const double height = std::min((position - low) / (centre - low), (high - position) / (high - centre));
        const double weight = gain * height * 2 / points;
        if (const int bin = static_cast<int>(position); bin < nyquistBin) {
            filter.weights[bin - filter.firstBin] += weight * (bin + 1 - position);
            filter.weights[bin - filter.firstBin + 1] += weight * (position - bin);
        }
    }
    return filter;
}

BandAnalyser::BandAnalyser(FeatureKind kind, int rateHz) : m_kind(kind) {
    const std::vector<double> edgesHz = bandEdgesHz(kind);
    for (const int referenceLength : referenceLengths(kind)) {
        const int length = 2 * static_cast<int>(std::lround(referenceLength / 44100.0 * rateHz / 2));
        const int size = fastFftSize(length);
        const double gain = (kind == FeatureKind::Mcms ? 1.0 : 512.0) * 4 / length;
        Resolution resolution{hannWindow(length), RealFft(size), {}, {}};
        for (int band = 0; band < bandCount(kind); ++band) {
            resolution.filters.push_back(triangle(std::span(edgesHz).subspan(band).first<3>(),
                                                  static_cast<double>(rateHz) / size, size / 2, gain));
        }
        resolution.magnitudes.resize(resolution.filters.back().firstBin + resolution.filters.back().weights.size());
        m_resolutions.push_back(std::move(resolution));
    }
}

void BandAnalyser::analyse(std::span<const float> samples, std::span<float> values) {
    using ConstVector = Eigen::Map<const Eigen::VectorXf>;
    for (std::size_t index = 0; index < m_resolutions.size(); ++index) {
        auto& [window, fft, filters, magnitudes] = m_resolutions[index];
        multiplyInto(window, samples.subspan((samples.size() - window.size()) / 2), fft.samples().begin());
        fft.forward();
        const auto* parts = reinterpret_cast<const float*>(fft.bins().data());
        for (std::size_t bin = 0; bin < magnitudes.size(); ++bin) {
            magnitudes[bin] = std::sqrt(parts[2 * bin] * parts[2 * bin] + parts[2 * bin + 1] * parts[2 * bin + 1]);
        }
        for (std::size_t band = 0; band < filters.size(); ++band) {
            const auto& [firstBin, weights] = filters[band];
            values[band * m_resolutions.size() + index] =
                ConstVector(weights.data(), std::ssize(weights))
                    .dot(ConstVector(&magnitudes[firstBin], std::ssize(weights)));
        }
    }
    Eigen::Map<Eigen::ArrayXf> frame(values.data(), std::ssize(values));
    if (m_kind == FeatureKind::Mcms) {
        frame = (frame + mcmsFloor).log();
    } else {
        frame = (frame + 1).log() * std::numbers::log10e_v<float>;
    }
}

} // namespace flamlab
