#include "core/labels/label_export.h"

#include "core/audio/audio_reader.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/transcription_folder.h"

#include <QDir>
#include <QSet>

namespace flamlab {

namespace {

Annotation annotationOf(const RecordingFiles& files, const LabelExport& request) {
    if (annotationPathFor(files.audioPath) == annotationPathFor(request.openAudioPath)) {
        return request.openAnnotation;
    }
    if (const QString document = annotationPathFor(files.audioPath); QFile::exists(document)) {
        return readAnnotation(document);
    }
    Annotation annotation{.classMap = request.openAnnotation.classMap};
    if (!files.labelPath.isEmpty()) {
        annotation.onsets =
            readLabelsOrPredictions(files.labelPath, readOptionsFor(files.audioPath, annotation.classMap));
    }
    return annotation;
}

void exportOne(const RecordingFiles& files, const LabelExport& request, LabelExportResult& result) {
    const Annotation annotation = annotationOf(files, request);
    const Onsets onsets = request.withPredictions ? annotation.onsets : annotation.labels();
    result.predictionsLeftOut += static_cast<int>(annotation.onsets.size() - onsets.size());
    // A checked recording without any hit is a result too.
    if (onsets.empty() && annotation.checkedSpans.empty()) {
        ++result.withoutLabels;
        return;
    }
    const QString path = request.pathFor(files);
    if (request.wouldReplaceInput(files)) {
        throw Error(path, Text::tr("original labels are never overwritten; export into another folder"));
    }
    const AudioInfo audio = AudioReader(files.audioPath).info();
    makeFolder(QFileInfo(path).path());
    writeLabels(path, onsets,
                {request.format.id, request.originalLabels, annotation.classMap, annotation.beats, audio.seconds(),
                 static_cast<double>(audio.rateHz)});
    ++result.written;
}

} // namespace

QString LabelExport::pathFor(const RecordingFiles& files) const {
    return QDir(folder).filePath(files.name + '.' + format.suffix);
}

bool LabelExport::wouldReplaceInput(const RecordingFiles& files) const {
    const QFileInfo output(pathFor(files));
    const QString beside = QFileInfo(files.audioPath).dir().filePath(output.fileName());
    return output.exists() && std::ranges::any_of(inputPaths + QStringList{files.labelPath, beside},
                                                  [&](const QString& input) { return QFileInfo(input) == output; });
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
