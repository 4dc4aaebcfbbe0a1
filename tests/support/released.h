#pragma once

#include <QString>

namespace flamlab::testing {

/// A path under tests/released, which holds files that earlier versions wrote. They must not be changed.
QString releasedFile(const QString& relativePath);

/// Copies one of those files or folders, hidden files included, and returns `toPath`.
QString copyReleased(const QString& relativePath, const QString& toPath);

} // namespace flamlab::testing
