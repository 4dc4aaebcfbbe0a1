#include "core/base/files.h"

#include "core/base/error.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <filesystem>

namespace flamlab {
namespace {

/// A disk that fills up takes a part of a write without any error. Offering it the rest brings the error out.
class WholeWriteFile final : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 length) override {
        for (qint64 written = 0; written < length;) {
            const qint64 count = QSaveFile::writeData(data + written, length - written);
            if (count <= 0) {
                return -1;
            }
            written += count;
        }
        return length;
    }
};

} // namespace

QByteArray readFile(const QString& path, qint64 limitBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(path, file.errorString());
    }
    if (file.size() > limitBytes) {
        throw Error(path, Text::tr("the file is larger than the limit of %1 MiB").arg(limitBytes / mebibyte));
    }
    return file.isSequential() ? file.read(limitBytes) : file.read(file.size());
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    WholeWriteFile file(path);
    const auto failure = [&] { return Error(path, Text::tr("cannot be written: %1").arg(file.errorString())); };
    if (!file.open(QIODevice::WriteOnly)) {
        throw failure();
    }
    write(file);
    // Qt 6.4's commit() ignores a failure of its own last flush, and would rename a short file into place.
    if (!file.flush() || !file.commit()) {
        throw failure();
    }
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path)) {
        throw Error(path, Text::tr("the folder cannot be created"));
    }
}

void requireDifferentFiles(const QString& inputPath, const QString& outputPath) {
    std::error_code missing;
    if (std::filesystem::equivalent(inputPath.toStdU16String(), outputPath.toStdU16String(), missing)) {
        throw Error(outputPath, Text::tr("this is an input, which is never overwritten; choose another name"));
    }
}

QJsonObject tagged(QJsonObject object, FormatTag tag) {
    object["format"] = tag.name;
    object["version"] = tag.version;
    return object;
}

void requireFormat(const QJsonObject& object, FormatTag tag, const QString& path) {
    const double version = object["version"].toDouble();
    if (object["format"].toString() != tag.name || version < 1) {
        throw Error(path, Text::tr(R"(expected "format": "%1" and a "version")").arg(tag.name));
    }
    if (version > tag.version) {
        throw Error(path, Text::tr("format version %1 is newer than this Flamlab reads (%2); update Flamlab")
                              .arg(version)
                              .arg(tag.version));
    }
}

QJsonObject parseJsonObject(const QByteArray& bytes, const QString& path) {
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const auto line = bytes.left(error.offset).count('\n') + 1;
        throw Error(path, Text::tr("line %1 is not valid JSON: %2").arg(line).arg(error.errorString()));
    }
    if (!document.isObject()) {
        throw Error(path, Text::tr("expected a JSON object"));
    }
    return document.object();
}

QJsonObject readJsonFile(const QString& path, FormatTag tag, qint64 limitBytes) {
    auto object = parseJsonObject(readFile(path, limitBytes), path);
    requireFormat(object, tag, path);
    return object;
}

void writeJsonFile(const QString& path, const QJsonObject& object, FormatTag tag) {
    writeFile(path, QJsonDocument(tagged(object, tag)).toJson());
}

} // namespace flamlab
