#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/labels/label_files.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

using namespace flamlab;
using namespace flamlab::testing;

class TestMisfitCommands : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const std::vector<SynthHit> m_hits = composeGroove(12);

    [[nodiscard]] ProcessResult run(const QStringList& arguments) const { return runCli(arguments, m_folder.path()); }
    [[nodiscard]] bool exists(const QString& name) const { return QFileInfo::exists(m_folder.filePath(name)); }

    /// Writes the labels of the hits before `untilSeconds`.
    void label(const QString& name, double untilSeconds, double lateSeconds = 0) const {
        Onsets labels;
        for (const SynthHit& hit : m_hits) {
            if (hit.seconds < untilSeconds) {
                labels.push_back({hit.seconds + lateSeconds, ClassMap().drumFor(voiceName(hit.voice))});
            }
        }
        writeLabels(m_folder.filePath(name), labels);
    }

    [[nodiscard]] ProcessResult learn(const QString& name, const QStringList& more = {}) const {
        return run(
            QStringList{"transcribe", "song.wav", "--out", name, "--checked", name + ".txt", "--checked-until", "8"} +
            more);
    }

private slots:
    void initTestCase() {
        writeAudio(m_folder.filePath("song.wav"), synthesiseDrums(m_hits, 12));
        label("right.txt", 12);
        label("empty.txt", 0);
        label("early.txt", 4);
        label("late.txt", 12, 3);
    }

    void labelsThatCannotBeRightAreNotLearnt() {
        for (const QString name : {"empty", "early", "late"}) {
            const ProcessResult result = learn(name);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.err, name + ".txt");
            VERIFY_CONTAINS(result.err, "--trust-labels");
            QVERIFY(!exists(name + "/song.txt"));
        }
    }

    void rightOrTrustedLabelsAreLearnt() {
        QCOMPARE(learn("right").status, 0);
        QCOMPARE(learn("empty", {"--trust-labels"}).status, 0);
        QVERIFY(onsetsWithin(readLabels(m_folder.filePath("empty/song.txt")), {{0, 8}}).empty());
    }

    void checkNeitherMeasuresNorAlignsLabelsThatDoNotFit() {
        const ProcessResult report = run({"check", "song.wav", "late.txt", "--json"});
        QCOMPARE(report.status, 0);
        const QJsonObject object = QJsonDocument::fromJson(report.out.toUtf8()).object();
        QCOMPARE(object["misfit"], true);
        QCOMPARE(object["offset_found"], false);

        const ProcessResult aligned = run({"check", "song.wav", "late.txt", "--no-model", "--aligned", "aligned.txt"});
        QCOMPARE(aligned.status, 1);
        VERIFY_CONTAINS(aligned.out, "do not fit");
        QVERIFY(!exists("aligned.txt"));
    }
};

QTEST_GUILESS_MAIN(TestMisfitCommands)
#include "test_misfit_commands.moc"
