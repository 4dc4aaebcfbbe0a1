#include "app/window/augment/exports.h"

#include "app/window/augment/controls.h"
#include "core/augment/export.h"
#include "core/labels/annotation.h"
#include "core/labels/recordings.h"
#include "models/annotate/document.h"
#include "models/augment/audit_table.h"

#include <QFileDialog>

namespace flamlab {

using namespace augment_ui;

Exports::Exports(Session& session, Workspace* parent) : QObject(parent), m_session(session), m_workspace(parent) {}

void Exports::exportRecording(const AugmentSettings& settings) {
    const QString path = QFileDialog::getSaveFileName(m_workspace, tr("Export the transformed recording"),
                                                      besideRecording(m_session, '-' + settings.name() + ".wav"),
                                                      tr("Sound (*.wav *.flac *.aiff *.ogg *.mp3)"));
    if (path.isEmpty()) {
        return;
    }
    ExportRequest request{m_session.recording()->path(), path, settings};
    request.outputs.allowReplacing(path); // The dialog has asked.
    // Beside the whole recording, the labels of a part would pass for all.
    GroundTruth truth = groundTruthOf(m_session.document().annotation());
    const bool isPartial = truth.onlyCheckedSpans && !truth.onsets.empty();
    if (!truth.onlyCheckedSpans) {
        request.onsets = std::move(truth.onsets);
    }
    m_workspace->newExportJob(JobPriority::Background)
        .start(
            tr("Exporting %1").arg(QFileInfo(path).fileName()),
            [request](const Task& task) { return exportAugmented(request, task); },
            [this, path, isPartial](const ExportResult& result) {
                QString message = result.labelPath.isEmpty() ? tr("Exported %1.").arg(path)
                                                             : tr("Exported %1, with its labels.").arg(path);
                if (isPartial) {
                    message +=
                        ' ' + tr("Its labels are left out, because only part of the recording has been checked.");
                }
                if (result.gainDb < 0) {
                    message += ' ' + tr("A gain of %1 dB keeps it from clipping.").arg(formatChange(result.gainDb));
                }
                m_session.report(Severity::Information, message);
            });
}

void Exports::exportFolder(const Augmentation& augmentation) {
    const QString folder =
        QFileDialog::getExistingDirectory(m_workspace, tr("Choose the folder of recordings to transform"),
                                          QFileInfo(besideRecording(m_session, {})).path());
    if (folder.isEmpty()) {
        return;
    }
    const QString output =
        QFileDialog::getExistingDirectory(m_workspace,
                                          tr("Choose where to write up to %n version(s) of each recording", nullptr,
                                             static_cast<int>(augmentation.everySetting().size())),
                                          QFileInfo(folder).path());
    if (output.isEmpty()) {
        return;
    }
    m_workspace->newExportJob(JobPriority::Background)
        .start(
            tr("Exporting %1").arg(QFileInfo(folder).fileName()),
            [folder, output, augmentation, classMap = m_session.document().classMap()](const Task& task) {
                return exportAugmentedFolder(folder, output, augmentation, classMap, task);
            },
            [this](const FolderExportResult& result) {
                const QString written =
                    tr("Wrote %n file(s), listed in %1.", nullptr, result.filesWritten).arg(result.manifestPath);
                if (const QStringList problems = result.problems + result.notices; problems.isEmpty()) {
                    m_session.report(Severity::Information, written);
                } else {
                    const QString count =
                        tr("%n problem(s), the first: %1", nullptr, static_cast<int>(problems.size()));
                    m_session.report(Severity::Warning, written + ' ' + count.arg(problems.first()));
                }
            });
}

} // namespace flamlab
