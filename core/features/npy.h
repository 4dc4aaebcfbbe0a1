#pragma once

#include "core/features/extractor.h"

namespace flamlab {

/// Streams frames into a NumPy file of float32, shaped frames × bands × windows. Atomic; throws Error.
void writeNpy(const QString& path, FeatureKind kind, const FrameSource& frames, const Task& task = {});

/// A NumPy file of float32, shaped frames × columns. A column that is shorter than others ends in zeros.
QByteArray formatNpy(const std::vector<std::span<const float>>& columns);

} // namespace flamlab
