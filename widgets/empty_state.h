#pragma once

#include "widgets/theme/icons.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace flamlab {

/// Stands in for a view with nothing to show, and says what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(Icon picture, const QString& title, const QString& hint, QWidget* parent = nullptr);

    void setText(const QString& title, const QString& hint);
    /// The first button is the primary one.
    QPushButton* addButton(const QString& text, const std::function<void()>& onClick);

private:
    QLabel* m_title;
    QLabel* m_hint;
    QBoxLayout* m_buttons;
};

} // namespace flamlab
