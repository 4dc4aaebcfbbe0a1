#pragma once

#include <QString>

namespace flamlab {

// Modules and data are found relative to the running program, so an installation can be moved. A program that
// lives elsewhere calls useInstallation(FLAMLAB_PREFIX) first; the CMake package defines that macro.

void useInstallation(const QString& path);

/// The path of a file that ships with Flamlab, such as the bundled model.
QString dataPath(const QString& relativePath);

/// Loads a module for good, and returns one of its `extern "C"` functions. Large libraries live in modules to keep
/// them off the start-up path. Throws Error.
QFunctionPointer moduleFunction(const QString& moduleName, const char* functionName);

} // namespace flamlab
