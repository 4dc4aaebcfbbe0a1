#include "app/window/annotate/commands.h"
#include "app/window/annotate/desk.h"
#include "models/annotate/document_store.h"
#include "widgets/annotate/export_dialog.h"
#include "widgets/banner.h"

#include <QDir>

namespace flamlab {

namespace {

QString listOfNames(const QStringList& names) {
    constexpr qsizetype mostNamed = 8;
    return names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? ", …" : ".");
}

QString describeUnfinishedExports(const LabelExport& request, const QStringList& names) {
    const auto count = static_cast<int>(names.size());
    if (request.recordings.size() == 1) {
        return Text::tr("This recording is not finished.");
    }
    return request.withUnfinished
               ? Text::tr("%n unfinished recording(s) went into the subfolder %1: %2", nullptr, count)
                     .arg(LabelExport::unfinishedFolder, listOfNames(names))
               : Text::tr("Left out %n unfinished recording(s): %1", nullptr, count).arg(listOfNames(names));
}

void reportExport(Desk& desk, const LabelExport& request, const LabelExportResult& result) {
    constexpr qsizetype mostFailuresShown = 3;
    QStringList sentences{
        Text::tr("Wrote %n file(s) to %1.", nullptr, result.written).arg(QDir::toNativeSeparators(request.folder))};
    if (!result.failures.isEmpty()) {
        sentences << Text::tr("%n failed:", nullptr, static_cast<int>(result.failures.size())) + '\n' +
                         result.failures.mid(0, mostFailuresShown).join('\n') + '\n';
    }
    if (!result.unfinished.isEmpty()) {
        sentences << describeUnfinishedExports(request, result.unfinished);
    }
    if (!result.unchecked.isEmpty() && request.recordings.size() > 1) {
        sentences << Text::tr("Nobody has checked the labels of %n recording(s): %1", nullptr,
                              static_cast<int>(result.unchecked.size()))
                         .arg(listOfNames(result.unchecked));
    }
    if (result.withoutLabels > 0) {
        sentences << Text::tr("%n recording(s) had no labels.", nullptr, result.withoutLabels);
    }
    if (result.predictionsLeftOut > 0) {
        sentences << Text::tr("Left out %n prediction(s) that nobody has accepted.", nullptr,
                              result.predictionsLeftOut);
    }
    const Severity severity = !result.failures.isEmpty()     ? Severity::Failure
                              : !result.unfinished.isEmpty() ? Severity::Warning
                                                             : Severity::Information;
    desk.banner.showMessage(severity, sentences.join(' ').trimmed());
}

void startExport(Desk& desk, LabelExport request) {
    const QStringList existing = request.existingPaths();
    for (const QString& path : existing) {
        request.outputs.allowReplacing(path);
    }
    const auto start = [&desk, request] {
        desk.page.newExportJob(JobPriority::Interactive)
            .start(
                Text::tr("Exporting labels"), [request](const Task& task) { return exportLabels(request, task); },
                [&desk, request](const LabelExportResult& result) { reportExport(desk, request, result); });
    };
    if (existing.isEmpty()) {
        start();
        return;
    }
    desk.ask(Text::tr("Export labels"),
             Text::tr("Replace %n file(s) in %1?", nullptr, static_cast<int>(existing.size()))
                 .arg(QDir::toNativeSeparators(request.folder)),
             {{Text::tr("Replace"), start}});
}

void askExport(Desk& desk, bool wholeFolder) {
    const QString audioPath = desk.session.recording()->path();
    const bool isListed = desk.folder.currentRow() >= 0;
    const QDir folder = isListed ? QDir(desk.folder.folder()) : QFileInfo(audioPath).dir();
    auto* dialog = new ExportDialog({.recordings = isListed ? desk.folder.recordings() : std::vector<RecordingFiles>(),
                                     .folder = folder.filePath("exported"),
                                     .openAudioPath = audioPath,
                                     .openAnnotation = desk.document.annotation(),
                                     .openIsModified = desk.session.documentStore().isModified(),
                                     .inputPaths = desk.inputPaths},
                                    wholeFolder, &desk.page);
    QObject::connect(dialog, &QDialog::accepted, &desk, [&desk, dialog] { startExport(desk, dialog->request()); });
    dialog->open();
}

} // namespace

void addExportCommands(Desk& desk) {
    desk.add({"export", Text::tr("Export labels…"), "Ctrl+Shift+E", Menu::File, Icon::Export},
             [&] { askExport(desk, false); });
    desk.add({"exportFolder", Text::tr("Export the folder's labels…"), {}, Menu::File}, [&] { askExport(desk, true); });
}

} // namespace flamlab
