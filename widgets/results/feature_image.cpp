#include "widgets/results/feature_image.h"

#include "widgets/theme/theme.h"

#include <algorithm>
#include <cmath>

namespace flamlab {
namespace {

/// 70 dB, in the MCMS's natural logarithm.
constexpr double mcmsRange = 8.06;
constexpr double darkestVeil = 0.9;

template <typename Colour>
QImage imageOf(const Features& features, const Colour& colourAt) {
    const int bands = bandCount(features.kind);
    QImage image(static_cast<int>(features.frames()), bands, QImage::Format_ARGB32);
    for (int frame = 0; frame < image.width(); ++frame) {
        for (int band = 0; band < bands; ++band) {
            image.setPixel(frame, bands - 1 - band, colourAt(frame, band));
        }
    }
    return image;
}

/// Summed over the windows and the neighbouring cells, since single values are speckled.
double smoothed(const Features& relevance, int frame, int band) {
    double sum = 0;
    for (int near = std::max(0, frame - 1); near <= frame + 1 && near < relevance.frames(); ++near) {
        for (int other = std::max(0, band - 1); other <= band + 1 && other < bandCount(relevance.kind); ++other) {
            for (int window = 0; window < windowCount(relevance.kind); ++window) {
                sum += (near == frame ? 2 : 1) * (other == band ? 2 : 1) * relevance.at(near, other, window);
            }
        }
    }
    return sum;
}

} // namespace

QImage featureImage(const Features& features, const Features& levelReference) {
    const double top = levelReference.values.empty() ? 0 : std::ranges::max(levelReference.values);
    const double range = features.kind == FeatureKind::Mcms ? mcmsRange : std::max(top, 1e-3);
    return imageOf(features, [&](int frame, int band) {
        return heatColour(std::clamp(1 + (features.at(frame, band, 0) - top) / range, 0.0, 1.0));
    });
}

QImage relevanceVeil(const Features& relevance) {
    double highest = 1e-9;
    for (int frame = 0; frame < relevance.frames(); ++frame) {
        for (int band = 0; band < bandCount(relevance.kind); ++band) {
            highest = std::max(highest, smoothed(relevance, frame, band));
        }
    }
    return imageOf(relevance, [&](int frame, int band) {
        const double clarity = std::min(1.0, 1.6 * std::pow(smoothed(relevance, frame, band) / highest, 0.8));
        return qRgba(0, 0, 0, qRound(255 * darkestVeil * (1 - clarity)));
    });
}

} // namespace flamlab
