#include "core/labels/label_export.h"

#include "core/audio/audio_reader.h"
#include "core/base/error.h"
#include "core/base/files.h"

#include <QDir>
#include <QSet>
#include <algorithm>

namespace flamlab {

namespace {

Annotation annotationOf(const RecordingFiles& files, const LabelExport& request, bool isOpen) {
    if (isOpen) {
        return request.openAnnotation;
    }
    const QString document = annotationPathFor(files.audioPath);
    const QString path = QFile::exists(document) ? document : files.labelPath;
    return path.isEmpty() ? Annotation()
                          : readAsAnnotation(path, readOptionsFor(files.audioPath, request.openAnnotation.classMap));
}

bool isInputOf(const LabelExport& request, const RecordingFiles& files, const QString& path) {
    const QFileInfo output(path);
    const QString beside = QFileInfo(files.audioPath).dir().filePath(output.fileName());
    return output.exists() && std::ranges::any_of(request.inputPaths + QStringList{files.labelPath, beside},
                                                  [&](const QString& input) { return QFileInfo(input) == output; });
}

void exportOne(const RecordingFiles& files, const LabelExport& request, LabelExportResult& result) {
    const QString document = annotationPathFor(files.audioPath);
    const bool isOpen = document == annotationPathFor(request.openAudioPath);
    const Annotation annotation = annotationOf(files, request, isOpen);
    const Onsets onsets = request.withPredictions ? annotation.draft() : annotation.onsets;
    const auto leftOut = static_cast<int>(request.withPredictions ? 0 : annotation.predictions.size());
    // A labelled recording without any hit is a result too.
    if (onsets.empty() && annotation.labelled() == Labelled::Nothing) {
        ++result.withoutLabels;
        result.predictionsLeftOut += leftOut;
        return;
    }
    const bool isUntouched = annotation.complete && !QFile::exists(document) && !(isOpen && request.openIsModified);
    const bool isUnfinished = !annotation.done && !isUntouched;
    if (!annotation.done) {
        (isUnfinished ? result.unfinished : result.unchecked) << files.name;
    }
    if (isUnfinished && request.recordings.size() > 1 && !request.withUnfinished) {
        return;
    }
    const QString path = request.pathFor(files, isUnfinished);
    if (isInputOf(request, files, path)) {
        throw Error(path, Text::tr("original labels are never overwritten; export into another folder"));
    }
    const AudioInfo audio = AudioReader(files.audioPath).info();
    const QByteArray bytes = formatLabels(path, onsets,
                                          {request.format.id, request.originalLabels, annotation.classMap,
                                           annotation.beats, audio.seconds(), static_cast<double>(audio.rateHz)});
    makeFolder(QFileInfo(path).path());
    request.outputs.write(path, bytes,
                          onsets.size() > annotation.onsets.size() ? Origin{Content::Predictions, files.audioPath}
                                                                   : Origin{Content::Labels});
    ++result.written;
    result.predictionsLeftOut += leftOut;
}

} // namespace

QString LabelExport::pathFor(const RecordingFiles& files, bool isUnfinished) const {
    const QDir place = isUnfinished && recordings.size() > 1 ? QDir(folder).filePath(unfinishedFolder) : folder;
    return place.filePath(files.name + '.' + format.suffix);
}

QStringList LabelExport::existingPaths() const {
    QStringList paths;
    for (const RecordingFiles& files : recordings) {
        for (const QString& path : {pathFor(files), pathFor(files, withUnfinished)}) {
            if (QFile::exists(path) && !isInputOf(*this, files, path)) {
                paths << path;
            }
        }
    }
    paths.removeDuplicates();
    return paths;
}

LabelExportResult exportLabels(const LabelExport& request, const Task& task) {
    LabelExportResult result;
    // Recordings of one stem share their labels.
    QSet<QString> names;
    for (const RecordingFiles& files : request.recordings) {
        task.report(static_cast<double>(names.size()) / request.recordings.size());
        try {
            if (!names.contains(files.name)) {
                names.insert(files.name);
                exportOne(files, request, result);
            }
        } catch (const Error& error) {
            result.failures.append(error.message());
        }
    }
    return result;
}

} // namespace flamlab
