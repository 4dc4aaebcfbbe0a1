#include "core/corpus/stored_features.h"

#include <algorithm>

namespace flamlab {

void StoredFeatures::copyFrames(FrameCount first, std::span<float> out) const {
    const int width = valuesPerFrame(kind);
    for (FrameCount index = 0; index < std::ssize(out) / width; ++index) {
        const FrameCount source = std::clamp<FrameCount>(first + index, 0, frames() - 1);
        qFloatFromFloat16(&out[index * width], &values[source * width], width);
    }
}

StoredFeatures storeInMemory(const Features& features) {
    const auto halves = std::make_shared<std::vector<qfloat16>>(features.values.size());
    qFloatToFloat16(halves->data(), features.values.data(), std::ssize(features.values));
    return {features.kind, *halves, halves};
}

} // namespace flamlab
