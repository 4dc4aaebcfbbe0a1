#include "models/annotate/autosave.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/label_files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace flamlab {

namespace {

// The file is one line of JSON with this tag, followed by the document.
constexpr FormatTag autosaveFormat{"flamlab-autosave", 1};

} // namespace

QStringList autosavePaths(const QString& documentPath) {
    const QFileInfo document(documentPath);
    const QByteArray key = QCryptographicHash::hash(document.absoluteFilePath().toUtf8(), QCryptographicHash::Sha1);
    return {document.dir().filePath('.' + document.fileName() + ".autosave"),
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave/" + key.toHex()};
}

void writeAutosave(const QString& documentPath, const Autosave& autosave) {
    const QJsonObject header = tagged({{"base", QString(autosave.baseFingerprint)}}, autosaveFormat);
    const QByteArray bytes =
        QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + formatAnnotation(autosave.annotation);
    const QStringList paths = autosavePaths(documentPath);
    try {
        writeFile(paths.first(), bytes);
        QFile::remove(paths.last());
    } catch (const Error&) {
        makeFolder(QFileInfo(paths.last()).path());
        writeFile(paths.last(), bytes);
    }
}

std::optional<Autosave> readAutosave(const QString& documentPath) {
    // One in the data folder is the newer, since writing the other removes it.
    const QStringList paths = autosavePaths(documentPath);
    const QString& path = QFile::exists(paths.last()) ? paths.last() : paths.first();
    if (!QFile::exists(path)) {
        return std::nullopt;
    }
    const QByteArray bytes = readFile(path, maximumLabelFileMiB * mebibyte);
    const qsizetype headerLength = bytes.indexOf('\n') + 1;
    const QJsonObject header = parseJsonObject(bytes.left(headerLength), path);
    requireFormat(header, autosaveFormat, path);
    return Autosave{parseAnnotation(bytes.mid(headerLength), path), header["base"].toString().toLatin1()};
}

void removeAutosave(const QString& documentPath) {
    for (const QString& path : autosavePaths(documentPath)) {
        QFile::remove(path);
    }
}

} // namespace flamlab
