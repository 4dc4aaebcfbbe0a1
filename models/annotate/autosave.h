#pragma once

#include "core/labels/annotation.h"

#include <optional>

namespace flamlab {

/// A document's unsaved state. It is kept in a hidden file beside the document, where it moves with the folder, or in
/// the user's data folder if it cannot be written there.
struct Autosave {
    Annotation annotation;
    /// Of the saved document that the edits started from.
    QByteArray baseFingerprint;
};

/// The two places, in order of preference.
QStringList autosavePaths(const QString& documentPath);

/// Throws Error if neither place takes it.
void writeAutosave(const QString& documentPath, const Autosave& autosave);
/// The newer one. Throws Error for a damaged file.
std::optional<Autosave> readAutosave(const QString& documentPath);
void removeAutosave(const QString& documentPath);

} // namespace flamlab
