#include "core/review/band_levels.h"

#include "core/audio/products.h"
#include "core/labels/drums.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace flamlab {
namespace {

/// Relative levels below which a rise, or a difference between two sounds, counts for less and less.
constexpr float quietRise = 0.2F;
constexpr float quietLevel = 0.1F;
constexpr float gainOfChange = 2;
constexpr float tailWeight = 0.7F;
constexpr float levelWeight = 2;

/// In MCMS bands; narrow at the bottom, where kick and toms differ.
constexpr std::array<int, BandLevels::bands + 1> edges{0,  1,  2,  3,  5,  7,  10, 14, 18, 23,       28,
                                                       33, 38, 44, 50, 56, 62, 67, 72, 76, mcmsBands};

template <typename Frame>
std::vector<Frame> relativeLevels(const Features& mcms, int window, const Task& task) {
    std::vector<Frame> levels(mcms.frames());
    std::array<double, BandLevels::bands> sums{};
    for (FrameCount frame = 0; frame < std::ssize(levels); ++frame) {
        if (frame % 8192 == 0) {
            task.report(static_cast<double>(frame) / static_cast<double>(levels.size()));
        }
        const std::span<const float> values = mcms.frame(frame);
        for (int band = 0; band < BandLevels::bands; ++band) {
            // The mean of logarithms makes little of the partials of pitched instruments.
            float sum = 0;
            for (int fine = edges[band]; fine < edges[band + 1]; ++fine) {
                sum += values[fine * mcmsWindows + window];
            }
            levels[frame][band] = std::exp(sum / static_cast<float>(edges[band + 1] - edges[band]));
            sums[band] += levels[frame][band];
        }
    }
    // A band that holds next to nothing is not raised to the level of the others.
    const double floor = 1e-3 * std::ranges::max(sums);
    Frame gains{};
    std::ranges::transform(sums, gains.begin(),
                           [&](double sum) { return static_cast<double>(levels.size()) / (sum + floor); });
    for (Frame& frame : levels) {
        multiplyInto(frame, gains, frame.begin());
    }
    return levels;
}

} // namespace

FrameCount nearestFrame(double seconds) {
    return std::llround(seconds * framesPerSecond);
}

BandLevels::Range BandLevels::rangeOf(const QString& drum) {
    const FrequencyBand wanted = kindOf(drum).band;
    const std::vector<double> edgesHz = bandEdgesHz(FeatureKind::Mcms);
    const auto bandsBelow = [&](double hz) {
        return static_cast<int>(std::ranges::count_if(std::views::iota(0, bands), [&](int band) {
            return std::midpoint(edgesHz[edges[band] + 1], edgesHz[edges[band + 1]]) < hz;
        }));
    };
    return {bandsBelow(wanted.lowHz), bandsBelow(wanted.highHz)};
}

BandLevels::BandLevels(const Features& mcms, const Task& task)
    : m_fast(relativeLevels<Frame>(mcms, 0, task.slice(0, 0.5))),
      m_slow(relativeLevels<Frame>(mcms, 1, task.slice(0.5, 1))) {}

std::vector<float> BandLevels::rise(Range range) const {
    constexpr FrameCount reach = 10;
    const Frame silence{};
    const auto at = [&](FrameCount frame) -> const Frame& {
        return frame >= 0 && frame < frames() ? m_fast[frame] : silence;
    };
    std::vector<float> rises(m_fast.size());
    std::array<double, bands> nearby{};
    for (FrameCount frame = -reach; frame < frames(); ++frame) {
        float sum = 0;
        for (int band = range.first; band < range.end; ++band) {
            nearby[band] += at(frame + reach)[band] - at(frame - reach - 1)[band];
            sum += std::max(0.0F, at(frame)[band] - at(frame - 1)[band]) /
                   (static_cast<float>(nearby[band]) / (2 * reach + 1) + quietRise);
        }
        if (frame >= 0) {
            rises[frame] = sum / static_cast<float>(range.end - range.first);
        }
    }
    return rises;
}

std::vector<float> BandLevels::anyRise() const {
    // Bass notes make rises in the low range less telling.
    const auto sum = [](float lowRise, float middleRise, float highRise) {
        return lowRise / 2 + middleRise + highRise;
    };
    return std::views::zip_transform(sum, rise(low), rise(middle), rise(high)) | std::ranges::to<std::vector>();
}

BandLevels::Print BandLevels::print(FrameCount frame) const {
    Print values{};
    for (int band = 0; band < bands; ++band) {
        // The short window cannot resolve the lowest bands.
        const std::vector<Frame>& levels = band < 6 ? m_slow : m_fast;
        const auto meanOver = [&](FrameCount first, FrameCount last) {
            float sum = 0;
            for (FrameCount index = std::max<FrameCount>(frame + first, 0); index <= frame + last && index < frames();
                 ++index) {
                sum += levels[index][band];
            }
            return sum / static_cast<float>(last - first + 1);
        };
        const float before = meanOver(-4, -2);
        const float attack = meanOver(0, 2);
        const float tail = meanOver(3, 7);
        values[band * valuesPerBand] = std::asinh((attack - before) * gainOfChange);
        values[band * valuesPerBand + 1] = tailWeight * std::asinh((tail - before) * gainOfChange);
        values[band * valuesPerBand + 2] = levelWeight * std::log(attack + quietLevel);
    }
    return values;
}

} // namespace flamlab
