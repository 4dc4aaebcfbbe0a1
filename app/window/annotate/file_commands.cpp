#include "app/window/annotate/commands.h"
#include "app/window/annotate/desk.h"
#include "app/window/annotate/saving.h"
#include "core/audio/audio_reader.h"
#include "models/annotate/document_store.h"
#include "widgets/annotate/export_dialog.h"
#include "widgets/banner.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace flamlab {

namespace {

constexpr qsizetype mostFailuresShown = 3;

/// Runs once. Its result is dropped if other labels are loaded meanwhile.
Job& newJob(Desk& desk) {
    Job& job = Job::once(desk.session.jobs(), JobPriority::Interactive, &desk);
    QObject::connect(&desk.session, &Session::recordingChanged, &job, &Job::cancel);
    return job;
}

void chooseLabelFile(Desk& desk, const QString& title, const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(&desk.page, title, QFileInfo(desk.session.recording()->path()).path(),
                                   Text::tr("Labels (%1);;All files (*)").arg("*." + labelSuffixes().join(" *.")));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &desk, use);
    dialog->open();
}

/// A question in plain text with a Cancel button, which the caller adds answers to and opens.
QMessageBox& newQuestion(Desk& desk, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Cancel, &desk.page);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    return *box;
}

QPushButton* addAnswer(QMessageBox& box, const QString& text, const std::function<void()>& action) {
    QPushButton* button = box.addButton(text, QMessageBox::AcceptRole);
    QObject::connect(button, &QPushButton::clicked, &box, action);
    return button;
}

void mentionUnknownLabels(Desk& desk) {
    if (const QString text = describeUnknownLabels(desk.document.labels(), desk.document.classMap()); !text.isEmpty()) {
        desk.banner.showMessage(Severity::Information, text, Text::tr("Classes…"),
                                [&desk] { desk.action("classes")->trigger(); });
    }
}

void importLabels(Desk& desk, const QString& path, bool replace) {
    newJob(desk).start(
        Text::tr("Reading %1").arg(QFileInfo(path).fileName()),
        [path, audioPath = desk.session.recording()->path(), classMap = desk.document.classMap()](const Task&) {
            return readLabels(path, readOptionsFor(audioPath, classMap));
        },
        [&desk, path, replace](Onsets onsets) {
            desk.inputPaths.append(path);
            desk.say(Text::tr("Read %n onset(s) from %1.", nullptr, static_cast<int>(onsets.size()))
                         .arg(QFileInfo(path).fileName()));
            importOnsets(desk.document, std::move(onsets), replace);
            mentionUnknownLabels(desk);
        });
}

void offerImport(Desk& desk, const QString& path) {
    if (std::ranges::all_of(desk.document.hits(), &Hit::isPrediction)) {
        importLabels(desk, path, false);
        return;
    }
    QMessageBox& box = newQuestion(
        desk, Text::tr("Import labels"),
        Text::tr("This recording already has labels. What should happen with %1?").arg(QFileInfo(path).fileName()));
    box.setDefaultButton(addAnswer(box, Text::tr("Compare"), [&desk, path] { desk.secondLabels.open(path); }));
    addAnswer(box, Text::tr("Add to them"), [&desk, path] { importLabels(desk, path, false); });
    addAnswer(box, Text::tr("Replace them"), [&desk, path] { importLabels(desk, path, true); });
    box.open();
}

void importBeats(Desk& desk, const QString& path) {
    newJob(desk).start(
        Text::tr("Reading %1").arg(QFileInfo(path).fileName()), [path](const Task&) { return readBeats(path); },
        [&desk, path](BeatGrid beats) {
            desk.inputPaths.append(path);
            desk.say(Text::tr("Read %n beat(s).", nullptr, static_cast<int>(beats.seconds.size())));
            desk.document.setBeats(Text::tr("Import beats"), std::move(beats));
        });
}

