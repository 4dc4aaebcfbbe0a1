#include "core/base/installation.h"

#include "core/base/error.h"

#include <QDir>
#include <QLibrary>

namespace flamlab {
namespace {

QString& prefix() {
    static QString path;
    return path;
}

QString installedPath(const QString& relativePath) {
    return QDir::cleanPath((prefix().isEmpty() ? QCoreApplication::applicationDirPath() + "/.." : prefix()) + '/' +
                           relativePath);
}

} // namespace

void useInstallation(const QString& path) {
    prefix() = path;
}

QString dataPath(const QString& relativePath) {
    return installedPath("share/flamlab/" + relativePath);
}

QFunctionPointer moduleFunction(const QString& moduleName, const char* functionName) {
    QLibrary library(installedPath("lib/flamlab/flamlab_" + moduleName));
    library.setLoadHints(QLibrary::PreventUnloadHint);
    const QFunctionPointer function = library.resolve(functionName);
    if (function == nullptr) {
        throw Error(Text::tr("A part of Flamlab is missing or damaged: %1").arg(library.errorString()));
    }
    return function;
}

} // namespace flamlab
