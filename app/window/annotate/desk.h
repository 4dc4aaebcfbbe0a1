#pragma once

#include "app/window/workspace.h"
#include "core/base/error.h"
#include "models/annotate/editor.h"
#include "models/annotate/folder_queue.h"
#include "models/annotate/predictor.h"
#include "models/annotate/reviewer.h"
#include "models/annotate/second_labels.h"
#include "widgets/banner.h"

class QPushButton;

namespace flamlab {

enum class Panel { Table, Model, Review, Compare, Folder };

/// What the commands and panels of the Annotate workspace share.
class Desk : public QObject {
    Q_OBJECT

public:
    Desk(const WorkspaceContext& context, Workspace& workspace);

    /// A command of this workspace, whose id gets the prefix "annotate.". It does nothing while labels are loading.
    QAction* add(ActionSpec spec, const std::function<void()>& onTrigger);
    /// The same, but it works in every workspace.
    QAction* addEverywhere(ActionSpec spec, const std::function<void()>& onTrigger);
    /// One that is enabled only while onsets are selected.
    QAction* addForSelection(const ActionSpec& spec, const std::function<void()>& onTrigger);
    /// One that is on or off, which is remembered. `apply` is called now and at each change.
    QAction* addSwitch(const ActionSpec& spec, bool isOnAtFirst, const std::function<void(bool)>& apply);
    [[nodiscard]] QAction* action(const QString& id) const;
    /// A button for a command, which shows its key and leaves the focus where it is.
    [[nodiscard]] QPushButton* button(const QString& id, const QString& text) const;
    /// The command's first key as the user has it, for hints.
    [[nodiscard]] QString keyOf(const QString& id) const;

    struct Answer {
        QString text;
        std::function<void()> action;
        /// Return chooses it, in place of Cancel.
        bool isDefault = false;
    };
    /// Opens a question in plain text, with these answers and Cancel.
    void ask(const QString& title, const QString& text, const std::vector<Answer>& answers) const;
    void say(const QString& message) const { session.report(Severity::Information, message); }

    /// Takes the banner's present message down when this signal makes it untrue.
    template <typename Sender, typename Signal>
    void dismissBannerOn(const Sender* sender, Signal signal) {
        const auto dismiss = [this, shown = banner.message()] {
            if (banner.message() == shown) {
                banner.dismiss();
            }
        };
        connect(sender, signal, &banner, dismiss, Qt::SingleShotConnection);
    }
    /// Turns to this workspace, so that its banner is seen.
    void comeForward() const { m_showWorkspace(WorkspaceId::Annotate); }

    Session& session;
    Document& document;
    Workspace& page;
    /// For messages that come with something to do. It empties when other labels are loaded.
    Banner& banner;
    Editor editor;
    Predictor predictor;
    Reviewer reviewer;
    SecondLabels secondLabels;
    FolderQueue folder;
    /// Label files that were read for the open recording, which no export may replace.
    QStringList inputPaths;

signals:
    void panelRequested(flamlab::Panel panel);

private:
    QAction* addIn(QWidget* scope, ActionSpec spec, const std::function<void()>& onTrigger);

    Actions& m_actions;
    std::function<Workspace*(WorkspaceId)> m_showWorkspace;
};

} // namespace flamlab
