#pragma once

#include "core/base/task.h"

#include <QElapsedTimer>
#include <QString>
#include <mutex>

namespace flamlab::cli {

/// A line on standard output.
void printResult(const QString& text);
/// A line on standard error.
void printNotice(const QString& text);
void printError(const QString& text);

/// A task without progress, which prints each of its warnings once.
Task consoleTask();
/// Whether a warning has told of input that was left out, which makes the exit status 1.
bool wasInputLeftOut();

/// Makes Ctrl+C and SIGTERM stop every ProgressBar's task, so that no half-written file remains.
void stopTasksOnInterrupt();

/// A bar on standard error. It appears after half a second; in a log it is a line for each tenth.
class ProgressBar {
public:
    explicit ProgressBar(QString title);
    ~ProgressBar();

    /// Valid while the bar lives. It warns like consoleTask().
    [[nodiscard]] Task task();
    /// Text after the bar, such as the current loss. Safe from any thread.
    void setDetail(const QString& detail);

private:
    void draw(double fraction);

    QString m_title;
    QString m_detail;
    QElapsedTimer m_clock;
    std::mutex m_mutex;
    qint64 m_nextDrawMs = 500;
    int m_drawnTenths = -1;
};

} // namespace flamlab::cli
