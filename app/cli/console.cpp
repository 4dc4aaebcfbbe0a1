#include "app/cli/console.h"

#include "core/base/error.h"

#include <QSet>
#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace flamlab::cli {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<bool> inputLeftOut = false;

bool onTerminal() {
    return isatty(fileno(stderr)) != 0;
}

void put(std::FILE* stream, const QString& text) {
    std::fputs(text.toUtf8().constData(), stream);
    std::fflush(stream);
}

void eraseBar() {
    if (onTerminal()) {
        put(stderr, "\r\x1b[K");
    }
}

void printWarning(const Warning& warning) {
    static std::mutex mutex;
    static QSet<QString> printed;
    const std::scoped_lock lock(mutex);
    inputLeftOut = inputLeftOut || warning.isLoss;
    if (!printed.contains(warning.message)) {
        printed.insert(warning.message);
        warning.isLoss ? printError(warning.message) : printNotice(warning.message);
    }
}

} // namespace

void printResult(const QString& text) {
    eraseBar();
    put(stdout, text + '\n');
    if (std::ferror(stdout) != 0) {
        throw Error(Text::tr("The result could not be written to standard output: %1").arg(qt_error_string(errno)));
    }
}

void printNotice(const QString& text) {
    eraseBar();
    put(stderr, text + '\n');
}

void printError(const QString& text) {
    printNotice("flamlab-cli: " + text);
}

Task consoleTask() {
    return {.onWarning = printWarning};
}

bool wasInputLeftOut() {
    return inputLeftOut;
}

void stopTasksOnInterrupt() {
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            interrupted = true;
            std::signal(received, SIG_DFL); // A second one ends the program at once.
        });
    }
}

ProgressBar::ProgressBar(QString title) : m_title(std::move(title)) {
    m_clock.start();
}

ProgressBar::~ProgressBar() {
    eraseBar();
}

Task ProgressBar::task() {
    std::stop_source source;
    return {source.get_token(),
            [this, source](double fraction) mutable {
                // A signal handler may not touch a stop source, so the next report passes the request on.
                if (interrupted) {
                    source.request_stop();
                }
                draw(std::clamp(fraction, 0.0, 1.0));
            },
            printWarning};
}

void ProgressBar::setDetail(const QString& detail) {
    const std::scoped_lock lock(m_mutex);
    m_detail = detail;
}

void ProgressBar::draw(double fraction) {
    constexpr int width = 24;
    const std::scoped_lock lock(m_mutex);
    const int tenths = static_cast<int>(fraction * 10);
    if (m_clock.elapsed() < m_nextDrawMs || (!onTerminal() && tenths == m_drawnTenths)) {
        return;
    }
    m_nextDrawMs = m_clock.elapsed() + 100;
    m_drawnTenths = tenths;
    const QString bar = QString(static_cast<int>(fraction * width), '#').leftJustified(width, '.');
    const QString percent = QString::number(static_cast<int>(fraction * 100)).rightJustified(3);
    eraseBar();
    put(stderr, QString("%1 [%2] %3% %4").arg(m_title, bar, percent, m_detail).trimmed() + (onTerminal() ? "" : "\n"));
}

} // namespace flamlab::cli