void reportExport(Desk& desk, const QString& folder, const LabelExportResult& result) {
    QStringList sentences{
        Text::tr("Wrote %n file(s) to %1.", nullptr, result.written).arg(QDir::toNativeSeparators(folder))};
    if (result.withoutLabels > 0) {
        sentences.append(Text::tr("%n recording(s) had no labels.", nullptr, result.withoutLabels));
    }
    if (result.predictionsLeftOut > 0) {
        sentences.append(
            Text::tr("Left out %n prediction(s) that nobody has accepted.", nullptr, result.predictionsLeftOut));
    }
    if (!result.failures.isEmpty()) {
        sentences.append(Text::tr("%n failed:", nullptr, static_cast<int>(result.failures.size())) + '\n' +
                         result.failures.mid(0, mostFailuresShown).join('\n'));
    }
    desk.banner.showMessage(result.failures.isEmpty() ? Severity::Information : Severity::Failure, sentences.join(' '));
}

void startExport(Desk& desk, const LabelExport& request) {
    const auto start = [&desk, request] {
        desk.page.newExportJob(JobPriority::Interactive)
            .start(
                Text::tr("Exporting labels"), [request](const Task& task) { return exportLabels(request, task); },
                [&desk, folder = request.folder](const LabelExportResult& result) {
                    reportExport(desk, folder, result);
                });
    };
    const auto existing = static_cast<int>(std::ranges::count_if(request.recordings, [&](const RecordingFiles& files) {
        return QFile::exists(request.pathFor(files)) && !request.wouldReplaceInput(files);
    }));
    if (existing == 0) {
        start();
        return;
    }
    QMessageBox& box = newQuestion(
        desk, Text::tr("Export labels"),
        Text::tr("Replace %n file(s) in %1?", nullptr, existing).arg(QDir::toNativeSeparators(request.folder)));
    addAnswer(box, Text::tr("Replace"), start);
    box.open();
}

void askExport(Desk& desk, bool wholeFolder) {
    const QString audioPath = desk.session.recording()->path();
    const bool isListed = desk.folder.currentRow() >= 0;
    const QDir folder = isListed ? QDir(desk.folder.folder()) : QFileInfo(audioPath).dir();
    auto* dialog = new ExportDialog({.recordings = isListed ? desk.folder.recordings() : std::vector<RecordingFiles>(),
                                     .folder = folder.filePath("exported"),
                                     .openAudioPath = audioPath,
                                     .openAnnotation = desk.document.annotation(),
                                     .inputPaths = desk.inputPaths},
                                    wholeFolder, &desk.page);
    QObject::connect(dialog, &QDialog::accepted, &desk, [&desk, dialog] { startExport(desk, dialog->request()); });
    dialog->open();
}

void leaveFinished(Desk& desk) {
    if (!desk.session.mayLeaveRecording()) {
        return;
    }
    const QString name = QFileInfo(desk.session.documentStore().path()).fileName();
    const bool isSaved = !desk.session.documentStore().isModified();
    if (desk.folder.openNextUnfinished()) {
        if (isSaved) {
            desk.say(Text::tr("Saved %1.").arg(name));
        }
        return;
    }
    const bool isAlone = desk.folder.rowCount() <= 1;
    desk.banner.showMessage(Severity::Information,
                            isAlone ? Text::tr("Finished and saved.")
                                    : Text::tr("Every recording in this folder is finished and saved."),
                            Text::tr("Export…"), [&desk] { askExport(desk, true); });
}

