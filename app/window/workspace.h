#pragma once

#include "app/window/actions.h"
#include "models/jobs.h"
#include "models/session.h"

#include <QWidget>

namespace flamlab {

enum class WorkspaceId { Annotate, Augment, Train, Results };

class Workspace;

/// What the window offers its workspaces.
struct WorkspaceContext {
    Session& session;
    Actions& actions;
    /// Switches to a workspace, building it if need be. Null if this build has none such.
    std::function<Workspace*(WorkspaceId)> showWorkspace;
};

/// One page of the window. Annotate is built at the start and the others when first shown; each lasts as long as the
/// window and is destroyed before the session. While no recording is open, the welcome view stands in for Annotate and
/// Augment. Splitters with an object name keep their sizes from run to run.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(WorkspaceContext context) : m_context(std::move(context)) {}

    /// Offers a folder, or a file that is neither a recording nor a model, that the user opened or dropped. The shown
    /// workspace is asked first, then Annotate. Returns whether it was taken.
    virtual bool openPath(const QString& /*path*/) { return false; }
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

using WorkspaceFactory = Workspace* (*)(const WorkspaceContext&);
/// Null until one is registered.
WorkspaceFactory& workspaceFactory(WorkspaceId id) noexcept;

/// In a workspace's own source file: `const bool registered = registerWorkspace<TrainWorkspace>(WorkspaceId::Train);`
template <typename Type>
bool registerWorkspace(WorkspaceId id) {
    workspaceFactory(id) = [](const WorkspaceContext& context) -> Workspace* { return new Type(context); };
    return true;
}

} // namespace flamlab
