#include "app/window/workspace.h"

#include <QMessageBox>
#include <array>

namespace flamlab {

bool Workspace::mayClose() {
    return std::ranges::none_of(m_exportJobs.findChildren<Job*>(), &Job::isRunning) ||
           QMessageBox::question(this, tr("Export"), tr("An export is still running. Cancel it and quit?")) ==
               QMessageBox::Yes;
}

Job& Workspace::newExportJob(JobPriority priority) {
    return Job::once(session().jobs(), priority, &m_exportJobs);
}

WorkspaceFactory& workspaceFactory(WorkspaceId id) noexcept {
    static std::array<WorkspaceFactory, static_cast<std::size_t>(WorkspaceId::Results) + 1> factories{};
    return factories[static_cast<std::size_t>(id)];
}

} // namespace flamlab
