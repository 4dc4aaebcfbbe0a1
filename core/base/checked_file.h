#pragma once

#include "core/base/error.h"

#include <QIODevice>

namespace flamlab {

inline Error writeError(const QString& path, const QString& cause) {
    return {path, Text::tr("cannot be written: %1").arg(cause)};
}

/// A QSaveFile or QTemporaryFile that knows why a write failed. A disk that fills up takes a part of a write without
/// any error, which Qt then calls unknown; offering it the rest brings the cause out.
template <typename File>
class CheckedFile final : public File {
public:
    /// Messages name `shownPath`.
    CheckedFile(const QString& name, QString shownPath) : File(name), m_shownPath(std::move(shownPath)) {}

    /// Opens it without a buffer, whose flush would pass by the check. Throws Error.
    void create(QIODevice::OpenMode mode = QIODevice::ReadWrite) {
        if (!File::open(mode | QIODevice::Unbuffered)) {
            throw writeError(m_shownPath, this->errorString());
        }
    }

    /// Throws Error if any write has failed.
    void requireWritten() const {
        if (!m_failure.isEmpty()) {
            throw writeError(m_shownPath, m_failure);
        }
    }

    /// Writes at the present position, or throws Error.
    void writeAll(const void* data, qint64 bytes) {
        this->write(static_cast<const char*>(data), bytes);
        requireWritten();
    }

protected:
    qint64 writeData(const char* data, qint64 length) override {
        for (qint64 written = 0; written < length && m_failure.isEmpty();) {
            const qint64 count = File::writeData(data + written, length - written);
            if (count <= 0) {
                m_failure = this->errorString();
            }
            written += count;
        }
        return m_failure.isEmpty() ? length : -1;
    }

private:
    QString m_shownPath;
    QString m_failure;
};

} // namespace flamlab
