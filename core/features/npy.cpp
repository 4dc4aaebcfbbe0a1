#include "core/features/npy.h"

#include "core/base/files.h"

#include <QIODevice>
#include <algorithm>
#include <bit>
#include <mdspan>
#include <ranges>

namespace flamlab {
namespace {

/// Always 128 bytes, so that it can be written again once the length is known.
QByteArray npyHeader(const QString& shape) {
    static_assert(std::endian::native == std::endian::little);
    const QString description = QString("{'descr': '<f4', 'fortran_order': False, 'shape': (%1), }").arg(shape);
    return (QByteArrayLiteral("\x93NUMPY\x01\x00\x76\x00") + description.toLatin1()).leftJustified(127) + '\n';
}

} // namespace

void writeNpy(const QString& path, FeatureKind kind, const FrameSource& frames, const Task& task) {
    writeFile(path, [&](QIODevice& file) {
        FrameCount count = 0;
        const auto header = [&] {
            return npyHeader(QString("%1, %2, %3").arg(count).arg(bandCount(kind)).arg(windowCount(kind)));
        };
        file.write(header());
        for (const std::span<const float> values : frames(task)) {
            file.write(reinterpret_cast<const char*>(values.data()), static_cast<qint64>(values.size_bytes()));
            count += std::ssize(values) / valuesPerFrame(kind);
        }
        file.seek(0);
        file.write(header());
    });
}

QByteArray formatNpy(const std::vector<std::span<const float>>& columns) {
    const std::size_t frames = std::ranges::max(columns, {}, std::ranges::size).size();
    std::vector<float> values(frames * columns.size());
    const std::mdspan table(values.data(), frames, columns.size());
    for (const auto [column, source] : std::views::enumerate(columns)) {
        for (const auto [frame, value] : std::views::enumerate(source)) {
            table[frame, column] = value;
        }
    }
    return npyHeader(QString("%1, %2").arg(frames).arg(columns.size()))
        .append(QByteArrayView(std::as_bytes(std::span(values))));
}

} // namespace flamlab