void finish(Desk& desk) {
    const auto mayDropHidden = [&] {
        const int hidden = desk.predictor.hiddenDraftHits();
        return hidden == 0 || QMessageBox::question(
                                  &desk.page, Text::tr("Predictions are hidden"),
                                  Text::tr("Finish without the %n hit(s) that the model hears in the unchecked part?",
                                           nullptr, hidden),
                                  QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes;
    };
    if (desk.editor.mayVouch() && mayDropHidden()) {
        markDone(desk.document, desk.editor.durationSeconds());
        // After a failure, leaving tries again and offers the ways out.
        desk.session.documentStore().saveInBackground([&desk](const std::exception_ptr&) { leaveFinished(desk); });
    }
}

void addFolderCommands(Desk& desk) {
    FolderQueue& folder = desk.folder;
    const QString group = Text::tr("Folder");
    desk.add({"previousRecording", Text::tr("Previous recording"), "Alt+PgUp", Menu::File, Icon::Previous, group},
             [&] { folder.openRow(folder.currentRow() - 1); });
    desk.add({"nextRecording", Text::tr("Next recording"), "Alt+PgDown", Menu::File, Icon::Next, group},
             [&] { folder.openRow(folder.currentRow() + 1); });
    QAction* done = desk.add({"finish", Text::tr("Finish this recording and open the next"), "Ctrl+Return Ctrl+Enter",
                              Menu::File, Icon::Check, group},
                             [&] { finish(desk); });
    done->setToolTip(Text::tr("Mark the whole recording as checked, save it, and open the next unfinished one"));
    done->setAutoRepeat(false);
}

/// The recording of the same stem beside a label file, if there is one.
QString recordingBeside(const QString& labelPath) {
    const QDir folder = QFileInfo(labelPath).dir();
    for (const QString& name : folder.entryList(QDir::Files)) {
        if (hasAudioSuffix(name) && stemOf(name) == stemOf(labelPath)) {
            return folder.absoluteFilePath(name);
        }
    }
    return {};
}

} // namespace

void addFileCommands(Desk& desk) {
    addSaving(desk);
    desk.add({"import", Text::tr("Import labels…"), "Ctrl+I", Menu::File, Icon::Import}, [&] {
        chooseLabelFile(desk, Text::tr("Import labels"), [&](const QString& path) { offerImport(desk, path); });
    });
    desk.add({"compare", Text::tr("Compare with other labels…"), {}, Menu::File, Icon::Layers}, [&] {
        chooseLabelFile(desk, Text::tr("Compare with other labels"),
                        [&](const QString& path) { desk.secondLabels.open(path); });
    });
    desk.add({"importBeats", Text::tr("Import beats…"), {}, Menu::Tools, Icon::Import, Text::tr("Beat grid")}, [&] {
        chooseLabelFile(desk, Text::tr("Import beats"), [&](const QString& path) { importBeats(desk, path); });
    });
    desk.add({"export", Text::tr("Export labels…"), "Ctrl+Shift+E", Menu::File, Icon::Export},
             [&] { askExport(desk, false); });
    desk.add({"exportFolder", Text::tr("Export the folder's labels…"), {}, Menu::File}, [&] { askExport(desk, true); });
    addFolderCommands(desk);

    DocumentStore& store = desk.session.documentStore();
    QObject::connect(&store, &DocumentStore::loaded, &desk, [&desk, &store] {
        desk.inputPaths.append(store.sourcePath());
        if (!isAnnotationPath(store.sourcePath())) {
            mentionUnknownLabels(desk);
        }
    });
}

bool openLabelsOrFolder(Desk& desk, const QString& path) {
    if (QFileInfo(path).isDir()) {
        desk.folder.openFolder(path);
        emit desk.panelRequested(Panel::Folder);
        return true;
    }
    const RecordingPtr recording = desk.session.recording();
    const bool isOwn =
        recording && QFileInfo(annotationPathFor(path)).absoluteFilePath() == desk.session.documentStore().path();
    if (const QString audioPath = isOwn ? QString() : recordingBeside(path); !audioPath.isEmpty()) {
        desk.session.openRecording(audioPath, path);
        return true;
    }
    if (desk.editor.isReady()) {
        offerImport(desk, path);
    }
    return desk.editor.isReady();
}

} // namespace flamlab
