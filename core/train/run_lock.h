#pragma once

#include "core/base/error.h"

#include <QLockFile>
#include <chrono>
#include <memory>
#include <thread>

namespace flamlab {

struct RunBusy : Error {
    using Error::Error;
};

/// Keeps other processes out of a run folder, on this machine and on others that share the files. Those cannot see
/// whether the holder lives, so it renews the lock's time for as long as it does.
class RunLock {
public:
    /// A lock that is not renewed for this long is free. The margin is for clocks that differ and slow file servers.
    static constexpr std::chrono::minutes lifetime{5};

    /// Throws RunBusy while another process holds the folder, which must exist.
    explicit RunLock(const QString& folder, std::chrono::milliseconds renewEvery = std::chrono::seconds(10));
    ~RunLock();

    /// Throws RunBusy if this process was suspended for so long that another took over.
    void requireHeld() const;

private:
    /// The lock file's text, which names a process and its machine.
    [[nodiscard]] QByteArray holder() const;
    [[nodiscard]] bool isTakenOver() const;

    QString m_folder;
    std::unique_ptr<QLockFile> m_file;
    QByteArray m_holder;
    std::jthread m_renewal;
};

} // namespace flamlab
