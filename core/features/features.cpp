#include "core/features/features.h"

#include <cmath>

namespace flamlab {
namespace {

std::vector<double> melEdgesHz() {
    constexpr double breakHz = 700;
    const double low = std::log1p(27.5 / breakHz);
    const double high = std::log1p(16000 / breakHz);
    std::vector<double> edges(mcmsBands + 2);
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        edges[edge] = breakHz * std::expm1(std::lerp(low, high, edge / (mcmsBands + 1.0)));
    }
    return edges;
}

/// The semitones from 20 Hz to 20 kHz, merged where a 46 ms window cannot tell them apart.
std::vector<double> semitoneEdgesHz() {
    constexpr double resolutionHz = 44100.0 / 2048;
    std::vector<double> edges;
    for (int semitonesFromA4 = -53; semitonesFromA4 <= 66; ++semitonesFromA4) {
        const double hz = resolutionHz * std::round(440 * std::exp2(semitonesFromA4 / 12.0) / resolutionHz);
        if (edges.empty() || hz > edges.back()) {
            edges.push_back(hz);
        }
    }
    return edges;
}

} // namespace

std::vector<double> bandEdgesHz(FeatureKind kind) {
    return kind == FeatureKind::Mcms ? melEdgesHz() : semitoneEdgesHz();
}

} // namespace flamlab
