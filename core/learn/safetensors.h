#pragma once

#include "core/base/files.h"
#include "core/methods/network_data.h"

namespace flamlab {

struct TensorFile {
    /// The format allows only texts, so each value is stored as its JSON text.
    QJsonObject metadata;
    Arrays arrays;
};

inline constexpr qint64 maximumTensorFileMiB = 2000;

/// Throws Error for a damaged file, a value that is not finite, another kind of content or a newer version.
TensorFile readTensorFile(const QString& path, FormatTag tag);
/// Throws Error for a value that the format cannot hold.
void writeTensorFile(const QString& path, const QJsonObject& metadata, const Arrays& arrays, FormatTag tag,
                     WeightFormat format = WeightFormat::Float32);

} // namespace flamlab
