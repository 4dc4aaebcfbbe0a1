#pragma once

#include "core/augment/ranges.h"
#include "core/base/outputs.h"
#include "core/base/task.h"
#include "core/labels/label_files.h"

#include <variant>

namespace flamlab {

struct ExportRequest {
    QString audioPath;
    /// Its ending chooses the container. Labels go to its stem plus ".txt".
    QString outputPath;
    AugmentSettings settings;
    std::optional<Onsets> onsets;
    /// What `onsets` are.
    Content content = Content::Labels;
    /// The recording, and the .txt file beside it, are protected anyway.
    Outputs outputs;
};

struct ExportResult {
    double seconds = 0;
    /// Negative where the whole file was lowered so that an integer format would not clip.
    double gainDb = 0;
    /// Empty if no labels were given.
    QString labelPath;
};

/// Transforms one recording, in constant memory, keeping its channels, rate and sample format. Throws Error, before
/// writing anything, for bad settings or an output that may not be replaced.
ExportResult exportAugmented(const ExportRequest& request, const Task& task = {});

struct FolderExportResult {
    int filesWritten = 0;
    QString manifestPath;
    /// One message for each recording that failed, had no setting, or was written without its labels.
    QStringList problems;
    /// One message for each label file with unknown labels.
    QStringList notices;
};

/// One setting for all recordings, or a recipe's ranges. Of those, a recording gets the settings that all its labelled
/// drums allow, or without labels, that every drum allows.
using FolderSettings = std::variant<AugmentSettings, Augmentation>;

/// Writes every recording in a folder, at any depth, through each of its settings, on all cores, as
/// `outputFolder/SETTING/NAME` with the labels beside it. `manifest.csv` lists what was written, also earlier or before
/// a cancellation. Goes on past a bad recording.
FolderExportResult exportAugmentedFolder(const QString& folder, const QString& outputFolder,
                                         const FolderSettings& settings, const ClassMap& classMap = {},
                                         const Task& task = {}, Outputs outputs = {});

} // namespace flamlab
