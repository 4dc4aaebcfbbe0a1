#include "core/base/batch.h"
#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/outputs.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QScopeGuard>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sys/resource.h>
#include <unistd.h>

using namespace flamlab;
using namespace flamlab::testing;

class TestOutputs : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] QString refusal(const Outputs& outputs, const QString& name, Content content = Content::Other) const {
        return errorOf([&] { outputs.write(path(name), QByteArray("new"), {content}); });
    }

    /// Like a disk that fills up, the system takes the first part of a write and refuses the rest.
    [[nodiscard]] static auto limitFilesTo(rlim_t bytes) {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limited{bytes, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limited);
        return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
    }

private slots:
    void init() { m_folder.emplace(); }

    void onlyFlamlabsUnchangedFilesAreReplaced() {
        Outputs().write(path("own"), [&] { writeFile(path("own"), "old"); });
        QCOMPARE(refusal({}, "own"), "");
        QCOMPARE(refusal({}, "own"), "");
        writeFile(path("own"), "now");
        writeFile(path("mine"), "now");
        for (const char* name : {"own", "mine"}) {
            VERIFY_CONTAINS(refusal({}, name), "--replace");
            VERIFY_CONTAINS(refusal(Outputs().allowReplacing(path("other")), name), "--replace");
            QCOMPARE(readFile(path(name), 10), "now");
        }
        QCOMPARE(refusal(Outputs().allowReplacing(path("own")), "own"), "");
        QCOMPARE(refusal(Outputs().allowReplacingAny(true), "mine"), "");
        writeFile(path("mine"), "now"); // Restored from a backup, it is the person's again.
        VERIFY_CONTAINS(refusal({}, "mine"), "--replace");
    }

    void anInputIsNeverReplacedUnderAnyName() {
        Outputs().write(path("in"), QByteArray("old"));
        QVERIFY(QFile::link(path("in"), path("link")));
        const Outputs outputs = Outputs().protect({path("link"), {}}).allowReplacingAny(true);
        for (const char* name : {"in", "./in", "link"}) {
            VERIFY_CONTAINS(refusal(outputs, name), "never overwritten");
        }
    }

    void predictionsDoNotReplaceLabels() {
        QCOMPARE(refusal({}, "a", Content::Predictions), "");
        QCOMPARE(refusal({}, "a", Content::Labels), "");
        QCOMPARE(receiptOf(path("a"))->origin.content, Content::Labels);
        VERIFY_CONTAINS(refusal({}, "a", Content::Predictions), "holds labels");
    }

    void aFailedWriteLeavesPredictionsKnown() {
        Outputs().write(path("a"), QByteArray("old"), {Content::Predictions, path("a.wav")});
        {
            const auto limit = limitFilesTo(1000);
            QVERIFY_THROWS_EXCEPTION(Error, Outputs().write(path("a"), QByteArray(2000, 'x'), {Content::Labels}));
        }
        const Receipt receipt = *receiptOf(path("a"));
        QVERIFY(receipt.isUnchanged && receipt.origin.content == Content::Predictions);
        QCOMPARE(receipt.origin.recording, path("a.wav"));
    }

    void aReceiptOfVersion1StandsForPredictions() {
        writeFile(path("a.txt"), "abc"); // The first example of FIPS 180-2.
        makeFolder(path(".flamlab"));
        writeFile(path(".flamlab/a.txt.receipt"), R"({"format": "flamlab-receipt", "version": 1, "recording": "/a.wav",
            "sha256": ["ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"]})");
        const Receipt receipt = *receiptOf(path("a.txt"));
        QVERIFY(receipt.isUnchanged && receipt.closedGaps && receipt.origin.content == Content::Predictions);
        QCOMPARE(refusal({}, "a.txt", Content::Predictions), "");
        QVERIFY(!receiptOf(path("a.txt"))->closedGaps);
    }

    void aWriteThatRunsOutOfRoomNamesTheCause() {
        for (const int pieceBytes : {1, 700, 20000, 50000}) {
            const auto fill = [&](QIODevice& file) {
                for (int written = 0; written < 40000; written += pieceBytes) {
                    file.write(QByteArray(pieceBytes, 'x'));
                }
                file.seek(0);
                file.write("header");
            };
            const QString message = errorOf([&] {
                const auto limit = limitFilesTo(39000);
                writeFile(path("a"), fill);
            });
            VERIFY_CONTAINS(message, "a: cannot be written: File too large");
            QVERIFY(QDir(m_folder->path()).isEmpty());
        }
    }

    void aListingTellsOfWhatItLeavesOut() {
        for (const char* name : {"open/a.wav", "open/a.jpg", "shut/b.wav", ".hidden/c.wav"}) {
            makeFolder(QFileInfo(path(name)).path());
            writeFile(path(name), "x");
        }
        std::ofstream(path("open").toStdString() + "/caf\xE9.wav").put('x');
        std::filesystem::create_directory(path("M").toStdString() + "\xFCnchen");
        QVERIFY(QFile::link("..", path("open/loop")));
        std::filesystem::permissions(m_folder->path().toStdString(), std::filesystem::perms(0755));
        QFile::setPermissions(path("shut"), {});
        const uid_t user = geteuid();
        constexpr uid_t nobody = 65534; // The administrator can read every folder.
        QVERIFY(user != 0 || seteuid(nobody) == 0);
        QStringList warnings;
        const QStringList files =
            filesIn(m_folder->path(), Search::Subfolders, [](const QString& name) { return name.endsWith(".wav"); },
                    {.onWarning = [&](const Warning& warning) { warnings << warning.message; }});
        QCOMPARE(seteuid(user), 0);
        QFile::setPermissions(path("shut"), QFile::permissions(path("open")));
        std::filesystem::remove_all(m_folder->path().toStdString());
        QCOMPARE(files, QStringList{path("open/a.wav")});
        QCOMPARE(warnings.size(), 3);
        VERIFY_CONTAINS(warnings[0], "nchen: its name is not valid UTF-8");
        VERIFY_CONTAINS(warnings[1], ".wav: its name is not valid UTF-8");
        VERIFY_CONTAINS(warnings[2], "shut: this folder cannot be read, so it is left out: Permission denied");
    }

    void aBatchGoesOnPastAFailureAndKeepsItsOrder() {
        const auto halve = [](int number, const Task& task) {
            task.report(0.5);
            return number % 2 == 0 ? number / 2 : throw Error(QString("%1 is odd").arg(number));
        };
        std::atomic<int> finishes = 0;
        const Task task{.onProgress = [&](double fraction) { finishes += fraction == 1 ? 1 : 0; }};
        const std::vector<Attempt<int>> expected{4, std::unexpected(QString("3 is odd")), 1};
        QVERIFY(tryEach(std::vector{8, 3, 2}, halve, task) == expected);
        QCOMPARE(finishes.load(), 1);
    }
};

QTEST_GUILESS_MAIN(TestOutputs)
#include "test_outputs.moc"
