#include "app/window/annotate/saving.h"

#include "app/window/annotate/desk.h"
#include "core/labels/annotation.h"
#include "models/annotate/document_store.h"
#include "widgets/banner.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace flamlab {

namespace {

bool saveCopy(Desk& desk) {
    const DocumentStore& store = desk.session.documentStore();
    QFileDialog dialog(&desk.page, Text::tr("Save a copy"), QDir::home().filePath(QFileInfo(store.path()).fileName()),
                       Text::tr("Flamlab documents (%1)").arg(QString("*") + annotationSuffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(annotationSuffix);
    return dialog.exec() == QDialog::Accepted &&
           desk.session.attempt([&] { store.saveCopy(dialog.selectedFiles().first()); });
}

bool saveKeepingOther(Desk& desk) {
    return desk.session.attempt([&] {
        const QString otherPath = desk.session.documentStore().saveKeepingOther();
        desk.say(Text::tr("Saved. The other version is kept as %1.").arg(QFileInfo(otherPath).fileName()));
    });
}

/// A save that failed, and the way out of it.
struct SaveFailure {
    QString message;
    QString remedyText;
    bool (*remedy)(Desk&);
    /// What becomes of the autosaved edits if the user leaves them.
    QString promise;
};

std::optional<SaveFailure> failureOf(const std::function<void()>& save) {
    try {
        save();
        return std::nullopt;
    } catch (const ChangedOnDisk& error) {
        return SaveFailure{error.message(), Text::tr("Save, keeping both"), saveKeepingOther,
                           Text::tr("If you go on, your edits will be kept apart, and offered for comparison when you "
                                    "next open this recording.")};
    } catch (const std::exception& error) {
        return SaveFailure{QString::fromUtf8(error.what()), Text::tr("Save a copy…"), saveCopy,
                           Text::tr("If you go on, your edits will be recovered when you next open this recording.")};
    }
}

void reportSave(Desk& desk, const std::exception_ptr& thrown) {
    if (const auto failure = thrown ? failureOf([&] { std::rethrow_exception(thrown); }) : std::nullopt) {
        desk.comeForward();
        desk.banner.showMessage(Severity::Failure, failure->message, failure->remedyText,
                                [&desk, remedy = failure->remedy] { remedy(desk); });
    } else {
        desk.banner.dismiss();
        desk.say(Text::tr("Saved %1.").arg(QFileInfo(desk.session.documentStore().path()).fileName()));
    }
}

bool mayLeave(Desk& desk) {
    DocumentStore& store = desk.session.documentStore();
    const std::optional<SaveFailure> failure = store.isModified() ? failureOf([&] { store.save(); }) : std::nullopt;
    if (!failure) {
        return true;
    }
    const bool kept = store.flushAutosave();
    QMessageBox box(QMessageBox::Warning, Text::tr("The labels could not be saved"),
                    failure->message + "\n\n" +
                        (kept ? failure->promise : Text::tr("If you go on, your edits will be lost.")),
                    QMessageBox::Cancel, &desk.page);
    box.setTextFormat(Qt::PlainText);
    QPushButton* remedy = box.addButton(failure->remedyText, QMessageBox::AcceptRole);
    const QPushButton* goOn = box.addButton(Text::tr("Go on"), QMessageBox::DestructiveRole);
    box.setDefaultButton(remedy);
    box.exec();
    return box.clickedButton() == goOn || (box.clickedButton() == remedy && failure->remedy(desk));
}

void revert(Desk& desk) {
    if (QMessageBox::question(&desk.page, Text::tr("Discard unsaved edits"),
                              Text::tr("Go back to the labels as they were last saved? This cannot be undone."),
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Discard) {
        desk.session.documentStore().revert();
    }
}

} // namespace

void addSaving(Desk& desk) {
    DocumentStore& store = desk.session.documentStore();
    desk.addEverywhere({"save", Text::tr("Save"), "Ctrl+S", Menu::File, Icon::Save}, [&] {
        store.saveInBackground([&desk](const std::exception_ptr& thrown) { reportSave(desk, thrown); });
    });
    desk.add({"saveCopy", Text::tr("Save a copy…"), "Ctrl+Shift+S", Menu::File}, [&] { saveCopy(desk); });
    QAction* discard = desk.add({"revert", Text::tr("Discard unsaved edits…"), {}, Menu::File}, [&] { revert(desk); });
    discard->setEnabled(false);
    QObject::connect(&store, &DocumentStore::modifiedChanged, discard, &QAction::setEnabled);

    desk.session.addLeaveGuard(&desk, [&desk] { return mayLeave(desk); });
    QObject::connect(&store, &DocumentStore::failed, &desk,
                     [&desk](const QString& message) { desk.session.report(Severity::Failure, message); });
    QObject::connect(&store, &DocumentStore::recovered, &desk,
                     [&desk](const QString& message, const QString& copyPath) {
                         desk.session.report(Severity::Warning, message);
                         if (!copyPath.isEmpty()) {
                             desk.secondLabels.open(copyPath);
                         }
                     });
}

} // namespace flamlab
