#pragma once

#include <QStringList>

namespace flamlab {

/// The path's last part, with as many folders before it as tell it from the other paths: "a/test" beside "b/test".
QString distinctEnding(const QString& path, const QStringList& others);

} // namespace flamlab
