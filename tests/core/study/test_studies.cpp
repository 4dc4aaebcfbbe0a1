#include "core/study/report.h"
#include "core/study/slurm.h"
#include "core/study/study_file.h"
#include "tests/core/corpus/recordings.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <set>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

std::size_t conditionsIn(const StudyDesign& design, const QString& table) {
    return std::ranges::find(design.tables, table, &TableDesign::id)->conditions.size();
}

/// Out of 100 reference and 100 estimated hits, so that F is a hundredth of it.
std::vector<TrackResult> matching(const QString& id, qint64 kicks, qint64 snares) {
    return {{.id = id, .scores = {{{"KD", {kicks, 100, 100}}, {"SD", {snares, 100, 100}}}}}};
}

} // namespace

class TestStudies : public QObject {
    Q_OBJECT

private slots:
    void fourFoldersGiveThePapers144Runs() {
        const StudyDesign design(Recipe::load("augmentation-study"), {"a", "b", "c", "d"}, 0);
        std::set<QString> folders;
        for (const StudyRun& run : design.runs) {
            folders.insert(run.folder());
        }
        QCOMPARE(folders.size(), 144U);
        QCOMPARE(design.recipeOf(design.runs[2]).methodSettings.value("dropout"), 0.5);
        QVERIFY(design.recipeOf(design.runs[2]).transformations.strategies.empty());
        QCOMPARE(design.recipeOf(design.runs[11]).transformations.strategies.size(), 4U);
    }

    void thePvtStudyHasEveryCombination() {
        const Recipe recipe = Recipe::load("pvt-study");
        const StudyDesign design(recipe, {"stems", "a-mix", "b-mix"}, 0);
        QCOMPARE(conditionsIn(design, "drums-random"), 2 + 7 * 2U);
        QCOMPARE(conditionsIn(design, "mixes-subset"), 2 + 31U);
        QCOMPARE(design.runs.size(), 16 * (3 + 3) + 33 * (3 + 2U));
        const StudyDesign some(recipe.with({{"study.only", QJsonArray{"T", "NPWBV"}}}), {"stems"}, 0);
        QCOMPARE(conditionsIn(some, "drums-subset"), 4U);
        QCOMPARE(conditionsIn(some, "mixes-subset"), 3U);
        VERIFY_CONTAINS(errorOf([&] { StudyDesign(recipe.with({{"study.only", QJsonArray{"X"}}}), {"stems"}, 0); }),
                        "X");
    }

    void foldsTestOnDifferentSongs() {
        Corpus corpus{{{.name = "data"}}, {}};
        for (std::size_t index = 0; index < 21; ++index) {
            corpus.tracks.push_back({.performance = index});
        }
        for (const auto folds : {TableDesign::Folds::Random, TableDesign::Folds::Thirds}) {
            const TableDesign table{.folds = folds, .databases = {"data"}};
            std::multiset<std::size_t> tested;
            for (const QString& fold : table.foldNames()) {
                const TrackChoice choice = table.tracksOf(corpus, fold, 1);
                QCOMPARE(choice.test.size() + choice.candidates.size(), 21U);
                tested.insert(choice.test.begin(), choice.test.end());
            }
            QCOMPARE(tested.size(), folds == TableDesign::Folds::Thirds ? 21U : 10U);
            QCOMPARE(std::set(tested.begin(), tested.end()).size(), tested.size());
        }
    }

