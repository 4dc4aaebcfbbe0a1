#include "app/window/actions.h"

#include "models/settings.h"
#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QTabBar>
#include <QToolButton>

namespace flamlab {
namespace {

QList<QKeySequence> parseKeys(const QString& keys) {
    QList<QKeySequence> sequences;
    for (const QString& key : keys.split(' ', Qt::SkipEmptyParts)) {
        sequences.append(QKeySequence(key, QKeySequence::PortableText));
    }
    return sequences;
}

void storeKeys(Actions::Entry& entry, const QList<QKeySequence>& keys) {
    QStringList words;
    for (const QKeySequence& key : keys) {
        words.append(key.toString(QKeySequence::PortableText));
    }
    settings::keys.set(entry.spec.id, words.join(' '));
    entry.action->setShortcuts(keys);
    entry.hasUsersKeys = true;
}

/// The entry's keys, less those of another that can be on screen with it.
QList<QKeySequence> keysBeside(const Actions::Entry& entry, const Actions::Entry& other) {
    QList<QKeySequence> keys = entry.action->shortcuts();
    if (entry.scope == nullptr || other.scope == nullptr || entry.scope->isAncestorOf(other.scope) ||
        other.scope->isAncestorOf(entry.scope)) {
        keys.removeIf([taken = other.action->shortcuts()](const QKeySequence& key) { return taken.contains(key); });
    }
    return keys;
}

bool isReturn(const QKeyEvent& event) {
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) &&
           (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
}

/// Whether the focused widget has its own use for a key.
bool needsKey(const QWidget& widget, const QKeyEvent& event) {
    const int key = event.key();
    if (event.modifiers() == Qt::AltModifier && (key == Qt::Key_Down || key == Qt::Key_Up)) {
        return qobject_cast<const QComboBox*>(&widget) != nullptr;
    }
    if ((event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0) {
        return false;
    }
    const bool moves = key >= Qt::Key_Home && key <= Qt::Key_PageDown;
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) {
        const bool ticks = key == Qt::Key_Space && view->currentIndex().data(Qt::CheckStateRole).isValid();
        return enters || ticks || (moves && key != Qt::Key_Left && key != Qt::Key_Right);
    }
    if (widget.testAttribute(Qt::WA_InputMethodEnabled) || widget.inherits("QAbstractSpinBox")) {
        return key < Qt::Key_F1 || key > Qt::Key_F35;
    }
    if (qobject_cast<const QAbstractButton*>(&widget) != nullptr) {
        return enters || key == Qt::Key_Space;
    }
    return moves &&
           (qobject_cast<const QAbstractSlider*>(&widget) != nullptr ||
            qobject_cast<const QComboBox*>(&widget) != nullptr || qobject_cast<const QTabBar*>(&widget) != nullptr);
}

} // namespace

Actions::Actions(QWidget& window) : m_window(window) {
    QApplication::instance()->installEventFilter(this);
}

QAction* Actions::add(const ActionSpec& spec, QWidget* scope, const std::function<void()>& onTrigger) {
    QWidget* owner = scope != nullptr ? scope : &m_window;
    auto* action = new QAction(icon(spec.icon), spec.text, owner);
    action->setObjectName(spec.id);
    const std::optional<QString> usersKeys = settings::keys.find(spec.id);
    action->setShortcuts(parseKeys(usersKeys.value_or(spec.keys)));
    action->setVisible(scope == nullptr || scope->isVisible());
    if (onTrigger) {
        connect(action, &QAction::triggered, owner, onTrigger);
    }
    connect(action, &QObject::destroyed, this,
            [this] { std::erase_if(m_entries, [](const Entry& entry) { return entry.action.isNull(); }); });
    m_window.addAction(action);
    const Entry added{spec, action, scope, usersKeys.has_value()};
    // A later release may make a default of a key that the user has given away. Shared, it would do nothing.
    for (const Entry& other : m_entries) {
        if (other.hasUsersKeys != added.hasUsersKeys) {
            const Entry& yielding = added.hasUsersKeys ? other : added;
            yielding.action->setShortcuts(keysBeside(yielding, added.hasUsersKeys ? added : other));
        }
    }
    m_entries.push_back(added);
    return action;
}

QAction* Actions::find(const QString& id) const {
    const auto found = std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.spec.id; });
    return found == m_entries.end() ? nullptr : found->action.data();
}

QStringList Actions::remap(const QString& id, const QList<QKeySequence>& keys) {
    const auto target = std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.spec.id; });
    if (target == m_entries.end()) {
        return {};
    }
    storeKeys(*target, keys);
    QStringList robbed;
    for (Entry& other : m_entries) {
        if (const QList<QKeySequence> kept = keysBeside(other, *target);
            &other != &*target && kept != other.action->shortcuts()) {
            storeKeys(other, kept);
            robbed.append(other.action->iconText());
        }
    }
    return robbed;
}

void Actions::restoreDefaultKeys() {
    settings::keys.clear();
    for (Entry& entry : m_entries) {
        entry.action->setShortcuts(parseKeys(entry.spec.keys));
        entry.hasUsersKeys = false;
    }
}

bool Actions::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::Show || type == QEvent::Hide) && !event->spontaneous()) {
        for (const Entry& entry : m_entries) {
            if (entry.scope == watched) {
                entry.action->setVisible(type == QEvent::Show);
            }
        }
    } else if ((type == QEvent::ShortcutOverride || type == QEvent::KeyPress) &&
               watched == QApplication::focusWidget()) {
        auto* widget = static_cast<QWidget*>(watched);
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool isInOpenList = widget->window()->windowType() == Qt::Popup;
        if (type == QEvent::ShortcutOverride && (isInOpenList || widget->window() == &m_window) &&
            needsKey(*widget, key)) {
            event->accept();
            // An open list chooses its item by this very event and closes, which would let the window have the key.
            return !isInOpenList;
        }
        // Qt ignores Return on a button outside a dialog, and inside one may press the default button instead.
        if (type == QEvent::KeyPress && isReturn(key) &&
            (widget->inherits("QPushButton") || widget->inherits("QToolButton"))) {
            if (!key.isAutoRepeat()) {
                static_cast<QAbstractButton*>(widget)->click();
            }
            return true;
        }
    }
    return false;
}

QWidget* makeToolButton(QAction* action, bool withText) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    const auto describe = [action, button] {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        button->setToolTip(plainToolTip(key.isEmpty() ? action->toolTip() : action->toolTip() + "   " + key));
        button->setAccessibleName(action->iconText());
    };
    QObject::connect(action, &QAction::changed, button, describe);
    describe();
    return button;
}

QString menuTitle(Menu menu) {
    const QStringList titles{{},
                             Actions::tr("&File"),
                             Actions::tr("&Edit"),
                             Actions::tr("&View"),
                             Actions::tr("&Play"),
                             Actions::tr("&Tools"),
                             Actions::tr("&Help")};
    return titles[static_cast<int>(menu)];
}

} // namespace flamlab
