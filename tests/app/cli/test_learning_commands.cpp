#include "core/study/report.h"
#include "tests/core/corpus/recordings.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

#include <QDir>

using namespace flamlab;
using namespace flamlab::testing;

class TestLearningCommands : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QStringList m_small{"--steps", "3", "--set", "settings.topology=M 1x8, F 4", "validation.rounds=1"};

    [[nodiscard]] ProcessResult run(const QStringList& arguments) const { return runCli(arguments, m_folder.path()); }

private slots:
    void initTestCase() {
        writeTakes(m_folder.filePath("it's a"), 3, 2);
        writeTakes(m_folder.filePath("b $HOME"), 2, 2, 10);
        const ProcessResult trained =
            run(QStringList{"train", "paper-cnn", "--data", "it's a", "--out", "run"} + m_small);
        QVERIFY2(trained.status == 0, qPrintable(trained.err));
    }

    void aBatchGoesOnPastBadFiles() {
        const QString folder = m_folder.filePath("batch");
        makeFolder(folder);
        writeFile(folder + "/a empty.wav", QByteArray());
        writeAudio(folder + "/one sample.wav", AudioBuffer{44100, 1, {0.5F}});
        writeAudio(folder + "/silent.wav", perform({}, 1));
        writeAudio(folder + "/silent.flac", perform({}, 1));
        const ProcessResult result =
            run({"transcribe", "batch", "missing.wav", "--out", "heard", "--model", "run/model.safetensors"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "a empty.wav");
        VERIFY_CONTAINS(result.err, "missing.wav");
        QCOMPARE(QDir(m_folder.filePath("heard")).entryList(QDir::Files),
                 (QStringList{"one sample.txt", "silent-2.txt", "silent.txt"}));
    }

    void transcribingBesideLabelsLeavesThem() {
        const QByteArray before = readFile(m_folder.filePath("it's a/take0.txt"), mebibyte);
        const ProcessResult result =
            run({"transcribe", "it's a", "--out", "it's a", "--model", "run/model.safetensors"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "take0.txt");
        QCOMPARE(readFile(m_folder.filePath("it's a/take0.txt"), mebibyte), before);
    }

    void transcribeNamesTheUsersClassesAndReportsABrokenLink() {
        makeFolder(m_folder.filePath("mapped"));
        writeAudio(m_folder.filePath("mapped/a.wav"), perform({{0.5, "KD"}}, 1));
        QVERIFY(QFile::link("gone.wav", m_folder.filePath("mapped/b.wav")));
        writeFile(m_folder.filePath("map.csv"), QByteArray("KD,Low\n"));
        VERIFY_CONTAINS(run({"transcribe", "mapped", "--out", "mapped", "--class-map", "map.csv"}).err, "b.wav");
        VERIFY_CONTAINS(readFile(m_folder.filePath("mapped/a.txt"), mebibyte), "\tLow\n");
    }

    void neitherAModelNorAReportReplacesOtherFiles() {
        VERIFY_CONTAINS(run({"transcribe", "it's a/take0.wav", "--out", "none", "--checked", "it's a/take0.txt",
                             "--checked-until", "1", "--save-model", "it's a/take1.wav"})
                            .err,
                        ".safetensors");
        makeFolder(m_folder.filePath("mine"));
        writeFile(m_folder.filePath("mine/report.md"), QByteArray("Mine"));
        VERIFY_CONTAINS(
            run({"experiment", "augmentation-study", "--data", "it's a", "b $HOME", "--out", "mine", "--run", "0"}).err,
            "report.md");
        QCOMPARE(readFile(m_folder.filePath("mine/report.md"), mebibyte), "Mine");
    }

    void badRequestsNameTheirCause() {
        const QStringList train{"train", "paper-cnn", "--data", "it's a", "--out", "refused"};
        const std::map<QString, QStringList> faults{
            {"not both", train + QStringList{"--steps", "1", "--seconds", "1"}},
            {"more than zero", train + QStringList{"--steps", "0"}},
            {"settings.typo", train + QStringList{"--set", "settings.typo=1"}},
            {"pvt-study", {"train", "cnn", "--data", "it's a", "--out", "refused"}},
            {"from 0 to 107",
             {"experiment", "augmentation-study", "--data", "it's a", "--out", "refused", "--run", "108"}},
            {"safetensors", {"transcribe", "it's a", "--out", "refused", "--model", "run/recipe.json"}}};
        for (const auto& [cause, arguments] : faults) {
            const ProcessResult result = run(arguments);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.err, cause);
        }
        QVERIFY(!QFileInfo::exists(m_folder.filePath("refused")));
    }

    void aStudyIsListedRunInPartsAndCompleted() {
        const QStringList study =
            QStringList{"experiment", "augmentation-study", "--data", "it's a", "b $HOME", "--out", "study", "--cache",
                        "cache"} +
            m_small + QStringList{"study.seeds=1", "study.only=remix-attacks"};
        const QString folder = m_folder.filePath("study");
        QCOMPARE(run(study + QStringList{"--list"}).out.split('\n', Qt::SkipEmptyParts).size(), 4);
        QVERIFY(!QFileInfo::exists(folder));

        const QString script = run(study + QStringList{"--slurm"}).out.trimmed();
        VERIFY_CONTAINS(readFile(script, mebibyte), "#SBATCH --array=0-3\n");
#ifdef Q_OS_UNIX
        qputenv("SLURM_ARRAY_TASK_ID", "1");
        const ProcessResult job = runProgram("sh", {script}, QDir::rootPath());
        QVERIFY2(job.status == 0, qPrintable(job.err));
        QCOMPARE(gatherReport(folder).finishedRuns, 1);
#endif
        const ProcessResult rest = run(study);
        QVERIFY2(rest.status == 0, qPrintable(rest.err));
        VERIFY_CONTAINS(readFile(folder + "/report.md", mebibyte), "4 of 4");
        const RunResult result = gatherReport(folder).tables[0].rows[1].runs[0].result;
        QCOMPARE(result.test.size(), 3U);
        QVERIFY(result.test[0].id.startsWith("it's a/") && result.validation[0].id.startsWith("b $HOME/"));

        QStringList longer = study;
        longer[longer.indexOf("--steps") + 1] = "4";
        VERIFY_CONTAINS(run(longer).err, "another budget");
        QStringList narrower = study;
        narrower.last() = "study.only=original";
        VERIFY_CONTAINS(run(narrower).out, "4 of 4");
    }

    void aRunFromBeforeASettingExistedGoesOn() {
        const QString path = m_folder.filePath("run/run.json");
        QJsonObject stored = parseJsonObject(readFile(path, mebibyte), path);
        setValueAt(stored, "recipe.validation.sharedThreshold", QJsonValue::Undefined);
        stored.remove("classMap");
        writeFile(path, QJsonDocument(stored).toJson());
        VERIFY_CONTAINS(run(QStringList{"train", "paper-cnn", "--data", "it's a", "--out", "run"} + m_small).err,
                        "already finished");
    }
};

QTEST_GUILESS_MAIN(TestLearningCommands)
#include "test_learning_commands.moc"
