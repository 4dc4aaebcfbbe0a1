#include "core/base/files.h"

#include "core/base/checked_file.h"
#include "core/base/error.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <filesystem>

namespace flamlab {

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
    CheckedFile<QSaveFile> file(path, path);
    file.create(QIODevice::WriteOnly);
    try {
        write(file);
    } catch (const Error&) {
        file.requireWritten(); // A library that met a full disk knows less about it than the file does.
        throw;
    }
    file.requireWritten();
    if (!file.commit()) {
        throw writeError(path, file.errorString());
    }
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void makeFolder(const QString& path) {
    std::error_code failure;
    std::filesystem::create_directories(path.toStdU16String(), failure);
    if (failure) {
        throw Error(path, Text::tr("the folder cannot be created: %1").arg(QString::fromStdString(failure.message())));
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
