#include "app/window/augment/controls.h"

#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace flamlab::augment_ui {

QPushButton* buttonFor(QAction* action, const QString& text) {
    auto* button = new QPushButton(action->icon(), text.isEmpty() ? action->text() : text);
    // A click leaves the focus where it was, so that Space still plays.
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [action, button] {
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        button->setEnabled(action->isEnabled() || !action->isVisible());
        button->setToolTip(
            plainToolTip(action->toolTip() + "   " + action->shortcut().toString(QKeySequence::NativeText)));
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    follow();
    return button;
}

QLabel* hint(const QString& text) {
    QLabel* label = makeLabel(text, TextRole::Muted);
    label->setWordWrap(true);
    return label;
}

QBoxLayout* row(const QList<QWidget*>& widgets) {
    auto* layout = new QHBoxLayout;
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return layout;
}

QString besideRecording(const Session& session, const QString& ending) {
    const QFileInfo file(session.recording() ? session.recording()->path() : QString());
    return file.dir().filePath(file.completeBaseName() + ending);
}

} // namespace flamlab::augment_ui
