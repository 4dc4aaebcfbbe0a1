#include "core/features/npy.h"

#include "core/base/files.h"

#include <QIODevice>
#include <bit>

namespace flamlab {
namespace {

/// Always 128 bytes, so that it can be written again once the length is known.
QByteArray header(FeatureKind kind, FrameCount frames) {
    static_assert(std::endian::native == std::endian::little);
    const QString description = QString("{'descr': '<f4', 'fortran_order': False, 'shape': (%1, %2, %3), }")
                                    .arg(frames)
                                    .arg(bandCount(kind))
                                    .arg(windowCount(kind));
    return (QByteArrayLiteral("\x93NUMPY\x01\x00\x76\x00") + description.toLatin1()).leftJustified(127) + '\n';
}

} // namespace

void writeNpy(const QString& path, FeatureKind kind, const FrameSource& frames, const Task& task) {
    writeFile(path, [&](QIODevice& file) {
        FrameCount count = 0;
        file.write(header(kind, count));
        for (const std::span<const float> values : frames(task)) {
            file.write(reinterpret_cast<const char*>(values.data()), static_cast<qint64>(values.size_bytes()));
            count += std::ssize(values) / valuesPerFrame(kind);
        }
        file.seek(0);
        file.write(header(kind, count));
    });
}

} // namespace flamlab
