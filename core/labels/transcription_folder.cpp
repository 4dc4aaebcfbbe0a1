#include "core/labels/transcription_folder.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/annotation.h"
#include "core/labels/beats_file.h"
#include "core/labels/recordings.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

namespace flamlab {
namespace {

/// In any format, since the files of one stem count as one recording's.
bool belongsToAnother(const QString& stem, const QString& audioPath) {
    QStringList endings{beatsSuffix, ".drums.wav"};
    std::ranges::transform(labelFormats(), std::back_inserter(endings),
                           [](const LabelFormat& format) { return u'.' + format.suffix; });
    return std::ranges::any_of(endings, [&](const QString& ending) {
        const QFileInfo owner(receiptOf(stem + ending).value_or(Receipt()).origin.recording);
        return owner.exists() && owner != QFileInfo(audioPath);
    });
}

} // namespace

QString classOfOutput(const QString& drum, const ClassMap& classMap) {
    static const QStringList builtIn = ClassMap().drums();
    return builtIn.contains(drum) ? classMap.drumFor(drum) : drum;
}

QString outputStemFor(const QString& folder, const QString& audioPath, const QSet<QString>& taken) {
    const QFileInfo audio(audioPath);
    QString stem = QDir(folder).filePath(audio.completeBaseName());
    for (int number = 2; taken.contains(stem) || belongsToAnother(stem, audioPath); ++number) {
        // A recording that really is called "take-2" keeps that name for its own hits.
        const QString name = audio.completeBaseName() + '-' + QString::number(number);
        if (!namesRecording(audio.dir().filePath(name))) {
            stem = QDir(folder).filePath(name);
        }
    }
    return stem;
}

QString TranscriptionFolder::pathFor(const QString& audioPath) const {
    const QString stem = outputStemFor(path, audioPath);
    QString labelPath = stem + u'.' + format.suffix;
    if (const QString labels = findLabelPath(labelPath); !labels.isEmpty() && !QFileInfo::exists(labelPath) &&
                                                         outranks(labelPath, labels) && namesRecording(stem) &&
                                                         !isUneditedTranscription(labels)) {
        throw Error(labels, Text::tr("predictions in this folder would hide these labels; choose another folder"));
    }
    outputs.require(labelPath, Content::Predictions);
    return labelPath;
}

QString TranscriptionFolder::write(const QString& audioPath, const Onsets& onsets, const BeatGrid& beats) const {
    const LabelReadOptions recording = readOptionsFor(audioPath, {});
    makeFolder(receiptFolder(path));
    QLockFile lock(receiptFolder(path) + "/lock");
    lock.lock(); // Where this fails, so does the write below, with the reason.
    QString labelPath = pathFor(audioPath);
    const LabelWriteOptions options{.format = format.id,
                                    .classMap = classMap,
                                    .beats = beats,
                                    .durationSeconds = recording.recordingSeconds.value_or(0),
                                    .rateHz = recording.rateHz.value_or(0),
                                    .quantise = quantise};
    outputs.write(labelPath, formatLabels(labelPath, onsets, options), {Content::Predictions, audioPath});
    return labelPath;
}

Origin originOfCopy(const QString& labelPath) {
    const std::optional<Receipt> receipt = receiptOf(labelPath);
    return receipt && receipt->isUnchanged && receipt->origin.content == Content::Predictions ? receipt->origin
                                                                                              : Origin{Content::Labels};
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
    return originOfCopy(labelPath).content == Content::Predictions;
}

} // namespace flamlab
