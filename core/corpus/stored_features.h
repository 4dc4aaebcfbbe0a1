#pragma once

#include "core/features/features.h"

#include <QFloat16>
#include <memory>

namespace flamlab {

/// Immutable features at half precision, in memory or in a mapped file. Copies share the values.
struct StoredFeatures {
    FeatureKind kind = FeatureKind::Mcms;
    /// Frames × bands × windows, as IEEE half floats.
    std::span<const qfloat16> values;
    std::shared_ptr<const void> owner;

    [[nodiscard]] FrameCount frames() const { return static_cast<FrameCount>(values.size()) / valuesPerFrame(kind); }
    /// Fills `out` with whole frames from `first` on. Beyond the ends, the first or last frame repeats.
    void copyFrames(FrameCount first, std::span<float> out) const;
};

StoredFeatures storeInMemory(const Features& features);

} // namespace flamlab
