#pragma once

#include "widgets/theme/icons.h"

#include <QAction>
#include <QPointer>
#include <vector>

namespace flamlab {

/// The menu that lists an action. Every action is also in the command search and the key reference.
enum class Menu { None, File, Edit, View, Play, Tools, Help };

/// With an & before its access key.
QString menuTitle(Menu menu);

struct ActionSpec {
    /// Stable and unique, such as "annotate.nudgeLeft": the user's own keys are stored under it.
    QString id;
    QString text;
    /// The default keys in QKeySequence's portable form, separated by spaces: "Ctrl+Left Alt+Left".
    QString keys;
    Menu menu = Menu::None;
    Icon icon = Icon::None;
    /// Actions with the same non-empty title share a submenu, and a heading in the key reference.
    QString group;
};

/// Every command of the window, with keys that the user can change. Keys yield to a focused text field, list or
/// slider, and Return presses a focused button.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QPointer<QAction> action;
        /// Null for an action that works everywhere.
        QWidget* scope = nullptr;
        bool hasUsersKeys = false;
    };

    explicit Actions(QWidget& window);

    /// With a `scope`, usually a workspace, the action exists only while that widget is shown, so workspaces may use
    /// the same key. Use setEnabled and setCheckable as usual, but leave its visibility alone.
    QAction* add(const ActionSpec& spec, QWidget* scope, const std::function<void()>& onTrigger);
    /// Null if there is none.
    [[nodiscard]] QAction* find(const QString& id) const;
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }

    /// Gives the action these keys, taking them from any action that they would clash with. Returns those actions'
    /// names.
    QStringList remap(const QString& id, const QList<QKeySequence>& keys);
    void restoreDefaultKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
    std::vector<Entry> m_entries;
};

/// A flat button for an action, whose tooltip names its key. It shows the icon, the text, or with `withText` both.
QWidget* makeToolButton(QAction* action, bool withText = false);

} // namespace flamlab
