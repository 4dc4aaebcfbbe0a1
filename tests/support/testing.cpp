#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>

#ifdef FLAMLAB_THREAD_SANITIZER
// The sanitizer's own clone() aborts on the flags that QProcess passes, so this one goes straight to the C library.
extern "C" int libraryClone(int (*)(void*), void*, int, void*, void*) asm("__clone");
extern "C" __attribute__((no_sanitize("thread"))) int plainClone(int (*child)(void*), void* stack, int flags,
                                                                 void* argument, void* handle) asm("clone");
int plainClone(int (*child)(void*), void* stack, int flags, void* argument, void* handle) {
    return libraryClone(child, stack, flags, argument, handle);
}
#endif

namespace flamlab::testing {

QString dataFile(const QString& relativePath) {
    const QString root = qEnvironmentVariable("FLAMLAB_DATA");
    return root.isEmpty() || !QDir(root).exists() ? QString() : root + '/' + relativePath;
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

ProcessResult runProgram(const QString& program, const QStringList& arguments, const QString& workingFolder) {
    QProcess process;
    process.setWorkingDirectory(workingFolder);
    process.start(program, arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProcessResult runCli(const QStringList& arguments, const QString& workingFolder) {
    return runProgram(QCoreApplication::applicationDirPath() + "/../bin/flamlab-cli", arguments, workingFolder);
}

} // namespace flamlab::testing
