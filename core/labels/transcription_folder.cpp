#include "core/labels/transcription_folder.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/annotation.h"
#include "core/labels/recordings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QLockFile>

namespace flamlab {
namespace {

constexpr FormatTag receiptFormat{"flamlab-receipt", 1};

QString receiptFolder(const QString& folder) {
    return QDir(folder).filePath(".flamlab");
}

QString receiptPath(const QString& labelPath) {
    const QFileInfo file(labelPath);
    return receiptFolder(file.path()) + '/' + file.fileName() + ".receipt";
}

QJsonObject receiptOf(const QString& labelPath) {
    const QString path = receiptPath(labelPath);
    return QFileInfo::exists(path) ? readJsonFile(path, receiptFormat) : QJsonObject();
}

QString digestOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

QString digestOfFile(const QString& path) {
    return digestOf(readFile(path, maximumLabelFileMiB * mebibyte));
}

bool belongsToAnother(const QString& labelPath, const QString& audioPath) {
    if (!QFileInfo::exists(labelPath)) {
        return false;
    }
    const QFileInfo owner(receiptOf(labelPath)["recording"].toString());
    return owner.exists() && owner.canonicalFilePath() != QFileInfo(audioPath).canonicalFilePath();
}

} // namespace

QString classOfOutput(const QString& drum, const ClassMap& classMap) {
    static const QStringList builtIn = ClassMap().drums();
    return builtIn.contains(drum) ? classMap.drumFor(drum) : drum;
}

QString transcriptionPath(const QString& folder, const QString& audioPath) {
    const QFileInfo audio(audioPath);
    QString stem = QDir(folder).filePath(audio.completeBaseName());
    for (int number = 2; belongsToAnother(stem + ".txt", audioPath); ++number) {
        // A recording that really is called "take-2" keeps that name for its own hits.
        const QString name = audio.completeBaseName() + '-' + QString::number(number);
        if (!namesRecording(audio.dir().filePath(name))) {
            stem = QDir(folder).filePath(name);
        }
    }
    const QString path = stem + ".txt";
    // Beside a recording, a .txt file outranks every other kind of labels but the document.
    if (const QString labels = findLabelPath(path);
        !labels.isEmpty() && !isAnnotationPath(labels) && !QFileInfo::exists(path) && namesRecording(stem)) {
        throw Error(labels, Text::tr("predictions in this folder would hide these labels; choose another folder"));
    }
    if (QFileInfo::exists(path) && !isUneditedTranscription(path)) {
        throw Error(path, Text::tr("it was not written by Flamlab, or has been edited since, so it is not replaced"));
    }
    return path;
}

QString writeTranscription(const QString& folder, const QString& audioPath, const Onsets& onsets) {
    makeFolder(receiptFolder(folder));
    QLockFile lock(receiptFolder(folder) + "/lock");
    lock.lock(); // Where this fails, so does the write below, with the reason.
    QString path = transcriptionPath(folder, audioPath);
    const QByteArray bytes = formatLabels(path, onsets);
    // The receipt comes first and also vouches for the old file, so that an interruption leaves neither disowned.
    QJsonArray digests{digestOf(bytes)};
    if (QFileInfo::exists(path)) {
        digests.append(digestOfFile(path));
    }
    writeJsonFile(receiptPath(path), {{"recording", QFileInfo(audioPath).absoluteFilePath()}, {"sha256", digests}},
                  receiptFormat);
    writeFile(path, bytes);
    return path;
}

void refuseUneditedTranscription(const QString& labelPath) {
    if (isUneditedTranscription(labelPath)) {
        throw Error(labelPath, Text::tr("it holds predictions that nobody has corrected or accepted"));
    }
}

Onsets readLabelsOrPredictions(const QString& path, const LabelReadOptions& options) {
    Onsets onsets = readLabels(path, options);
    if (isUneditedTranscription(path)) {
        for (Onset& onset : onsets) {
            onset.provenance = Provenance::Predicted;
            onset.label.clear();
        }
    }
    return onsets;
}

bool isUneditedTranscription(const QString& labelPath) {
    const QJsonArray digests = receiptOf(labelPath)["sha256"].toArray();
    return !digests.isEmpty() && digests.contains(digestOfFile(labelPath));
}

} // namespace flamlab
