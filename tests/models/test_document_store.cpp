#include "core/base/files.h"
#include "core/base/random.h"
#include "core/labels/annotation.h"
#include "core/labels/transcription_folder.h"
#include "models/annotate/autosave.h"
#include "models/annotate/edits.h"
#include "tests/models/killed_editor.h"
#include "tests/support/scratch_settings.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QSignalSpy>
#include <QUndoStack>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

const QByteArray importedLabels = "1.0\tkick\n2.0\tsnare\n";

QByteArray bytesOf(const QString& path) {
    return readFile(path, mebibyte);
}

/// One run of the program. The store can do without the recording.
struct Sitting {
    explicit Sitting(const QString& audioPath) { openAndWait(store, audioPath); }

    void add(double seconds) { addOnset(document, seconds, "HH"); }
    [[nodiscard]] int count() const { return static_cast<int>(document.hits().size()); }

    Document document;
    DocumentStore store{document};
    QSignalSpy failures{&store, &DocumentStore::failed};
    QSignalSpy recoveries{&store, &DocumentStore::recovered};
};

} // namespace

class TestDocumentStore : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    [[nodiscard]] QString path(const QString& name) const { return m_root->filePath("Bühne 太鼓/" + name); }
    [[nodiscard]] QString audio() const { return path("take#1.wav"); }
    [[nodiscard]] QString saved() const { return path("take#1.flam.json"); }

private slots:
    void init() {
        m_root.emplace();
        useScratchSettings(m_root->filePath("home"));
        makeFolder(path({}));
        writeFile(path("take#1.txt"), importedLabels);
    }

    void savingLeavesTheImportedFileAndSurvivesAMove() {
        {
            Sitting sitting(audio());
            QVERIFY(!sitting.store.isModified());
            sitting.add(3);
            QVERIFY(sitting.store.isModified());
            sitting.store.save();
            QVERIFY(!sitting.store.isModified());
            sitting.document.undoStack()->undo();
            QVERIFY(sitting.store.isModified());
            sitting.document.undoStack()->redo();
            QVERIFY(!sitting.store.isModified());
            sitting.add(4);
        }
        QCOMPARE(bytesOf(path("take#1.txt")), importedLabels);
        QCOMPARE(readAnnotation(saved()).onsets.size(), 3U);
        QVERIFY(QDir().rename(path({}), m_root->filePath("moved")));
        const Sitting later(m_root->filePath("moved/take#1.wav"));
        QCOMPARE(later.count(), 4);
        QCOMPARE(later.recoveries.size(), 1);
        QVERIFY(later.store.isModified());
    }

    void editsDuringABackgroundSaveStayUnsaved() {
        {
            Sitting sitting(audio());
            sitting.add(3);
            std::optional<bool> failed;
            sitting.store.saveInBackground([&](const std::exception_ptr& failure) { failed = failure != nullptr; });
            sitting.document.undoStack()->undo();
            QVERIFY(sitting.store.isModified());
            sitting.add(4);
            sitting.add(5);
            QTRY_COMPARE_WITH_TIMEOUT(failed, false, patienceMs);
            QVERIFY(sitting.store.isModified());
        }
        QCOMPARE(readAnnotation(saved()).onsets.size(), 3U);
        QCOMPARE(Sitting(audio()).count(), 4);
    }

    void aLaterSaveTakesOverFromOneInTheBackground() {
        Sitting sitting(audio());
        bool finished = false;
        sitting.store.saveInBackground([&](const std::exception_ptr&) { finished = true; });
        sitting.add(3);
        sitting.store.save();
        QCoreApplication::processEvents();
        QVERIFY(!finished && !sitting.store.isModified());
        QCOMPARE(readAnnotation(saved()).onsets.size(), 3U);
    }

    void switchingKeepsEditsAndRevertingDropsThem() {
        Sitting sitting(audio());
        sitting.add(3);
        openAndWait(sitting.store, path("other.wav"));
        QCOMPARE(sitting.count(), 0);
        openAndWait(sitting.store, audio());
        QCOMPARE(sitting.count(), 3);
        sitting.store.revert();
        QTRY_VERIFY_WITH_TIMEOUT(!sitting.store.isLoading(), patienceMs);
        QCOMPARE(sitting.count(), 2);
        QVERIFY(!readAutosave(saved()));
    }

    void aDamagedAutosaveNeverBlocksTheSavedFile() {
        {
            Sitting sitting(audio());
            sitting.add(3);
            sitting.store.save();
            sitting.add(4);
        }
        const QString autosavePath = autosavePaths(saved()).first();
        const QByteArray whole = bytesOf(autosavePath);
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            writeFile(autosavePath, whole.left(static_cast<qsizetype>(random.index(whole.size() - 2))));
            const Sitting sitting(audio());
            QCOMPARE(sitting.count(), 3);
            VERIFY_CONTAINS(sitting.recoveries.first().first().toString(), "could not be recovered");
        }
    }

    void aFileThatChangedUnderYouIsKept() {
        Sitting mine(audio());
        mine.add(3);
        writeAnnotation(saved(), {.onsets = {{9, "TT"}}});
        const QByteArray theirs = bytesOf(saved());
        QVERIFY_THROWS_EXCEPTION(ChangedOnDisk, mine.store.save());
        QCOMPARE(bytesOf(saved()), theirs);
        QCOMPARE(bytesOf(mine.store.saveKeepingOther()), theirs);
        QCOMPARE(readAnnotation(saved()).onsets.size(), 3U);
    }

    void anAutosaveDoesNotReplaceALaterSave() {
        Sitting(audio()).add(3);
        writeAnnotation(saved(), {.onsets = {{9, "TT"}}});
        const Sitting sitting(audio());
        QCOMPARE(sitting.count(), 1);
        QCOMPARE(readAnnotation(path("take#1.unsaved-1.flam.json")).onsets.size(), 3U);
    }

    void aNewerDocumentIsRefusedUntouched() {
        const QByteArray newer = formatAnnotation({}).replace("\"version\": 1", "\"version\": 99");
        writeFile(saved(), newer);
        Sitting sitting(audio());
        VERIFY_CONTAINS(sitting.failures.value(0).value(0).toString(), "newer");
        sitting.add(1);
        QVERIFY_THROWS_EXCEPTION(ChangedOnDisk, sitting.store.save());
        QCOMPARE(bytesOf(saved()), newer);
    }

    void editsOutliveAFolderThatCannotBeWritten() {
        // Permissions do not bind an administrator, but nobody can write into a folder that is not there.
        const QString audioPath = path("gone/song.wav");
        {
            Sitting sitting(audioPath);
            sitting.add(1);
            VERIFY_CONTAINS(errorOf([&] { sitting.store.save(); }), "song.flam.json: cannot be written");
            QVERIFY(sitting.store.isModified());
            QVERIFY(sitting.store.flushAutosave());
        }
        QCOMPARE(Sitting(audioPath).count(), 1);
    }

    void aFullDiskLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        Sitting(audio()).store.save();
        const QByteArray before = bytesOf(saved());
        // The limit on a file's size makes writes fail part-way, as on a full disk.
        const ProcessResult result =
            runProgram("sh", {"-c", R"(trap '' XFSZ; ulimit -f 1; exec "$0" --save-large "$1")",
                              QCoreApplication::applicationFilePath(), audio()});
        VERIFY_CONTAINS(result.out, "cannot be written");
        QCOMPARE(bytesOf(saved()), before);
