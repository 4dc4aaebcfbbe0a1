#pragma once

#include "app/window/actions.h"
#include "models/jobs.h"
#include "models/session.h"

#include <QWidget>
#include <array>

namespace flamlab {

enum class WorkspaceId { Annotate, Augment, Train, Results };

class Workspace;

/// What the window offers its workspaces.
struct WorkspaceContext {
    Session& session;
    Actions& actions;
    /// Switches to a workspace, building it if need be.
    std::function<Workspace*(WorkspaceId)> showWorkspace;
};

/// One page of the window. Annotate is built at the start and the others when first shown; each lasts as long as the
/// window and is destroyed before the session. Splitters with an object name keep their sizes from run to run.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(WorkspaceContext context) : m_context(std::move(context)) {}

    /// Offers a folder, or a file that is neither a recording nor a model, that the user opened or dropped. The shown
    /// workspace is asked first, then Annotate. Returns whether it was taken.
    virtual bool openPath(const QString& /*path*/) { return false; }
    /// The user is opening a recording while this workspace is on screen. Returns whether it will show the recording;
    /// if not, the window turns to Annotate.
    virtual bool takeRecording() { return false; }
    /// Asked before the window closes. This one asks the user while an export runs. See also Session::addLeaveGuard.
    virtual bool mayClose();
    /// A job to start once, which quitting would cut short.
    Job& newExportJob(JobPriority priority);

protected:
    [[nodiscard]] const WorkspaceContext& context() const { return m_context; }
    [[nodiscard]] Session& session() const { return m_context.session; }
    /// An action that exists while this workspace is shown.
    QAction* addCommand(const ActionSpec& spec, const std::function<void()>& onTrigger) {
        return m_context.actions.add(spec, this, onTrigger);
    }

private:
    WorkspaceContext m_context;
    /// The parent of the export jobs.
    QObject m_exportJobs;
};

Workspace* makeAnnotateWorkspace(const WorkspaceContext& context);
Workspace* makeAugmentWorkspace(const WorkspaceContext& context);
Workspace* makeTrainWorkspace(const WorkspaceContext& context);
Workspace* makeResultsWorkspace(const WorkspaceContext& context);

struct WorkspaceKind {
    /// To be translated by MainWindow.
    const char* title;
    Icon icon;
    /// Its page in docs/.
    const char* manualPage;
    /// Without one, the welcome view stands in for it.
    bool needsRecording;
    Workspace* (*make)(const WorkspaceContext&);
};

/// In the order of WorkspaceId, and of the tabs.
inline constexpr std::array<WorkspaceKind, 4> workspaceKinds{{
    {QT_TRANSLATE_NOOP("flamlab::MainWindow", "Annotate"), Icon::Pencil, "annotating.md", true, makeAnnotateWorkspace},
    {QT_TRANSLATE_NOOP("flamlab::MainWindow", "Augment"), Icon::Faders, "transformations.md", true,
     makeAugmentWorkspace},
    {QT_TRANSLATE_NOOP("flamlab::MainWindow", "Train"), Icon::Network, "researching.md", false, makeTrainWorkspace},
    {QT_TRANSLATE_NOOP("flamlab::MainWindow", "Results"), Icon::Chart, "exploring.md", false, makeResultsWorkspace},
}};

} // namespace flamlab
