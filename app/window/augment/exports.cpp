#include "app/window/augment/exports.h"

#include "app/window/augment/controls.h"
#include "core/augment/export.h"
#include "models/annotate/document.h"
#include "models/augment/audit_table.h"

#include <QFileDialog>

namespace flamlab {

using namespace augment_ui;

Exports::Exports(Session& session, QWidget* parent) : QObject(parent), m_session(session), m_dialogParent(parent) {}

Job& Exports::newJob() {
    auto* job = new Job(m_session.jobs(), JobPriority::Background, this);
    connect(job, &Job::runningChanged, job, [job](bool running) {
        if (!running) {
            job->deleteLater();
        }
    });
    return *job;
}

bool Exports::isRunning() const {
    return std::ranges::any_of(findChildren<Job*>(), &Job::isRunning);
}

void Exports::exportRecording(const AugmentSettings& settings) {
    const QString path = QFileDialog::getSaveFileName(m_dialogParent, tr("Export the transformed recording"),
                                                      besideRecording(m_session, '-' + settings.name() + ".wav"),
                                                      tr("Sound (*.wav *.flac *.aiff *.ogg *.mp3)"));
    if (path.isEmpty()) {
        return;
    }
    ExportRequest request{m_session.recording()->path(), path, settings};
    if (Onsets onsets = m_session.document().labels(); !onsets.empty()) {
        request.onsets = std::move(onsets);
    }
    newJob().start(
        tr("Exporting %1").arg(QFileInfo(path).fileName()),
        [request](const Task& task) { return exportAugmented(request, task); },
        [this, path](const ExportResult& result) {
            QString message = result.labelPath.isEmpty() ? tr("Exported %1.").arg(path)
                                                         : tr("Exported %1, with its labels.").arg(path);
            if (result.gainDb < 0) {
                message += ' ' + tr("A gain of %1 dB keeps it from clipping.").arg(formatChange(result.gainDb));
            }
            m_session.report(Severity::Information, message);
        });
}

void Exports::exportFolder(const std::vector<AugmentSettings>& settings) {
    const QString folder =
        QFileDialog::getExistingDirectory(m_dialogParent, tr("Choose the folder of recordings to transform"),
                                          QFileInfo(besideRecording(m_session, {})).path());
    if (folder.isEmpty()) {
        return;
    }
    const QString output = QFileDialog::getExistingDirectory(
        m_dialogParent,
        tr("Choose where to write %n version(s) of each recording", nullptr, static_cast<int>(settings.size())),
        QFileInfo(folder).path());
    if (output.isEmpty()) {
        return;
    }
    newJob().start(
        tr("Exporting %1").arg(QFileInfo(folder).fileName()),
        [folder, output, settings, options = LabelReadOptions{m_session.document().classMap()}](const Task& task) {
            return exportAugmentedFolder(folder, output, settings, options, task);
        },
        [this](const FolderExportResult& result) {
            const QString written =
                tr("Wrote %n file(s), listed in %1.", nullptr, result.filesWritten).arg(result.manifestPath);
            if (result.problems.isEmpty()) {
                m_session.report(Severity::Information, written);
            } else {
                const QString problems =
                    tr("%n problem(s), the first: %1", nullptr, static_cast<int>(result.problems.size()));
                m_session.report(Severity::Warning, written + ' ' + problems.arg(result.problems.first()));
            }
        });
}

} // namespace flamlab
