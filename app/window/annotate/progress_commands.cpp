#include "app/window/annotate/commands.h"
#include "app/window/annotate/desk.h"
#include "models/annotate/document_store.h"
#include "widgets/banner.h"

#include <QAction>
#include <QFileInfo>

namespace flamlab {

namespace {

/// Has the person vouch for a span with `certify`, unless it holds a draft that they cannot see.
void vouchFor(Desk& desk, TimeSpan span, const QString& withoutThemText, const std::function<void(Draft)>& certify) {
    const Document& document = desk.document;
    const bool hidesDraft = document.predictionsAreDraft() && !document.showsPredictions();
    const int hidden = hidesDraft ? static_cast<int>(document.openPredictions(span).size()) : 0;
    if (hidden == 0) {
        certify(Draft::Accept);
        return;
    }
    // Someone who labels by ear alone may go on. Without any label of theirs, that would certify silence.
    const bool hasOwnLabels = !document.hitsIn(span).empty();
    desk.banner.showMessage(
        Severity::Warning,
        Text::tr("Nothing was checked, because %n prediction(s) there are hidden. %1 shows them.", nullptr, hidden)
            .arg(desk.keyOf("predictions")),
        hasOwnLabels ? withoutThemText : QString(), [certify] { certify(Draft::Drop); });
    desk.dismissBannerOn(desk.action("predictions"), &QAction::toggled);
}

void checkPassage(Desk& desk) {
    if (const std::optional<TimeSpan> span = desk.editor.passageToCheck()) {
        vouchFor(desk, *span, Text::tr("Check without them"),
                 [&desk, span](Draft draft) { desk.editor.check(*span, draft); });
    }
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
                            Text::tr("Export…"), [&desk] { desk.action("exportFolder")->trigger(); });
}

void finishRecording(Desk& desk) {
    const auto certify = [&desk](Draft draft) {
        markDone(desk.document, desk.editor.durationSeconds(), draft);
        // After a failure, leaving tries again and offers the ways out.
        desk.session.documentStore().saveInBackground([&desk](const std::exception_ptr&) { leaveFinished(desk); });
    };
    const auto finish = [&desk, certify, path = desk.session.documentStore().path()] {
        // Another recording may have opened behind the question.
        if (desk.editor.isReady() && desk.session.documentStore().path() == path && desk.editor.mayVouch()) {
            vouchFor(desk, allTime, Text::tr("Finish without them"), certify);
        }
    };
    if (desk.editor.hasAttended()) {
        finish();
        return;
    }
    desk.ask(Text::tr("Finish this recording?"),
             Text::tr("You have not edited %1 since you opened it, nor heard all of it. Finishing says that its labels "
                      "are right from start to end.")
                 .arg(QFileInfo(desk.session.recording()->path()).fileName()),
             {{Text::tr("Finish"), finish}});
}

void addCompleteSwitch(Desk& desk) {
    Document& document = desk.document;
    const QString text = Text::tr("The labels cover the whole recording");
    QAction* complete = desk.add({"complete", text, {}, Menu::Edit},
                                 [&document, text] { document.setComplete(text, document.predictionsAreDraft()); });
    complete->setCheckable(true);
    complete->setToolTip(Text::tr("Training and scoring then use all of it, and predictions are only suggestions"));
    QObject::connect(&document, &Document::changed, complete,
                     [&document, complete] { complete->setChecked(!document.predictionsAreDraft()); });

    QObject::connect(&desk.session.documentStore(), &DocumentStore::migratedAsUnlabelled, &desk, [&desk, complete] {
        desk.banner.showMessage(
            Severity::Warning,
            Text::tr("This document is from an earlier version, and does not say which time is labelled. Its hits are "
                     "kept, but training and scoring leave it out until you check passages or finish it."),
            desk.document.labels().empty() ? QString() : Text::tr("The labels are complete"),
            [&desk, complete] { desk.document.setComplete(complete->text(), true); });
    });
}

} // namespace

void addCheckingCommands(Desk& desk) {
    desk.add({"check", Text::tr("Mark as checked"), "C", Menu::Edit, Icon::Check}, [&] { checkPassage(desk); })
        ->setToolTip(Text::tr("Vouch for the selected passage, or else for everything up to the playhead"));
    desk.add({"uncheck", Text::tr("Mark as unchecked"), "Shift+C", Menu::Edit}, [&] { desk.editor.uncheck(); });
    addCompleteSwitch(desk);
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
                             [&] { finishRecording(desk); });
    done->setToolTip(Text::tr("Mark the whole recording as checked, save it, and open the next unfinished one"));
    done->setAutoRepeat(false);
}

} // namespace flamlab
