#include "core/train/run_lock.h"

#include <QDateTime>
#include <QFile>
#include <atomic>
#include <condition_variable>
#include <mutex>

namespace flamlab {

RunLock::RunLock(const QString& folder, std::chrono::milliseconds renewEvery)
    : m_folder(folder), m_file(std::make_unique<QLockFile>(folder + "/run.lock")) {
    m_file->setStaleLockTime(lifetime);
    // A folder that takes no file fails at the next write, whose message has the cause.
    if (!m_file->tryLock() && m_file->error() == QLockFile::LockFailedError) {
        throw RunBusy(folder, Text::tr("another process is training there; if it has died on another machine, the "
                                       "folder is free after %1 minutes")
                                  .arg(lifetime.count()));
    }
    m_holder = holder();
    m_renewal = std::jthread([this, renewEvery](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock waiting(mutex);
        std::condition_variable_any sleeper;
        while (!sleeper.wait_for(waiting, stop, renewEvery, [&] { return stop.stop_requested(); })) {
            if (QFile file(m_file->fileName()); !isTakenOver() && file.open(QIODevice::ReadOnly)) {
                file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
            }
        }
    });
}

RunLock::~RunLock() {
    m_renewal = {};
    if (isTakenOver()) {
        // Unlocking would remove the new holder's file. The pointer tells leak checkers that this is meant.
        [[maybe_unused]] static std::atomic<const QLockFile*> abandoned;
        abandoned = m_file.release();
    }
}

void RunLock::requireHeld() const {
    if (isTakenOver()) {
        throw RunBusy(m_folder, Text::tr("another process has taken this run over"));
    }
}

bool RunLock::isTakenOver() const {
    const QByteArray present = holder();
    return !present.isEmpty() && present != m_holder;
}

QByteArray RunLock::holder() const {
    QFile file(m_file->fileName());
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace flamlab
