#include "app/window/workspace.h"

#include <QMessageBox>

namespace flamlab {

bool Workspace::mayClose() {
    return std::ranges::none_of(m_exportJobs.findChildren<Job*>(), &Job::isRunning) ||
           QMessageBox::question(this, tr("Export"), tr("An export is still running. Cancel it and quit?")) ==
               QMessageBox::Yes;
}

Job& Workspace::newExportJob(JobPriority priority) {
    return Job::once(session().jobs(), priority, &m_exportJobs);
}

} // namespace flamlab
