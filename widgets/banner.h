#pragma once

#include "models/session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace flamlab {

/// A strip of plain text that stays until it is dismissed or replaced. It is hidden while it has none.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// With `actionText` it offers a button, which also dismisses it.
    void showMessage(Severity severity, const QString& message, const QString& actionText = {},
                     std::function<void()> action = {});
    /// Keeps what is shown, and adds this below it unless it is already there.
    void addWarning(const QString& warning);
    /// Replaces an error, but keeps a warning below the message.
    void showOverWarning(Severity severity, const QString& message);
    void dismiss();
    [[nodiscard]] QString message() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity = Severity::Information;
    QLabel* m_label;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace flamlab
