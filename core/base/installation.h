#pragma once

#include <QString>

namespace flamlab {

// Modules and data are found relative to the running program, so an installation can be moved. The environment
// variable FLAMLAB_PREFIX names the installation for a program that lives elsewhere.

/// The path of a file that ships with Flamlab, such as the bundled model.
QString dataPath(const QString& relativePath);

/// Loads a module for good, and returns one of its `extern "C"` functions. Large libraries live in modules to keep
/// them off the start-up path. Throws Error.
QFunctionPointer moduleFunction(const QString& moduleName, const char* functionName);

} // namespace flamlab
