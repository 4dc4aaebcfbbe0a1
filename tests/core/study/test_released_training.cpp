#include "core/base/files.h"
#include "core/labels/label_files.h"
#include "core/learn/network.h"
#include "core/study/report.h"
#include "tests/support/released.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

QJsonObject jsonIn(const QString& path) {
    return parseJsonObject(readFile(path, mebibyte), path);
}

/// Whether `read` has every value of `stored`. It may have settings that came later.
bool holdsAll(const QJsonValue& read, const QJsonValue& stored) {
    const QJsonObject section = stored.toObject();
    return stored.isObject()
               ? std::ranges::all_of(section.keys(),
                                     [&](const QString& key) { return holdsAll(read[key], section[key]); })
               : read == stored;
}

} // namespace

/// Recipes, models, runs and studies that version 0.1.0 wrote.
class TestReleasedTraining : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] TrainingRequest requestFor(const QString& released, const QString& recipe, qint64 steps) const {
        const QString copy = m_folder.filePath(QTest::currentTestFunction());
        return {.recipe = Recipe::load(releasedFile(recipe)),
                .dataFolders = {releasedFile("songs")},
                .outFolder = copyReleased(released, copy),
                .steps = steps,
                .cacheFolder = m_folder.filePath("cache")};
    }

private slots:
    void recipesKeepEveryValue() {
        for (const char* name :
             {"recipes/augmented.json", "recipes/listened.json", "recipes/study.json", "runs/finished/recipe.json"}) {
            QJsonObject stored = jsonIn(releasedFile(name));
            stored.remove("base");
            QVERIFY2(holdsAll(Recipe::load(releasedFile(name)).toJson(), stored), name);
        }
    }

    void modelsFindWhatTheyFound_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"cnn", "pvt", "bundled", "adapted"}) {
            QTest::newRow(name) << name;
        }
    }

    void modelsFindWhatTheyFound() {
        QFETCH(QString, name);
        const Network network = Network::load(releasedFile("models/" + name + ".safetensors"));
        QVERIFY(holdsAll(Recipe::fromJson(network.info().recipe, name).toJson(), network.info().recipe));
        const Onsets before = readLabels(releasedFile("models/" + name + ".txt"));
        const Onsets now = network.transcribe(releasedFile("songs/one.flac"));
        QCOMPARE(now.size(), before.size());
        QCOMPARE(scoreOnsets(before, now, network.info().drums, 0.001).pooled().f(), 1.0);
    }

    void aFinishedRunStaysFinishedAndCanGoFurther() {
        TrainingRequest request = requestFor("runs/finished", "runs/finished/recipe.json", 300);
        QStringList notices;
        const TrainingObserver observer{.onNotice = [&](const QString& text) { notices << text; }};
        QCOMPARE(train(request, observer).steps, 300);
        QCOMPARE(notices, QStringList{"This run is already finished."});
        QCOMPARE(readFile(RunFolder(request.outFolder).modelPath(), mebibyte),
                 readFile(releasedFile("runs/finished/model.safetensors"), mebibyte));
        request.steps = 303;
        QCOMPARE(train(request, observer).steps, 303);
        QVERIFY(notices.contains("Resuming from step 300."));
    }

    void anInterruptedRunResumes() {
        const TrainingRequest request = requestFor("runs/interrupted", "runs/interrupted/recipe.json", 300);
        const RunFolder run(request.outFolder);
        const std::vector<TrainingPoint> earlier = run.readCurves();
        QStringList notices;
        QCOMPARE(train(request, {.onNotice = [&](const QString& text) { notices << text; }}).steps, 300);
        VERIFY_CONTAINS(notices.join('\n'), "Resuming from step 8");
        const std::vector<TrainingPoint> points = run.readCurves();
        QVERIFY(
            std::ranges::starts_with(points, earlier, {}, &TrainingPoint::trainingLoss, &TrainingPoint::trainingLoss));
        QVERIFY(points.back().trainingLoss < earlier.front().trainingLoss);
    }

    void aStudyKeepsItsFiguresAndDoesOnlyWhatIsMissing() {
        const TrainingRequest request = requestFor("study", "recipes/study.json", 30);
        QCOMPARE(reportCsv(gatherReport(request.outFolder)), readFile(releasedFile("study/report.csv"), mebibyte));
        QVERIFY(QDir(request.outFolder + "/databases/remix-attacks/2-seed0").removeRecursively());
        QStringList started;
        runStudy(request, {}, {.onRunStarted = [&](const StudyRun& run) { started << run.folder(); }}, {});
        QCOMPARE(started, QStringList{"databases/remix-attacks/2-seed0"});
        QCOMPARE(gatherReport(request.outFolder).finishedRuns, 6);
    }
};

QTEST_GUILESS_MAIN(TestReleasedTraining)
#include "test_released_training.moc"
