#include "core/labels/recordings.h"
#include "core/labels/transcription_folder.h"
#include "tests/core/audio/flawed_files.h"
#include "tests/core/corpus/recordings.h"
#include "tests/support/released.h"

#include <QDir>
#include <QJsonObject>

using namespace flamlab;
using namespace flamlab::testing;

/// What every command owes its user: to keep their files, and to tell of sound that it could not read.
class TestCommandSafety : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] QByteArray bytes(const QString& name) const { return readFile(path(name), 64 * mebibyte); }
    [[nodiscard]] ProcessResult run(const QString& line) const { return runCli(line.split(' '), m_folder->path()); }
    [[nodiscard]] double pooledF(const QString& folders) const {
        const ProcessResult result = run("evaluate --json " + folders);
        return parseJsonObject(result.out.toUtf8(), result.err)["pooled"].toObject()["f"].toDouble();
    }

private slots:
    void init() {
        m_folder.emplace();
        writeRecording(path("A"), improvise(2, 1), 2);
    }

    void aCommandReplacesOnlyWhatItWrote_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        QTest::newRow("augment's sound") << "augment A.wav B.flac" << "B.flac";
        QTest::newRow("augment's labels") << "augment A.wav B.flac --labels A.txt" << "B.txt";
        QTest::newRow("a folder's labels") << "augment . out --attack=2" << "out/attack2/A.txt";
        QTest::newRow("a folder's manifest") << "augment . out --attack=2" << "out/manifest.csv";
        QTest::newRow("convert") << "convert A.txt B.mid" << "B.mid";
        QTest::newRow("check") << "check A.wav A.txt --no-model --aligned B.txt" << "B.txt";
        QTest::newRow("features") << "features A.wav B.npy" << "B.npy";
        QTest::newRow("transcribe") << "transcribe A.wav --out out --format csv" << "out/A.csv";
        QTest::newRow("activations") << "transcribe A.wav --out out --activations" << "out/A.npy";
        QTest::newRow("beats") << "beats A.wav --out out" << "out/A.beats";
        QTest::newRow("separate") << "separate A.wav --out out" << "out/A.band.wav";
    }

    void aCommandReplacesOnlyWhatItWrote() {
        QFETCH(QString, command);
        QFETCH(QString, output);
        QCOMPARE(run(command).status, 0);
        QCOMPARE(run(command).status, 0);
        const QByteArray written = bytes(output);
        writeFile(path(output), written + '\n');
        const ProcessResult refused = run(command);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, output);
        QCOMPARE(bytes(output), written + '\n');
        QCOMPARE(run(command + " --replace").status, 0);
        QCOMPARE(bytes(output), written);
    }

    void labelsThatWereNeverNamedAreKept() {
        writeRecording(path("B"), improvise(2, 2), 2);
        const QByteArray before = bytes("B.wav") + bytes("B.txt");
        QCOMPARE(run("augment A.wav B.wav --labels A.txt").status, 1);
        QCOMPARE(run("augment A.wav B.flac --labels A.txt").status, 1);
        QCOMPARE(bytes("B.wav") + bytes("B.txt"), before);
        QVERIFY(!QFile::exists(path("B.flac")));
    }

    void noInputIsReplacedEvenOnRequest() {
        QVERIFY(QFile::link(path("A.wav"), path("link.wav")) && QFile::link(path("A.wav"), path("link.csv")));
        const QByteArray before = bytes("A.wav") + bytes("A.txt");
        for (const QString command : {"augment A.wav link.wav", "augment A.wav A.flac --labels A.txt",
                                      "convert A.txt ./A.txt", "check A.wav A.txt --no-model --aligned link.csv"}) {
            VERIFY_CONTAINS(run(command + " --replace").err, "never overwritten");
        }
        QCOMPARE(bytes("A.wav") + bytes("A.txt"), before);
    }

    void predictionsStayPredictionsAndLabelsStayLabels() {
        TranscriptionFolder{path("found")}.write(path("A.wav"), improvise(2, 1));
        for (const auto& [source, arePredictions] : {std::pair<QString, bool>{"found/A.txt", true}, {"A.txt", false}}) {
            const std::map<QString, QString> commands{{"B.mid", "convert %1 B.mid"},
                                                      {"C.jams", "check A.wav %1 --no-model --aligned C.jams"},
                                                      {"D.txt", "augment A.wav D.wav --labels %1"}};
            for (const auto& [output, command] : commands) {
                QCOMPARE(run(command.arg(source)).status, 0);
                QCOMPARE(isUneditedTranscription(path(output)), arePredictions);
            }
        }
        VERIFY_CONTAINS(errorOf([&] { TranscriptionFolder{m_folder->path()}.write(path("D.wav"), {}); }),
                        "holds labels");
    }

    void transcribeWritesAnyFormatAsPredictionsAndItsActivations() {
        writeRecording(path("song"), {{0.5, "KD"}, {1.5, "SD"}}, 2);
        QCOMPARE(run("transcribe song.wav --out . --format midi --activations").out, "./song.mid\n");
        QVERIFY(isUneditedTranscription(path("song.mid")));
        QCOMPARE(pooledF("song.txt song.mid"), 1.0);
        const QByteArray npy = bytes("song.npy");
        VERIFY_CONTAINS(npy.sliced(10, 100), "'shape': (200, 5)");
        const auto* values = reinterpret_cast<const float*>(npy.constData() + 128);
        const auto peakAround = [&](int frame, int column) {
            return std::max(
                {values[(frame - 1) * 5 + column], values[frame * 5 + column], values[(frame + 1) * 5 + column]});
        };
        QVERIFY(peakAround(50, 0) > 0.3F && peakAround(150, 1) > 0.3F && peakAround(150, 0) < 0.3F);
        QCOMPARE(run("transcribe song.wav --out . --format wav").status, 2);
    }

    void namesakesAreScoredAgainstTheirOwnSongs() {
        for (const auto& [song, seed] : {std::pair<QString, int>{"songs/a/take", 1}, {"songs/b/take", 2}}) {
            writeRecording(path(song), improvise(4, seed), 4);
            TranscriptionFolder{path("found")}.write(path(song + ".wav"), improvise(4, seed));
        }
        for (const char* folders : {"songs/a found", "songs/b found", "songs found"}) {
            QCOMPARE(pooledF(folders), 1.0);
        }
        writeRecording(path("c/take"), improvise(4, 3), 4);
        VERIFY_CONTAINS(run("evaluate c found").err, "different recordings");
        QVERIFY(QDir().rename(path("songs"), path("moved")));
        QCOMPARE(pooledF("moved/b found"), 1.0);

        TranscriptionFolder{path("one")}.write(path("moved/a/take.wav"), improvise(4, 1));
        const ProcessResult wrong = run("evaluate c one");
        QCOMPARE(wrong.status, 1);
        VERIFY_CONTAINS(wrong.err, "was transcribed from");
        writeRecording(path("mix/take"), improvise(4, 1), 4, 5);
        QCOMPARE(pooledF("mix one"), 1.0);
    }

    void namesakesKeepTheirOwnStemsBeatsAndScores() {
        for (const int seed : {1, 2}) {
            makeFolder(path(QString::number(seed)));
            writeRecording(path(QString("%1/take").arg(seed)), improvise(2, seed), 2);
        }
        QCOMPARE(run("transcribe 1 --out out").status, 0);
        QCOMPARE(run("separate 2 --out out").out, "out/take-2.drums.wav\nout/take-2.band.wav\n");
        QCOMPARE(run("beats 2 1 --out out").out, "out/take-2.beats\nout/take.beats\n");
        const ProcessResult wrongSong = run("evaluate 2/take.txt out/take.txt");
        QCOMPARE(wrongSong.status, 1);
        VERIFY_CONTAINS(wrongSong.err, "was transcribed from");
    }

    void aRunKeepsWhatAPersonPutAmongItsPredictions() {
        makeFolder(path("run/predictions"));
        writeRecording(path("run/predictions/mine"), improvise(12, 3), 12);
        const QByteArray labels = bytes("run/predictions/mine.txt");
        VERIFY_CONTAINS(run("train paper-cnn --data run/predictions --out run --steps 1 --replace").err,
                        "it lies where");
        makeFolder(path("data"));
        writeRecording(path("data/song"), improvise(12, 4), 12);
        QCOMPARE(run("train paper-cnn --data data --out run --steps 1 --replace").status, 0);
        QCOMPARE(bytes("run/predictions/mine.txt"), labels);
        writeFile(path("run/predictions/data/song.txt"), labels);
        QCOMPARE(run("train paper-cnn --data data --out run --steps 1 --restart").status, 1);
        QCOMPARE(bytes("run/predictions/data/song.txt"), labels);
    }

    void anOggFileThatIsCutShortSaysSo() {
        writeRecording(path("long"), improvise(8, 1), 8);
        QCOMPARE(run("augment long.wav whole.ogg").status, 0);
        writeFile(path("cut.ogg"), bytes("whole.ogg").first(bytes("whole.ogg").size() * 3 / 5));
        QCOMPARE(run("features whole.ogg whole.npy").status, 0);
        const ProcessResult result = run("features cut.ogg cut.npy");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "cut short");
    }

    void everyCommandTellsOfSoundThatIsLeftOut() {
        makeFolder(path("in"));
        writeAudio(path("in/hole.flac"), beeps(4));
        zeroOut(path("in/hole.flac"), 0.5, 0.52);
        writeFile(path("in/hole.txt"), "0.5 KD\n1.5 KD\n2.5 KD\n3.5 KD\n");
        for (const char* command : {"features in/hole.flac a.npy", "augment in/hole.flac a.wav", "augment in out",
                                    "check in/hole.flac in/hole.txt --no-model", "transcribe in --out found"}) {
            const ProcessResult result = run(command);
            QVERIFY2(result.status == 1, command);
            QCOMPARE(result.err.count("hole.flac: at 1.9"), 1);
        }
        QVERIFY(QFile::exists(path("found/hole.txt")));
    }

    void aCorrectedTranscriptionIsNotHiddenByAnUneditedOne() {
        QFile::remove(path("A.txt"));
        const TranscriptionFolder beside{m_folder->path()};
        beside.write(path("A.wav"), improvise(2, 1));
        writeLabels(path("A.csv"), improvise(2, 2));
        QCOMPARE(findLabelPath(path("A.wav")), path("A.csv"));
        QCOMPARE(listRecordings(m_folder->path()).front().labelPath, path("A.csv"));
        QCOMPARE(beside.write(path("A.wav"), {}), path("A.txt"));
    }

    void checkMovesLabelsThatWereTimedWithTheGapsClosed() {
        SKIP_WITHOUT_FFMPEG();
        writeAudio(path("whole.wav"), beeps(4));
        runFfmpeg("-i whole.wav " + dropout + " -c:a pcm_s16le gap.mkv", m_folder->path());
        writeFile(path("old.txt"), "0.5 KD\n1.5 KD\n2.1 KD\n3.1 KD\n");
        VERIFY_CONTAINS(run("check gap.mkv old.txt --no-model --aligned new.txt").err, "closed up");
        VERIFY_NEAR(readLabels(path("new.txt")).back().seconds, 3.5, 0.02);
        QVERIFY(!run("check gap.mkv new.txt --no-model").err.contains("closed up"));
    }

    void aTranscriptionOfVersion1IsStillOne() {
        const QString folder = copyReleased("transcription", path("old"));
        QVERIFY(isUneditedTranscription(folder + "/one.txt"));
        QCOMPARE(run("convert old/one.txt one.csv").status, 0);
        QVERIFY(isUneditedTranscription(path("one.csv")));
        QCOMPARE(errorOf([&] { Outputs().require(folder + "/one.txt", Content::Predictions); }), "");
    }

    void flawedRecordingsGiveAllTheirHitsOnTime() {
        SKIP_WITHOUT_DATA();
        const std::map<QString, int> statuses{{"chained.ogg", 0},       {"size-zero.wav", 0}, {"size-stale.wav", 0},
                                              {"timestamp-gap.mkv", 0}, {"hole.mts", 1},      {"damaged.mp3", 1}};
        writeFile(path("right.txt"), "0.5 KD\n1.5 SD\n2.5 KD\n3.5 SD\n");
        for (const auto& [name, status] : statuses) {
            const ProcessResult result = runCli({"transcribe", dataFile("cases/" + name), "--out", path("found")});
            QCOMPARE(result.status, status);
            QCOMPARE(pooledF("--tolerance 0.03 right.txt found/" + QFileInfo(name).baseName() + ".txt"), 1.0);
        }
    }
};

QTEST_GUILESS_MAIN(TestCommandSafety)
#include "test_command_safety.moc"
