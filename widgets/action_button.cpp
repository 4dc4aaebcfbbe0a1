#include "widgets/action_button.h"

#include "widgets/theme/theme.h"

#include <QAction>
#include <QPushButton>

namespace flamlab {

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

} // namespace flamlab
