#include "core/base/installation.h"

#include "core/base/error.h"

#include <QDir>
#include <QLibrary>

namespace flamlab {
namespace {

QString prefix() {
    return qEnvironmentVariable("FLAMLAB_PREFIX", QCoreApplication::applicationDirPath() + "/..");
}

} // namespace

QString dataPath(const QString& relativePath) {
    return QDir::cleanPath(prefix() + "/share/flamlab/" + relativePath);
}

QFunctionPointer moduleFunction(const QString& moduleName, const char* functionName) {
    QLibrary library(QDir::cleanPath(prefix() + "/lib/flamlab/flamlab_" + moduleName));
    library.setLoadHints(QLibrary::PreventUnloadHint);
    const QFunctionPointer function = library.resolve(functionName);
    if (function == nullptr) {
        throw Error(Text::tr("A part of Flamlab is missing or damaged: %1").arg(library.errorString()));
    }
    return function;
}

} // namespace flamlab
