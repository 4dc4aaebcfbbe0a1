#pragma once

#include "core/base/outputs.h"
#include "core/base/task.h"
#include "core/labels/annotation.h"
#include "core/labels/recordings.h"

namespace flamlab {

/// Writes the labels of some recordings, each as FOLDER/NAME.SUFFIX. A file of labels cannot say that it is unfinished,
/// so among several recordings those in progress are left out, or else kept apart in a subfolder.
struct LabelExport {
    static constexpr const char* unfinishedFolder = "unfinished";

    std::vector<RecordingFiles> recordings;
    QString folder;
    LabelFormat format;
    bool originalLabels = false;
    /// Also writes a draft's predictions that nobody has accepted.
    bool withPredictions = false;
    bool withUnfinished = false;
    /// The open recording, whose unsaved state is written. Its class map serves those that have no document.
    QString openAudioPath;
    Annotation openAnnotation;
    bool openIsModified = false;
    /// Label files that were imported from elsewhere. Like those beside a recording, they are never replaced.
    QStringList inputPaths;
    Outputs outputs;

    [[nodiscard]] QString pathFor(const RecordingFiles& files, bool isUnfinished = false) const;
    /// The files that the export may replace, which the user must agree to.
    [[nodiscard]] QStringList existingPaths() const;
};

struct LabelExportResult {
    int written = 0;
    int withoutLabels = 0;
    int predictionsLeftOut = 0;
    /// The names of the recordings in progress, whether they were written or not.
    QStringList unfinished;
    /// The names of those that nobody has worked on, whose label files were written as they came.
    QStringList unchecked;
    /// One message for each recording that failed; the others are still written.
    QStringList failures;
};

LabelExportResult exportLabels(const LabelExport& request, const Task& task = {});

} // namespace flamlab
