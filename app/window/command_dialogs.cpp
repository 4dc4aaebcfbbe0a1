#include "app/window/actions.h"
#include "app/window/dialogs.h"
#include "widgets/empty_state.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace flamlab {
namespace {

enum Column { NameColumn, PlaceColumn, KeysColumn };

QString keysOf(const QAction& action) {
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts()) {
        keys.append(key.toString(QKeySequence::NativeText));
    }
    return keys.join("     ");
}

QString placeOf(const ActionSpec& spec) {
    return spec.group.isEmpty() ? QAction(menuTitle(spec.menu)).iconText() : spec.group;
}

/// A search field over a list of commands.
class CommandList : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(flamlab::CommandList)

public:
    CommandList(Actions& actions, QWidget* parent) : QDialog(parent), m_actions(actions) {
        setAttribute(Qt::WA_DeleteOnClose);
        m_search->setPlaceholderText(tr("Type a command's name"));
        m_search->setAccessibleName(tr("Search"));
        m_search->addAction(icon(Icon::Search), QLineEdit::LeadingPosition);
        m_list->setAccessibleName(tr("Commands"));
        m_list->setHeaderLabels({tr("Command"), tr("Where"), tr("Keys")});
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setAllColumnsShowFocus(true);
        m_list->header()->setStretchLastSection(false);
        // Fitting the columns would lay out every row's text.
        m_list->setColumnWidth(PlaceColumn, 30 * fontMetrics().averageCharWidth());
        m_list->setColumnWidth(KeysColumn, 25 * fontMetrics().averageCharWidth());
        m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
        m_layout->addWidget(m_search);
        m_layout->addWidget(m_list, 1);
        m_layout->addWidget(m_nothing, 1);
        m_nothing->hide();
        connect(m_search, &QLineEdit::textChanged, this, &CommandList::filter);
    }

protected:
    void addRow(const Actions::Entry& entry, const QString& place) {
        auto* row = new QTreeWidgetItem(m_list, {entry.action->iconText(), place, keysOf(*entry.action)});
        row->setData(NameColumn, Qt::UserRole, entry.spec.id);
        row->setForeground(PlaceColumn, theme().mutedText);
        row->setForeground(KeysColumn, theme().accent);
        if (m_list->currentItem() == nullptr) {
            m_list->setCurrentItem(row);
        }
    }

    [[nodiscard]] QAction* actionOf(const QTreeWidgetItem* row) const {
        return row == nullptr ? nullptr : m_actions.find(row->data(NameColumn, Qt::UserRole).toString());
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (m_search->hasFocus() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
            QTreeWidgetItem* row = m_list->currentItem();
            row = event->key() == Qt::Key_Up ? m_list->itemAbove(row) : m_list->itemBelow(row);
            m_list->setCurrentItem(row != nullptr ? row : m_list->currentItem());
        } else {
            QDialog::keyPressEvent(event);
        }
    }

    Actions& m_actions;
    QVBoxLayout* m_layout = new QVBoxLayout(this);
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;

private:
    void filter(const QString& query) {
        const QStringList words = query.split(' ', Qt::SkipEmptyParts);
        QTreeWidgetItem* best = nullptr;
        const auto startsWell = [&](const QTreeWidgetItem* row) {
            return row->text(NameColumn).startsWith(query.trimmed(), Qt::CaseInsensitive);
        };
        for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
            QTreeWidgetItem* row = m_list->topLevelItem(index);
            const QString text = row->text(NameColumn) + ' ' + row->text(PlaceColumn) + ' ' + row->text(KeysColumn);
            row->setHidden(!std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
            if (!row->isHidden() && (best == nullptr || (startsWell(row) && !startsWell(best)))) {
                best = row;
            }
        }
        m_list->setCurrentItem(best);
        m_list->setVisible(best != nullptr);
        m_nothing->setVisible(best == nullptr);
    }

    EmptyState* m_nothing = new EmptyState(Icon::Search, tr("No command matches"),
                                           tr("Try another word. Each workspace has commands of its own."));
};

