#pragma once

#include "core/study/design.h"

namespace flamlab {

/// What study.json says: everything that was ever asked of the folder, so that a study can be run in pieces.
struct StudyFile {
    StudyDesign design;
    /// Empty for a file that names none, whose runs all count.
    std::optional<Budget> budget;
};

QString studyFilePath(const QString& folder);
/// Where the report goes: as Markdown, as CSV, its tracks as CSV, and as LaTeX.
std::array<QString, 4> reportPaths(const QString& folder);
/// Throws Error for a folder that holds no study.
StudyFile readStudyFile(const QString& folder);
/// Adds the request's runs to study.json. Throws Error if they could not be compared with those already there.
void claimStudyFolder(const TrainingRequest& request);

} // namespace flamlab
