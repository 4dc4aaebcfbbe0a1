#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace flamlab {

/// A position or length in feature frames. Frame t is centred on t / framesPerSecond seconds at any sample rate.
using FrameCount = std::int64_t;
inline constexpr int framesPerSecond = 100;

enum class FeatureKind {
    /// Jacques & Roebel: 80 mel bands × windows of 23, 46 and 93 ms, as ln(magnitude + mcmsFloor). A full-scale
    /// sinusoid has magnitude 1 at its own frequency.
    Mcms,
    /// Southall et al.: 84 bands at 12 to the octave × one window of 46 ms, as log10(1 + magnitude), where a full-scale
    /// sinusoid has magnitude 512.
    Semitone,
};

inline constexpr int mcmsBands = 80;
inline constexpr int mcmsWindows = 3;
inline constexpr float mcmsFloor = 1e-6F;

constexpr int bandCount(FeatureKind kind) {
    return kind == FeatureKind::Mcms ? mcmsBands : 84;
}
constexpr int windowCount(FeatureKind kind) {
    return kind == FeatureKind::Mcms ? mcmsWindows : 1;
}
constexpr int valuesPerFrame(FeatureKind kind) {
    return bandCount(kind) * windowCount(kind);
}

/// `bandCount + 2` frequencies: band b rises from entry b, peaks at b + 1 and ends at b + 2.
std::vector<double> bandEdgesHz(FeatureKind kind);

/// A spectrogram, stored as frames × bands × windows.
struct Features {
    FeatureKind kind = FeatureKind::Mcms;
    std::vector<float> values;

    [[nodiscard]] FrameCount frames() const { return static_cast<FrameCount>(values.size()) / valuesPerFrame(kind); }
    [[nodiscard]] std::span<const float> frame(FrameCount index) const {
        return std::span(values).subspan(index * valuesPerFrame(kind), valuesPerFrame(kind));
    }
    [[nodiscard]] float at(FrameCount index, int band, int window) const {
        return frame(index)[band * windowCount(kind) + window];
    }
};

} // namespace flamlab
