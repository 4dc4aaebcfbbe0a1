#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/base/files.h"
#include "core/labels/label_files.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

using namespace flamlab;
using namespace flamlab::testing;

class TestDocumentedCommands : public QObject {
    Q_OBJECT

    QString m_page = QString::fromUtf8(readFile(QFINDTESTDATA("../../../docs/command-line.md"), mebibyte));

private slots:
    void theTourRuns() {
        const QTemporaryDir folder;
        makeFolder(folder.filePath("songs"));
        const std::vector<SynthHit> hits = composeGroove(12);
        writeAudio(folder.filePath("songs/song.wav"), synthesiseDrums(hits, 12));
        Onsets labels;
        for (const SynthHit& hit : hits) {
            labels.push_back({hit.seconds, ClassMap().drumFor(voiceName(hit.voice))});
        }
        writeLabels(folder.filePath("songs/song.txt"), labels);

        for (const QString& line : m_page.section("```sh\n", 1).section("\n```", 0, 0).split('\n')) {
            const ProcessResult result = runCli(QProcess::splitCommand(line).mid(1), folder.path());
            QVERIFY2(result.status == 0, qPrintable(line + '\n' + result.err));
        }
        for (const char* output : {"found/song.txt", "found/song.beats", "charts/song.musicxml", "stems/song.KD.wav",
                                   "adapted/song.txt", "song.npy", "higher.txt", "mine/higher.txt"}) {
            QVERIFY2(QFileInfo::exists(folder.filePath(output)), output);
        }
        const auto firstSeconds = [&](const char* path) {
            return QString::fromUtf8(formatLabels("a.txt", onsetsWithin(readLabels(folder.filePath(path)), {{0, 8}})));
        };
        QCOMPARE(firstSeconds("adapted/song.txt"), firstSeconds("songs/song.txt"));
    }

    void predictionsDoNotBecomeLabelsByBeingTransformed() {
        const QTemporaryDir folder;
        makeFolder(folder.filePath("raw"));
        writeAudio(folder.filePath("raw/song.wav"), synthesiseDrums(composeGroove(2), 2));
        QCOMPARE(runCli({"transcribe", "raw", "--out", "raw"}, folder.path()).status, 0);
        const ProcessResult result = runCli({"augment", "raw", "out", "--attack=2"}, folder.path());
        VERIFY_CONTAINS(result.err, "nobody has corrected");
    }

    void everyCommandIsInTheManualAndTheManPage() {
        const QString manPage = runCli({"manual"}).out;
        int commands = 0;
        const QRegularExpression entry("^  ([a-z]+)  ", QRegularExpression::MultilineOption);
        const QString help = runCli({"--help"}).out;
        for (const QRegularExpressionMatch& match : entry.globalMatch(help)) {
            VERIFY_CONTAINS(manPage, ".SS " + match.captured(1));
            QVERIFY2(match.captured(1) == "manual" ||
                         m_page.contains(QRegularExpression("\\| `" + match.captured(1) + "[ `]")),
                     qPrintable(match.captured(1)));
            ++commands;
        }
        QVERIFY(commands >= 9);
    }

    void wrongUsageAndFailuresHaveTheirOwnStatus() {
        QCOMPARE(runCli({"features", "only-one"}).status, 2);
        QCOMPARE(runCli({"render", "--midi", "a", "--out", "b", "--seconds", "1,5"}).status, 2);
        const ProcessResult missing = runCli({"features", "missing.wav", "out.npy"});
        QCOMPARE(missing.status, 1);
        VERIFY_CONTAINS(missing.err, "missing.wav: ");
    }
};

QTEST_GUILESS_MAIN(TestDocumentedCommands)
#include "test_documented_commands.moc"
