#pragma once

#include "core/base/task.h"

#include <QStringList>

namespace flamlab {

enum class Search { Folder, Subfolders };

/// The paths of the files in a folder whose names are `wanted`, sorted, each starting with `folder`. Hidden ones are
/// passed over. Links are followed; one that leads nowhere is listed, so that reading it names the cause.
///
/// Warns of each subfolder that cannot be read, and of each name that is not UTF-8, which Qt cannot open. Throws Error
/// if `folder` itself cannot be listed.
QStringList filesIn(const QString& folder, Search search, bool (*wanted)(const QString& name), const Task& task = {});

/// Why a file whose name has lost its bytes in decoding is out of reach.
QString undecodableNameCause();

} // namespace flamlab