class CommandSearch : public CommandList {
    Q_DECLARE_TR_FUNCTIONS(flamlab::CommandSearch)

public:
    CommandSearch(Actions& actions, QWidget* parent) : CommandList(actions, parent) {
        setWindowTitle(tr("Find a command"));
        resize(620, 400);
        m_list->setHeaderHidden(true);
        for (const Actions::Entry& entry : actions.entries()) {
            if (entry.action->isEnabled()) {
                addRow(entry, placeOf(entry.spec));
            }
        }
        connect(m_search, &QLineEdit::returnPressed, this, &CommandSearch::run);
        connect(m_list, &QTreeWidget::itemActivated, this, &CommandSearch::run);
    }

private:
    void run() {
        if (QAction* action = actionOf(m_list->currentItem()); action != nullptr && isVisible()) {
            accept();
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        }
    }
};

class KeyReference : public CommandList {
    Q_DECLARE_TR_FUNCTIONS(flamlab::KeyReference)

public:
    KeyReference(Actions& actions, const ScopeTitles& scopeTitles, QWidget* parent) : CommandList(actions, parent) {
        setWindowTitle(tr("Keys"));
        resize(780, 600);
        for (const Actions::Entry& entry : actions.entries()) {
            QStringList place{scopeTitles.value(entry.scope), placeOf(entry.spec)};
            place.removeAll(QString());
            addRow(entry, place.join(" › "));
        }
        m_editor->setAccessibleName(tr("New key"));
        m_editor->setEnabled(false);
        m_editor->setFixedWidth(150);
        m_note->setWordWrap(true);
        auto* row = new QHBoxLayout;
        const auto addButton = [&](const QString& text, const std::function<void()>& onClick) {
            auto* button = new QPushButton(text);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, onClick);
            row->addWidget(button);
        };
        addButton(tr("&Change the key"), [this] { listen(); });
        row->addWidget(m_editor);
        addButton(tr("&No key"), [this] { assign({}); });
        row->addStretch();
        addButton(tr("&Restore all defaults"), [this] {
            m_actions.restoreDefaultKeys();
            refresh(tr("Every command has its default keys again."));
        });
        addButton(tr("Close"), [this] { accept(); });
        m_layout->addWidget(m_note);
        m_layout->addLayout(row);

        connect(m_search, &QLineEdit::returnPressed, this, &KeyReference::listen);
        connect(m_list, &QTreeWidget::itemActivated, this, &KeyReference::listen);
        connect(m_editor, &QKeySequenceEdit::editingFinished, this, [this] {
            if (const QKeySequence pressed = m_editor->keySequence(); !pressed.isEmpty()) {
                m_editor->clear();
                pressed[0].key() == Qt::Key_Escape ? refresh({}) : assign({pressed[0]});
            }
        });
    }

private:
    void listen() {
        if (m_list->currentItem() == nullptr) {
            return;
        }
        m_editor->setEnabled(true);
        m_editor->setFocus();
        m_note->setText(tr("Press the new key, or Esc to keep the old one."));
    }

    void assign(const QList<QKeySequence>& keys) {
        if (const QAction* action = actionOf(m_list->currentItem())) {
            const QStringList robbed = m_actions.remap(action->objectName(), keys);
            refresh(robbed.isEmpty() ? QString() : tr("That key was taken from: %1").arg(robbed.join(", ")));
        }
    }

    void refresh(const QString& note) {
        for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
            if (const QAction* action = actionOf(m_list->topLevelItem(index))) {
                m_list->topLevelItem(index)->setText(KeysColumn, keysOf(*action));
            }
        }
        m_note->setText(note);
        m_list->setFocus();
        m_editor->setEnabled(false);
    }

    QKeySequenceEdit* m_editor = new QKeySequenceEdit;
    QLabel* m_note = makeLabel(tr("Double-click a command, or press Enter on it, to change its key."), TextRole::Muted);
};

} // namespace

QDialog* makeKeyReference(Actions& actions, const ScopeTitles& scopeTitles, QWidget* parent) {
    return new KeyReference(actions, scopeTitles, parent);
}

QDialog* makeCommandSearch(Actions& actions, QWidget* parent) {
    return new CommandSearch(actions, parent);
}

} // namespace flamlab
