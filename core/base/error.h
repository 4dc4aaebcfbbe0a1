#pragma once

#include <QCoreApplication>
#include <QString>
#include <stdexcept>

namespace flamlab {

/// Translates text outside QObject classes: `Text::tr("…")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(flamlab::Text)
};

/// A failure that the user can act on. The message is translated plain text naming the file and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    Error(const QString& path, const QString& cause) : Error(path + QStringLiteral(": ") + cause) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace flamlab
