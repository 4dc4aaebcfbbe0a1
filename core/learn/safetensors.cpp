#include "core/learn/safetensors.h"

#include "core/base/error.h"

#include <QFloat16>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>
#include <algorithm>
#include <cmath>

namespace flamlab {
namespace {

static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN, "Values are copied in the file's byte order");

constexpr qint64 lengthBytes = 8;
constexpr qint64 maximumHeaderBytes = 64 * mebibyte;
constexpr qsizetype maximumDimensions = 8;
constexpr const char* metadataKey = "__metadata__";

QJsonObject encodeMetadata(const QJsonObject& metadata) {
    QJsonObject texts;
    for (auto entry = metadata.begin(); entry != metadata.end(); ++entry) {
        const QByteArray inList = QJsonDocument(QJsonArray{entry.value()}).toJson(QJsonDocument::Compact);
        texts[entry.key()] =
            entry.key() == "format" ? entry.value().toString() : QString::fromUtf8(inList.sliced(1).chopped(1));
    }
    return texts;
}

QJsonObject decodeMetadata(const QJsonObject& texts) {
    QJsonObject metadata;
    for (auto entry = texts.begin(); entry != texts.end(); ++entry) {
        const QJsonArray inList = QJsonDocument::fromJson('[' + entry.value().toString().toUtf8() + ']').array();
        metadata[entry.key()] = inList.isEmpty() ? entry.value() : inList.first();
    }
    return metadata;
}

bool isFinite(const std::vector<float>& values, float limit) {
    return std::ranges::all_of(values, [&](float value) { return std::abs(value) <= limit; });
}

/// Takes its size from `bytesLeft`, so that tensors which overlap cannot multiply the memory needed.
std::optional<Array> readArray(const QJsonObject& entry, QByteArrayView data, qint64& bytesLeft) {
    const QString type = entry["dtype"].toString();
    const QJsonArray shape = entry["shape"].toArray();
    const qint64 begin = entry["data_offsets"][0].toInteger(-1);
    const qint64 end = entry["data_offsets"][1].toInteger(-1);
    if ((type != "F32" && type != "F16") || shape.size() > maximumDimensions || begin < 0 || end < begin ||
        end > data.size() || end - begin > bytesLeft) {
        return {};
    }
    Array array;
    qint64 count = 1;
    for (const auto& size : shape) {
        array.shape.push_back(size.toInteger());
        if (array.shape.back() < 1 || array.shape.back() > data.size() / count) {
            return {};
        }
        count *= array.shape.back();
    }
    if (count * (type == "F32" ? 4 : 2) != end - begin) {
        return {};
    }
    bytesLeft -= end - begin;
    array.values.resize(count);
    if (type == "F32") {
        std::memcpy(array.values.data(), data.data() + begin, end - begin);
    } else {
        const QByteArray aligned = data.sliced(begin, end - begin).toByteArray();
        qFloatFromFloat16(array.values.data(), reinterpret_cast<const qfloat16*>(aligned.constData()), count);
    }
    return isFinite(array.values, std::numeric_limits<float>::max()) ? std::optional(std::move(array)) : std::nullopt;
}

} // namespace

TensorFile readTensorFile(const QString& path, FormatTag tag) {
    const QByteArray bytes = readFile(path, maximumTensorFileMiB * mebibyte);
    const qint64 headerBytes = bytes.size() > lengthBytes ? qFromLittleEndian<qint64>(bytes.constData()) : 0;
    if (headerBytes < 2 || headerBytes > std::min(maximumHeaderBytes, bytes.size() - lengthBytes)) {
        throw Error(path, Text::tr("it is not a .safetensors file, or it is cut short"));
    }
    QJsonObject header = parseJsonObject(bytes.sliced(lengthBytes, headerBytes), path);
    TensorFile file{decodeMetadata(header.take(metadataKey).toObject()), {}};
    requireFormat(file.metadata, tag, path);
    const QByteArrayView data = QByteArrayView(bytes).sliced(lengthBytes + headerBytes);
    qint64 bytesLeft = data.size();
    for (auto entry = header.constBegin(); entry != header.constEnd(); ++entry) {
        std::optional<Array> array = readArray(entry.value().toObject(), data, bytesLeft);
        if (!array) {
            throw Error(path, Text::tr("the tensor “%1” is damaged or cut short").arg(entry.key().left(80)));
        }
        file.arrays[entry.key().toStdString()] = std::move(*array);
    }
    return file;
}

void writeTensorFile(const QString& path, const QJsonObject& metadata, const Arrays& arrays, FormatTag tag,
                     WeightFormat format) {
    const bool half = format == WeightFormat::Float16;
    const float limit =
        half ? static_cast<float>(std::numeric_limits<qfloat16>::max()) : std::numeric_limits<float>::max();
    QJsonObject header{{metadataKey, encodeMetadata(tagged(metadata, tag))}};
    QByteArray data;
    for (const auto& [name, array] : arrays) {
        if (!isFinite(array.values, limit)) {
            throw Error(path,
                        Text::tr("the tensor “%1” has values too large to store").arg(QString::fromStdString(name)));
        }
        const qint64 begin = data.size();
        const qsizetype count = std::ssize(array.values);
        if (half) {
            data.resize(begin + 2 * count);
            qFloatToFloat16(reinterpret_cast<qfloat16*>(data.data() + begin), array.values.data(), count);
        } else {
            data.append(reinterpret_cast<const char*>(array.values.data()), 4 * count);
        }
        QJsonArray shape;
        for (const qint64 size : array.shape) {
            shape.append(size);
        }
        header[QString::fromStdString(name)] = QJsonObject{
            {"dtype", half ? "F16" : "F32"}, {"shape", shape}, {"data_offsets", QJsonArray{begin, data.size()}}};
    }
    QByteArray text = QJsonDocument(header).toJson(QJsonDocument::Compact);
    text.append((lengthBytes - text.size() % lengthBytes) % lengthBytes, ' ');
    writeFile(path, [&](QIODevice& file) {
        const qint64 length = text.size();
        file.write(reinterpret_cast<const char*>(&length), lengthBytes);
        file.write(text);
        file.write(data);
    });
}

} // namespace flamlab