#else
        QSKIP("needs a limit on file sizes");
#endif
    }

    void aKilledEditorsWorkComesBack() {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            const QString audioPath = path(QString("killed%1.wav").arg(seed));
            const KillResult result = killAndRecover(
                audioPath, seed, [&] { return QFile::exists(autosavePaths(annotationPathFor(audioPath)).first()); });
            QVERIFY(result.opened);
            QVERIFY(result.recoveredEdits > 0);
        }
    }

    void anUneditedTranscriptionOpensAsADraft() {
        const QTemporaryDir folder;
        const QString audioPath = folder.filePath("song.wav");
        writeTranscription(folder.path(), audioPath, {{1, "KD"}, {2, "SD"}});
        const Sitting sitting(audioPath);
        QCOMPARE(sitting.count(), 2);
        QVERIFY(sitting.document.labels().empty());
    }

    void anUnreadableAutosaveIsKeptAside() {
        const QTemporaryDir folder;
        writeFile(folder.filePath(".song.flam.json.autosave"), "from a later version");
        Sitting sitting(folder.filePath("song.wav"));
        sitting.add(1);
        QVERIFY(sitting.store.flushAutosave());
        const QStringList kept = QDir(folder.path()).entryList({"*.autosave-*"}, QDir::Files | QDir::Hidden);
        QCOMPARE(kept.size(), 1);
        QCOMPARE(bytesOf(folder.filePath(kept.first())), "from a later version");
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "--save-large") {
        Sitting sitting(arguments.value(2));
        sitting.document.edit("add", {.added = Onsets(500, {5, "KD"})});
        QTextStream(stdout) << errorOf([&] { sitting.store.save(); });
        return 0;
    }
    if (arguments.value(1) == editForeverOption) {
        return editForever(arguments.value(2), arguments.value(3).toULongLong());
    }
    TestDocumentStore test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_document_store.moc"
