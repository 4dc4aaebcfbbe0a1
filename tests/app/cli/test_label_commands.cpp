#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/base/files.h"
#include "core/labels/annotation.h"
#include "core/labels/label_files.h"
#include "tests/core/labels/label_samples.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace flamlab;
using namespace flamlab::testing;

class TestLabelCommands : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    void put(const QString& name, const QByteArray& bytes) {
        makeFolder(QFileInfo(m_folder->filePath(name)).path());
        writeFile(m_folder->filePath(name), bytes);
    }
    QByteArray get(const QString& name) { return readFile(m_folder->filePath(name), mebibyte); }
    ProcessResult run(const QStringList& arguments) { return runCli(arguments, m_folder->path()); }

    static QJsonObject json(const ProcessResult& result) { return parseJsonObject(result.out.toUtf8(), result.err); }
    /// "matched,reference,estimated"
    static QString counts(const ProcessResult& result, const QString& drum) {
        const QJsonValue scores = json(result).value("classes")[drum];
        return QString("%1,%2,%3")
            .arg(scores["matched"].toInt())
            .arg(scores["reference"].toInt())
            .arg(scores["estimated"].toInt());
    }

private slots:
    void init() { m_folder.emplace(); }

    void evaluateGivesMirEvalsCounts() {
        SKIP_WITHOUT_DATA();
        const QStringList rows =
            QString(readFile(dataFile("adtof-output/scores.csv"), mebibyte)).simplified().split(' ').mid(1);
        QCOMPARE(rows.size(), 35);
        QMap<QString, ProcessResult> results;
        for (const QString& row : rows) {
            const QString set = row.section(',', 0, 0);
            if (!results.contains(set)) {
                results[set] = run({"evaluate", dataFile("eval/" + set), dataFile("adtof-output/" + set), "--json"});
            }
            QCOMPARE(counts(results[set], row.section(',', 1, 1)), row.section(',', 2));
        }
    }

    void evaluateCountsAMissingEstimateAndGoesOnPastABadFile() {
        for (const char* name : {"truth/a.txt", "truth/b.txt", "truth/c.txt", "found/extra.txt"}) {
            put(name, "1.0 kick\n");
        }
        put("found/a.csv", "time,label\n1.02,36\n");
        put("found/c.txt", "1.0 kick\nbroken kick\n");
        const ProcessResult result = run({"evaluate", "truth", "found", "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(counts(result, "KD"), "1,2,1");
        for (const char* part : {"truth/b.txt has no estimate", "found/c.txt: line 2", "extra.txt has no reference"}) {
            VERIFY_CONTAINS(result.err, part);
        }
        QCOMPARE(counts(run({"evaluate", "truth", "found", "--json", "--skip-unpaired"}), "KD"), "1,1,1");
        VERIFY_CONTAINS(run({"evaluate", "truth", "found/a.csv"}).err, "two files or two folders");
    }

    void evaluatePairsSubfoldersWithAFlatTranscription() {
        for (const char* name : {"songs/a.txt", "songs/live/b.txt", "songs/live/c.txt", "songs/old/d.txt",
                                 "songs/found/a.txt", "songs/found/b.txt"}) {
            put(name, "1.0 kick\n");
        }
        const ProcessResult result = run({"evaluate", "songs", "songs/found", "--json"});
        QCOMPARE(counts(result, "KD"), "2,3,2");
        VERIFY_CONTAINS(result.err, "live/c.txt has no estimate");
    }

    void evaluateReadsCorrectionsAndClassMaps() {
        put("a.txt", "5.0 kick\n");
        put("a.flam.json", formatAnnotation({.onsets = {{1, "KD"}, {2, "OT", "cowbell"}},
                                             .predictions = {{3, "KD", "", 0, Provenance::Predicted}},
                                             .complete = true}));
        put("found.txt", "1.0 kick\n2.0 56\n");
        put("map.csv", "cowbell,Bell\n56,Bell\n");
        const ProcessResult result = run({"evaluate", "a.txt", "found.txt", "--json", "--class-map", "map.csv"});
        QCOMPARE(counts(result, "KD"), "1,1,1");
        QCOMPARE(counts(result, "Bell"), "1,1,1");
        VERIFY_CONTAINS(result.err, "a.flam.json is the reference");
        QCOMPARE(counts(run({"evaluate", "a.txt", "a.flam.json", "--json"}), "KD"), "0,1,1");
    }

    void convertGoesByEndingOrFormat() {
        put("in.csv", "FRAME,LABEL\n12000,bd\n48000,gong\n");
        VERIFY_CONTAINS(run({"convert", "in.csv", "out.txt"}).err, "--rate");
        VERIFY_CONTAINS(run({"convert", "in.csv", "out.txt", "--rate", "48000"}).err, "\"gong\"");
        QCOMPARE(get("out.txt"), "0.250000\tKD\n1.000000\tOT\n");
        QCOMPARE(run({"convert", "in.csv", "out.jams", "--rate", "48000", "--original-labels"}).status, 0);
        QCOMPARE(run({"convert", "out.jams", "out.csv", "--format", "reaper", "--original-labels"}).status, 0);
        QCOMPARE(get("out.csv"), "#,Name,Start,End,Length\nM1,bd,0.250000,,\nM2,gong,1.000000,,\n");
    }

    void convertTakesTheChosenTracks() {
        put("two.mid", midi(1, "0002", {"00 ff0301 41 01 902464", "00 ff0301 42 02 912664", "03 922a64"}));
        const ProcessResult refused = run({"convert", "two.mid", "out.txt"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, R"(2 "B")");
        QVERIFY(!QFile::exists(m_folder->filePath("out.txt")));
        QCOMPARE(run({"convert", "--tracks", "b, 3", "two.mid", "out.txt"}).status, 0);
        QCOMPARE(get("out.txt"), "0.500000\tSD\n0.750000\tHH\n");
    }

    void convertWritesBarsFromAnyBeatGrid() {
        put("hits.txt", "0.51\tkick\n1.24\tsnare\n");
        put("song.beats", "0\t3\n0.5\t1\n1\t2\n1.5\t3\n2\t1\n");
        QCOMPARE(run({"convert", "hits.txt", "loose.mid"}).status, 0);
        for (const char* input : {"hits.txt", "loose.mid"}) {
            const ProcessResult refused = run({"convert", input, "song.musicxml"});
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, "--beats");
        }
        QCOMPARE(run({"convert", "hits.txt", "song.mid", "--beats", "song.beats"}).status, 0);
        QCOMPARE(run({"convert", "song.mid", "tight.txt", "--quantise"}).status, 0);
        QCOMPARE(get("tight.txt"), "0.500000\tKD\n1.250000\tSD\n");
        QCOMPARE(run({"convert", "song.mid", "song.musicxml"}).status, 0);
        VERIFY_CONTAINS(get("song.musicxml"), "<beats>3</beats>");
    }

    void aFailedConversionChangesNothing() {
        put("in.txt", "0.5 kick\n");
        put("bad.txt", "0.5 kick\n? snare\n");
        VERIFY_CONTAINS(run({"convert", "in.txt", "./in.txt"}).err, "never overwritten");
        QCOMPARE(run({"convert", "bad.txt", "in.txt"}).status, 1);
        VERIFY_CONTAINS(run({"convert", "in.txt", "out.wav"}).err, "audacity");
        QCOMPARE(get("in.txt"), "0.5 kick\n");
    }

    void checkReportsLateLabelsAndTheStrayOneAmongThem() {
        const std::vector<SynthHit> hits = composeGroove(16);
        writeAudio(m_folder->filePath("a.wav"), synthesiseDrums(hits, 16));
        Onsets labels{{17, "KD"}};
        for (const SynthHit& hit : hits) {
            labels.push_back({hit.seconds + 0.3, ClassMap().drumFor(voiceName(hit.voice))});
        }
        writeLabels(m_folder->filePath("a.txt"), labels);
        const QJsonObject report = json(run({"check", "a.wav", "a.txt", "--json", "--no-model", "--aligned", "b.txt"}));
        VERIFY_NEAR(report["offset_seconds"].toDouble(), 0.3, 0.004);
        VERIFY_NEAR(readLabels(m_folder->filePath("b.txt"))[9].seconds, hits[9].seconds, 0.004);
        const QJsonArray doubts = report["doubts"].toArray();
        QVERIFY(std::any_of(doubts.begin(), doubts.end(), [](const QJsonValue& doubt) {
            return doubt["seconds"] == 17 && doubt["fix"] == "delete";
        }));
    }

    void checkHardlyDoubtsRightLabelsAndNoticesThosePastTheEnd() {
        const std::vector<SynthHit> hits = composeGroove(6);
        writeAudio(m_folder->filePath("a.wav"), synthesiseDrums(hits, 6));
        Onsets labels{{60, "KD"}};
        for (const SynthHit& hit : hits) {
            labels.push_back({hit.seconds, ClassMap().drumFor(voiceName(hit.voice))});
        }
        writeLabels(m_folder->filePath("a.txt"), labels);
        const ProcessResult result = run({"check", "a.wav", "a.txt", "--json"});
        VERIFY_CONTAINS(result.err, "ends before 1 label");
        QVERIFY2(json(result)["doubts"].toArray().size() <= std::ssize(labels) / 7, qPrintable(result.out));
    }

    void aPersonsLabelsOutrankAdtlibsPredictions() {
        put("truth/song.txt", "1\tkick\n2\tkick\n");
        put("truth/song.ADT.txt", "1\tKD\n");
        put("found/song.txt", "1\tKD\n2\tKD\n");
        QCOMPARE(counts(run({"evaluate", "truth", "found", "--json"}), "KD"), "2,2,2");
    }
};

QTEST_GUILESS_MAIN(TestLabelCommands)
#include "test_label_commands.moc"
