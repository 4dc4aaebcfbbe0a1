#pragma once

#include "core/base/task.h"
#include "core/labels/annotation.h"
#include "core/labels/recordings.h"

namespace flamlab {

/// Writes the labels of some recordings, each as FOLDER/NAME.SUFFIX.
struct LabelExport {
    std::vector<RecordingFiles> recordings;
    QString folder;
    LabelFormat format;
    bool originalLabels = false;
    /// Also writes a draft's predictions that nobody has accepted.
    bool withPredictions = false;
    /// The open recording, whose unsaved state is written. Its class map serves those that have no document.
    QString openAudioPath;
    Annotation openAnnotation;
    /// Label files that were imported from elsewhere. Like those beside a recording, they are never replaced.
    QStringList inputPaths;

    [[nodiscard]] QString pathFor(const RecordingFiles& files) const;
    [[nodiscard]] bool wouldReplaceInput(const RecordingFiles& files) const;
};

struct LabelExportResult {
    int written = 0;
    int withoutLabels = 0;
    int predictionsLeftOut = 0;
    /// One message for each recording that failed; the others are still written.
    QStringList failures;
};

LabelExportResult exportLabels(const LabelExport& request, const Task& task = {});

} // namespace flamlab
