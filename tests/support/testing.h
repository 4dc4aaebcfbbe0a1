#pragma once

#include "core/base/error.h"

#include <QStringList>
#include <QTemporaryDir>
#include <QTest>
#include <functional>

/// Skips a test that needs the real recordings when FLAMLAB_DATA does not name them.
#define SKIP_WITHOUT_DATA()                                                                                            \
    if (flamlab::testing::dataFile({}).isEmpty())                                                                      \
    QSKIP("FLAMLAB_DATA is not set")

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(                                                                                                          \
        std::abs((actual) - (expected)) <= (tolerance),                                                                \
        qPrintable(QString("%1, expected %2").arg(static_cast<double>(actual)).arg(static_cast<double>(expected))))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

namespace flamlab::testing {

/// A path under FLAMLAB_DATA, or an empty string without it.
QString dataFile(const QString& relativePath);

/// The message of the Error that `action` throws, or an empty string if it throws none.
QString errorOf(const std::function<void()>& action);

struct ProcessResult {
    /// -1 after a crash.
    int status = -1;
    QString out;
    QString err;
};

ProcessResult runProgram(const QString& program, const QStringList& arguments, const QString& workingFolder = {});
/// Runs the flamlab-cli of this build.
ProcessResult runCli(const QStringList& arguments, const QString& workingFolder = {});

} // namespace flamlab::testing
