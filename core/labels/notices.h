#pragma once

#include "core/labels/recordings.h"

namespace flamlab {

/// What a user should know of the labels read from `path`: that some have no class, or lie beyond the recording.
QStringList labelNotices(const QString& path, const Onsets& onsets, const LabelReadOptions& options);
/// The same, and whether a document took the place of the file that was asked for.
QStringList truthNotices(const GroundTruth& truth, const QString& askedPath, const LabelReadOptions& options);

} // namespace flamlab
