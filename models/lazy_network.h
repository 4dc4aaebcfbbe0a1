#pragma once

#include <QString>
#include <memory>

namespace flamlab {

class Network;

/// A network that is read from its file by the first job that needs it. Copies share it, so the work of loading and
/// preparing it is kept even if that job is superseded.
class LazyNetwork {
public:
    explicit LazyNetwork(QString path = {});

    [[nodiscard]] const QString& path() const { return m_path; }
    /// For jobs, on any thread. Throws Error; the next call then tries again.
    [[nodiscard]] std::shared_ptr<const Network> get() const;

private:
    struct Shared;

    QString m_path;
    std::shared_ptr<Shared> m_shared;
};

} // namespace flamlab
