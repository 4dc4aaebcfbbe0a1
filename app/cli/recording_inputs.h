#pragma once

#include "core/base/task.h"

#include <QStringList>
#include <functional>

namespace flamlab::cli {

/// The recordings that a command's arguments name, each once and in the order given. A folder stands for those at any
/// depth in it. One that cannot be listed, or holds none, is reported.
struct RecordingInputs {
    explicit RecordingInputs(const QStringList& arguments);

    QStringList paths;
    bool hasFailed = false;

    /// Calls `write(recording, folder/STEM, task)` for each, and prints the paths that it returns. A stem that is taken
    /// becomes STEM-2. It reports an Error and goes on. Returns the exit status.
    int writeEach(const QString& folder, const QString& title,
                  const std::function<QStringList(const QString&, const QString&, const Task&)>& write) const;
};

} // namespace flamlab::cli
