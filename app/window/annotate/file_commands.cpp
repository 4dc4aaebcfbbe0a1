#include "app/window/annotate/commands.h"
#include "app/window/annotate/desk.h"
#include "app/window/annotate/saving.h"
#include "core/audio/audio_reader.h"
#include "core/labels/recordings.h"
#include "models/annotate/document_store.h"
#include "widgets/annotate/track_dialog.h"
#include "widgets/banner.h"

#include <QFileDialog>

namespace flamlab {

namespace {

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

void mentionUnknownLabels(Desk& desk) {
    if (const QString text = describeUnknownLabels(desk.document.labels(), desk.document.classMap()); !text.isEmpty()) {
        desk.banner.showMessage(Severity::Information, text, Text::tr("Classes…"),
                                [&desk] { desk.action("classes")->trigger(); });
    }
}

/// Goes on with the tracks that the user picks from a MIDI file without clear drums, and for any other file with none.
void chooseTracks(Desk& desk, const QString& path, void (*use)(Desk&, const QString&, const QStringList& tracks)) {
    const QString name = QFileInfo(path).fileName();
    newJob(desk).start(
        Text::tr("Reading %1").arg(name), [path](const Task&) { return tracksToChooseFrom(path); },
        [&desk, path, name, use](const QStringList& choices) {
            const auto goOn = [&desk, path, use](const QStringList& tracks) { use(desk, path, tracks); };
            if (choices.isEmpty()) {
                goOn({});
            } else {
                makeTrackDialog(name, choices, goOn, &desk.page)->open();
            }
        });
}

void compareWith(Desk& desk, const QString& path, const QStringList& tracks) {
    desk.secondLabels.open(path, tracks);
}

void importLabels(Desk& desk, const QString& path, const QStringList& tracks, bool replace) {
    newJob(desk).start(
        Text::tr("Reading %1").arg(QFileInfo(path).fileName()),
        [path, tracks, audioPath = desk.session.recording()->path(), classMap = desk.document.classMap()](const Task&) {
            LabelReadOptions options = readOptionsFor(audioPath, classMap);
            options.midiTracks = tracks;
            return readAsAnnotation(path, options);
        },
        [&desk, path, replace](const Annotation& read) {
            desk.inputPaths.append(path);
            desk.say(Text::tr("Read %n onset(s) from %1.", nullptr, static_cast<int>(read.draft().size()))
                         .arg(QFileInfo(path).fileName()));
            importAnnotation(desk.document, read, replace);
            mentionUnknownLabels(desk);
        });
}

void offerImport(Desk& desk, const QString& path, const QStringList& tracks) {
    if (std::ranges::all_of(desk.document.hits(), &Hit::isPrediction)) {
        importLabels(desk, path, tracks, true);
        return;
    }
    desk.ask(Text::tr("Import labels"),
             Text::tr("This recording already has labels. What should happen with %1?").arg(QFileInfo(path).fileName()),
             {{Text::tr("Compare"), [&desk, path, tracks] { compareWith(desk, path, tracks); }, true},
              {Text::tr("Add to them"), [&desk, path, tracks] { importLabels(desk, path, tracks, false); }},
              {Text::tr("Replace them"), [&desk, path, tracks] { importLabels(desk, path, tracks, true); }}});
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
        chooseLabelFile(desk, Text::tr("Import labels"),
                        [&](const QString& path) { chooseTracks(desk, path, offerImport); });
    });
    desk.add({"compare", Text::tr("Compare with other labels…"), {}, Menu::File, Icon::Layers}, [&] {
        chooseLabelFile(desk, Text::tr("Compare with other labels"),
                        [&](const QString& path) { chooseTracks(desk, path, compareWith); });
    });
    desk.add({"importBeats", Text::tr("Import beats…"), {}, Menu::Tools, Icon::Import, Text::tr("Beat grid")}, [&] {
        chooseLabelFile(desk, Text::tr("Import beats"), [&](const QString& path) { importBeats(desk, path); });
    });
    addExportCommands(desk);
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
        chooseTracks(desk, path, offerImport);
    }
    return desk.editor.isReady();
}

} // namespace flamlab