    void theReportGathersWhatHasFinished() {
        const QTemporaryDir folder;
        TrainingRequest request{
            .recipe = Recipe::load("augmentation-study")
                          .with({{"study.seeds", 1}, {"drums", QJsonArray{"KD", "SD"}}, {"name", "50% of_it"}}),
            .outFolder = folder.filePath("study")};
        for (const char* name : {"a", "b", "c"}) {
            makeFolder(request.dataFolders.emplace_back(folder.filePath(name)));
        }
        claimStudyFolder(request);
        const std::map<QString, int> folds{{"a", 0}, {"b", 1}, {"c", 2}};
        for (const StudyRun& run : planStudy(request)) {
            const bool all = run.condition == "all";
            if (const RunFolder out(request.outFolder + '/' + run.folder()); all || run.condition == "original") {
                const int fold = folds.at(run.fold);
                makeFolder(out.path());
                writeJsonFile(out.runPath(), {{"budget", QJsonObject{{"steps", 3000}}}}, {"flamlab-run", 1});
                // Validation prefers the transformations for kick only, though they test better for both drums.
                out.writeResult({.drums = {"KD", "SD"},
                                 .validation = matching("v", all ? 90 : 80, all ? 70 : 80),
                                 .test = matching(run.fold, 60 + 10 * fold + (all ? 1 + fold : 0), all ? 55 : 50)});
            }
        }
        const StudyReport report = gatherReport(request.outFolder);
        QCOMPARE(report.finishedRuns, 6);
        QCOMPARE(report.plannedRuns, 36);
        const std::vector<ReportRow>& rows = report.tables[0].rows;
        VERIFY_NEAR(rows[0].cells[0].f.mean, 0.7, 1e-9);
        VERIFY_NEAR(*rows[0].cells[0].f.halfWidth, 4.3027 * 0.1 / std::sqrt(3), 1e-4); // Student's table, 2 degrees.
        VERIFY_NEAR(rows[0].cells[0].published->f, 0.802, 1e-9);
        QVERIFY(rows[1].runs.empty());
        VERIFY_NEAR(rows[11].cells[0].acrossFolds->p, 1 - std::sqrt(12.0 / 14), 1e-6); // Gains 1, 2, 3: t² = 12.
        VERIFY_NEAR(rows[12].cells[0].f.mean, 0.72, 1e-9);
        VERIFY_NEAR(rows[12].cells[1].f.mean, 0.5, 1e-9);
        VERIFY_CONTAINS(reportText(report), "70.0 ± 24.8");
        VERIFY_CONTAINS(reportLatex(report), R"(70.0 $\pm$ 24.8)");
        VERIFY_CONTAINS(reportCsv(report), "databases,original,KD,3,3,0.700000,");

        VERIFY_CONTAINS(reportText(report), "3000 step");

        writeJsonFile(rows[0].runs[0].path + "/run.json", {{"budget", QJsonObject{{"steps", 20}}}}, {"flamlab-run", 1});
        QCOMPARE(gatherReport(request.outFolder).finishedRuns, 5);
        request.seed = 1;
        VERIFY_CONTAINS(errorOf([&] { claimStudyFolder(request); }), "another");
    }

    void aSlurmArrayStaysWithinTheDefaultLimitAndDoesEveryRun_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("directive");
        QTest::newRow("per cent") << "100%a b" << "100%%a b";
        QTest::newRow("beyond sbatch") << "a\\b \"c\"\nd" << "";
    }

    void aSlurmArrayStaysWithinTheDefaultLimitAndDoesEveryRun() {
        QFETCH(QString, name);
        QFETCH(QString, directive);
        const QTemporaryDir folder;
        // Twelve conditions, three folds and 30 seeds are 1,080 runs.
        const TrainingRequest request{.recipe = Recipe::load("augmentation-study").with({{"study.seeds", 30}}),
                                      .dataFolders = {folder.path()},
                                      .outFolder = folder.filePath(name),
                                      .seconds = 90,
                                      .memoryMegabytes = 1000};
        const QString script = writeSlurmScript(request, "echo");
        const QString text = QString::fromUtf8(readFile(script, mebibyte));
        for (const char* line : {"--array=0-999", "--mem=3048M", "--time=14"}) {
            VERIFY_CONTAINS(text, QString("\n#SBATCH ") + line + '\n');
        }
        QCOMPARE(text.contains("#SBATCH --output=\"" + folder.filePath(directive) + "/slurm/run-%a.log\"\n"),
                 !directive.isEmpty());
        for (const auto& [job, runs] : std::map<QString, QStringList>{
                 {"0", {"0", "1000"}}, {"79", {"79", "1079"}}, {"80", {"80"}}, {"999", {"999"}}}) {
            qputenv("SLURM_ARRAY_TASK_ID", job.toUtf8());
            const QString out = runProgram("sh", {script}).out;
            const QString logPath = request.outFolder + "/slurm/run-" + job + ".log";
            const QString log = directive.isEmpty() ? QString::fromUtf8(readFile(logPath, mebibyte)) : out;
            QCOMPARE(log.count("--run "), runs.size());
            for (const QString& run : runs) {
                VERIFY_CONTAINS(log, "--run " + run + '\n');
            }
        }
    }

    void aTransformationWithoutValuesCannotPassForACondition() {
        const Recipe recipe =
            Recipe::load("augmentation-study").with({{"augmentation", QJsonObject{{"attack", QJsonArray{2}}}}});
        VERIFY_CONTAINS(errorOf([&] { StudyDesign(recipe, {"a", "b"}, 0); }), "remix-noise");
    }
};

QTEST_GUILESS_MAIN(TestStudies)
#include "test_studies.moc"
