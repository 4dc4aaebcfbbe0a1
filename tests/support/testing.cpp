#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>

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
