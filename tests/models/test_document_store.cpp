#include "core/base/files.h"
#include "core/base/random.h"
#include "core/labels/annotation.h"
#include "core/labels/transcription_folder.h"
#include "models/annotate/edits.h"
#include "tests/models/killed_editor.h"
#include "tests/support/released.h"
#include "tests/support/scratch_settings.h"
#include "tests/support/testing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QUndoStack>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

const QByteArray importedLabels = "1.0\tkick\n2.0\tsnare\n";

QByteArray bytesOf(const QString& path) {
    return readFile(path, mebibyte);
}

QStringList autosavesIn(const QString& folder) {
    return QDir(folder).entryList({".*.autosave"}, QDir::Files | QDir::Hidden);
}

/// One window on a recording, which the store never decodes.
struct Sitting {
    explicit Sitting(const QString& audioPath) { openAndWait(store, audioPath); }

    void add(double seconds) { addOnset(document, seconds, "HH"); }
    void addAndAutosave(double seconds) {
        add(seconds);
        QVERIFY(store.flushAutosave());
    }
    [[nodiscard]] std::vector<double> added() const { return timesOf(document.labels(), "HH"); }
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
        writeFile(audio(), "some sound");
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
        QCOMPARE(autosavesIn(path({})), QStringList());
    }

    void aDamagedAutosaveNeverBlocksTheSavedFile() {
        {
            Sitting sitting(audio());
            sitting.add(3);
            sitting.store.save();
            sitting.add(4);
        }
        const QString autosavePath = path(autosavesIn(path({})).at(0));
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

    void twoWindowsKeepEachOthersEdits() {
        {
            Sitting first(audio());
            first.addAndAutosave(3);
            {
                Sitting second(audio());
                VERIFY_CONTAINS(second.recoveries.value(0).value(0).toString(), "another window");
                second.addAndAutosave(4);
                second.store.save();
            }
            QCOMPARE(autosavesIn(path({})).size(), 1);
            QVERIFY_THROWS_EXCEPTION(ChangedOnDisk, first.store.save());
        }
        const Sitting later(audio());
        QCOMPARE(later.added(), std::vector{4.0});
        QCOMPARE(timesOf(readAnnotation(later.recoveries.value(0).value(1).toString()).onsets, "HH"), std::vector{3.0});
    }

    void twoWindowsThatNeverSavedBothLeaveTheirEdits() {
        {
            Sitting first(audio());
            Sitting second(audio());
            first.add(3);
            second.add(4);
        }
        const Sitting later(audio());
        std::vector<double> times = later.added();
        times.append_range(timesOf(readAnnotation(path("take#1.unsaved-1.flam.json")).onsets, "HH"));
        std::ranges::sort(times);
        QCOMPARE(times, (std::vector{3.0, 4.0}));
    }

    void leavingReplacesAnAutosaveThatWasRemoved() {
        {
            Sitting sitting(audio());
            sitting.addAndAutosave(3);
            QVERIFY(QFile::remove(path(autosavesIn(path({})).at(0))));
        }
        QCOMPARE(Sitting(audio()).added(), std::vector{3.0});
    }

    void editsFollowARecordingThatMoves_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("newAudio");
        QTest::addColumn<bool>("oldFolderReturns");
        QTest::newRow("folder") << "." << "../moved" << "../moved/take#1.wav" << false;
        QTest::newRow("folder, and a new one has its name") << "." << "../moved" << "../moved/take#1.wav" << true;
        QTest::newRow("recording") << "take#1.wav" << "best.wav" << "best.wav" << false;
        QTest::newRow("recording, to another folder") << "take#1.wav" << "../a.wav" << "../a.wav" << false;
    }

    void editsFollowARecordingThatMoves() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, newAudio);
        QFETCH(bool, oldFolderReturns);
        Sitting sitting(audio());
        sitting.add(3);
        sitting.store.save();
        sitting.addAndAutosave(4);
        QVERIFY(QDir().rename(QDir::cleanPath(path(from)), QDir::cleanPath(path(to))));
        if (oldFolderReturns) {
            makeFolder(path({}));
        }
        sitting.add(5);
        VERIFY_CONTAINS(errorOf([&] { sitting.store.save(); }), "no longer here");
        openAndWait(sitting.store, QDir::cleanPath(path(newAudio)));
        QCOMPARE(sitting.added(), (std::vector{3.0, 4.0, 5.0}));
        sitting.store.save();
        QCOMPARE(Sitting(QDir::cleanPath(path(newAudio))).recoveries.size(), 0);
    }

    void anUndoAfterAMoveCountsToo() {
        {
            Sitting sitting(audio());
            sitting.addAndAutosave(3);
            QVERIFY(QDir().rename(path({}), m_root->filePath("moved")));
            sitting.document.undoStack()->undo();
        }
        QVERIFY(Sitting(m_root->filePath("moved/take#1.wav")).added().empty());
    }

    void aCopyOfARecordingDoesNotTakeItsEdits() {
        QVERIFY(QFile::copy(audio(), path("copy.wav")));
        Sitting(audio()).add(3);
        QCOMPARE(Sitting(path("copy.wav")).count(), 0);
        QCOMPARE(Sitting(audio()).count(), 3);
    }

    void aFirstVersionAutosaveIsRecovered() {
        const QByteArray autosave = R"({"base":"","format":"flamlab-autosave","version":1}
            {"format": "flamlab-annotation", "version": 1, "onsets": [[7, "HH", "", 0, "checked"]]})";
        const QString dataFolder =
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave/";
        makeFolder(dataFolder);
        for (const QString& place :
             {path(".take#1.flam.json.autosave"),
              dataFolder + QCryptographicHash::hash(saved().toUtf8(), QCryptographicHash::Sha1).toHex()}) {
            writeFile(place, autosave);
            Sitting sitting(audio());
            QCOMPARE(sitting.added(), std::vector{7.0});
            QCOMPARE(sitting.document.labelled(), Labelled::Nothing);
            sitting.store.revert();
            QTRY_VERIFY_WITH_TIMEOUT(!sitting.store.isLoading(), patienceMs);
            QVERIFY(sitting.added().empty() && !QFile::exists(place));
        }
    }

    void aReleasedAutosaveIsRecoveredOverItsDocument() {
        const QString folder = copyReleased("autosave", path("released"));
        Sitting sitting(copyReleased("songs/one.flac", folder + "/one.flac"));
        QCOMPARE(sitting.count(), 17);
        QCOMPARE(timesOf(sitting.document.labels(), "CY"), std::vector{2.9});
        sitting.store.save();
        QCOMPARE(readAnnotation(folder + "/one.flam.json").labelled(), Labelled::All);
        QCOMPARE(autosavesIn(folder), QStringList());
    }

    void aNewerDocumentIsRefusedUntouched() {
        const QByteArray newer = formatAnnotation({}).replace("\"version\": 2", "\"version\": 99");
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
            const QString folder = path(QString::number(seed));
            makeFolder(folder);
            const KillResult result =
                killAndRecover(folder + "/killed.wav", seed, [&] { return !autosavesIn(folder).isEmpty(); });
            QVERIFY(result.opened);
            QVERIFY(result.recoveredEdits > 0);
        }
    }

    void anUneditedTranscriptionOpensAsADraft() {
        const QTemporaryDir folder;
        const QString audioPath = folder.filePath("song.wav");
        TranscriptionFolder{folder.path()}.write(audioPath, {{1, "KD"}, {2, "SD"}});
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
