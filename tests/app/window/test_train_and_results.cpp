#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/labels/label_files.h"
#include "core/learn/network.h"
#include "models/annotate/document.h"
#include "models/networks.h"
#include "models/results/inspector.h"
#include "models/results/results.h"
#include "models/time_axis.h"
#include "models/train/run_queue.h"
#include "models/train/shared_recipe.h"
#include "models/train/training_plan.h"
#include "models/transport.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/output_simulated.h"
#include "widgets/augment/fader.h"
#include "widgets/results/chart.h"
#include "widgets/results/hit_panel.h"
#include "widgets/results/outcome_timeline.h"
#include "widgets/results/result_pages.h"
#include "widgets/results/sheet_view.h"
#include "widgets/train/folder_field.h"
#include "widgets/train/player_picture.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>
#include <QtTest/qtest_widgets.h>

using namespace flamlab;
using testing::WindowFixture;

namespace {

constexpr int patienceMs = 300'000;
constexpr double ghostSeconds = 2.25;

/// A network small enough to learn the synthesiser's drums in a second or two.
Recipe tiny(const Recipe& recipe, int steps) {
    return recipe.with({{"settings.topology", "C1: 5x3|4, M1: 1x3, F: 16"},
                        {"settings.contextFrames", 2},
                        {"settings.rate", 0.01},
                        {"settings.excerpts", 8},
                        {"validation.rounds", 2},
                        {"validation.patience", 0},
                        {"steps", steps}});
}

QString writeSongs(const WindowFixture& fixture, const QString& folder, int firstSeed = 1) {
    QString song;
    for (int seed = firstSeed; seed < firstSeed + 3; ++seed) {
        song = fixture.writeSong(folder + "/song" + QString::number(seed), 4, seed);
    }
    return QFileInfo(song).path();
}

/// Plain kicks and snares, and one labelled snare that is silent, so that any network misses it.
QString writeSongWithGhost(const WindowFixture& fixture) {
    using enum SynthVoice;
    const std::vector<SynthHit> hits{{0.25, Kick}, {0.75, Snare}, {1.25, Kick}, {1.75, Snare}, {ghostSeconds, Snare, 0},
                                     {2.75, Snare}};
    Onsets labels;
    for (const SynthHit& hit : hits) {
        labels.push_back({hit.seconds, hit.voice == Kick ? "KD" : "SD"});
    }
    writeLabels(fixture.path("ghost.txt"), labels);
    writeAudio(fixture.path("ghost.wav"), synthesiseDrums(hits, 3.5));
    return fixture.path("ghost.wav");
}

template <typename Type>
Type& part(const WindowFixture& fixture, const char* name = nullptr) {
    auto* found = fixture.window().findChild<Type*>(name);
    if (found == nullptr) {
        qFatal("The window has no %s named '%s'", Type::staticMetaObject.className(), qPrintable(QString(name)));
    }
    return *found;
}

TrainingPlan& prepareTraining(const WindowFixture& fixture, const Recipe& recipe) {
    fixture.show(WorkspaceId::Train);
    auto& plan = fixture.session().shared<TrainingPlan>();
    plan.setRecipe(recipe);
    fixture.open(writeSongs(fixture, "songs"));
    return plan;
}

void settleResults(const WindowFixture& fixture) {
    QTRY_VERIFY_WITH_TIMEOUT(!fixture.session().shared<Results>().isWorking(), patienceMs);
    fixture.settle();
}

void clickCell(const WindowFixture& fixture, int row, int column) {
    const SheetView* view = part<ResultPages>(fixture).sheetView();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, column)).center());
    settleResults(fixture);
}

} // namespace

class TestTrainAndResults : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale::c());
        const WindowFixture fixture;
        train({.recipe = tiny({}, 200), .dataFolders = {writeSongs(fixture, "songs")}, .outFolder = m_run.path()});
    }

    void aStudentFindsOutWhyASnareWasMissed() {
        const WindowFixture fixture;
        showResultsOf(fixture, writeSongWithGhost(fixture));
        const Sheet& scores = part<ResultPages>(fixture).sheetView()->sheet();
        QCOMPARE(scores.rows[1][0].text + scores.header[2] + scores.rows[1][2].shown(), "SnareMissed1");
        clickCell(fixture, 1, 2);

        QCOMPARE(part<QLabel>(fixture, "headline").text(), "Snare missed");
        VERIFY_CONTAINS(part<QLabel>(fixture, "reasons").text(), "nothing new starts");
        QCOMPARE(fixture.session().transport().positionSeconds(), ghostSeconds);
        QVERIFY(part<OutcomeTimeline>(fixture).isVisible() &&
                fixture.session().timeAxis().view().contains(ghostSeconds));
        QVERIFY(fixture.session().transport().auditionSeconds());

        // A click on a kick in its lane shows that the network relied on its attack.
        auto& timeline = part<OutcomeTimeline>(fixture);
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.outcomes().centreOf(1.25, 0).toPoint());
        fixture.settle();
        const Explanation& kick = part<Inspector>(fixture).explanation().value();
        QCOMPARE(kick.headline, "Kick found");
        const auto strongest = (std::ranges::max_element(kick.relevance.values) - kick.relevance.values.begin()) /
                               valuesPerFrame(kick.relevance.kind);
        VERIFY_NEAR(kick.span.startSeconds + static_cast<double>(strongest) / framesPerSecond, 1.25, 0.05);
    }

    void aResearcherComparesRangesAgainstNone() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        fixture.show(WorkspaceId::Augment);
        auto& fader = part<FaderSlider>(fixture, "attack");
        QTest::mouseClick(&fader, Qt::LeftButton, {}, {qRound(fader.xOf(2)), 10});
        fixture.session().transport().play();
        QVERIFY(std::ranges::max(fixture.output().advance(0.5).samples) > 0.05F);
        fixture.trigger("augment.keep");
        fixture.trigger("augment.train");
        const Augmentation ranges{{.attackGains = {2}}};
        auto& plan = fixture.session().shared<TrainingPlan>();
        plan.setRecipe(tiny(plan.recipe(), 20));
        fixture.open(writeSongs(fixture, "songs"));
        fixture.trigger("train.start");
        fixture.settle();

        const Networks& networks = fixture.session().networks();
        const auto rangesOf = [](const QString& path) {
            return Recipe::fromJson(Network::load(path).info().recipe, path).augmentation;
        };
        fixture.trigger("train.results");
        settleResults(fixture);
        QVERIFY(rangesOf(networks.entries().at(networks.currentIndex()).path) == ranges);
        QVERIFY(rangesOf(fixture.session().shared<Results>().rivalPath()) == Augmentation());
        const SheetView* view = part<ResultPages>(fixture).sheetView();
        QVERIFY(view->isVisible());
        const std::vector<Cell>& pooled = view->sheet().rows.back();
        const std::vector<QueuedRun>& runs = fixture.session().shared<RunQueue>().runs();
        VERIFY_NEAR(pooled.back().number.value(), *runs.at(0).f - *runs.at(1).f, 0.1);
    }

    void aRunPausesStopsAndResumesWhileEditingGoesOn() {
        const WindowFixture fixture;
        fixture.open(fixture.writeSong());
        prepareTraining(fixture, tiny({}, 2000));
        auto& queue = fixture.session().shared<RunQueue>();
        fixture.trigger("train.start");
        const QueuedRun& run = queue.runs().at(0);
        QTRY_VERIFY_WITH_TIMEOUT(!run.points.empty(), patienceMs);
        fixture.trigger("train.pause");
        QCOMPARE(run.state, RunState::Paused);
        fixture.session().document().edit("Add", {.added = {{0.123, "SD"}}});
        fixture.session().transport().play();
        QVERIFY(std::ranges::max(fixture.output().advance(1).samples) > 0.05F);
        QTRY_VERIFY(!part<Chart>(fixture).figure().panels.at(0).series.empty());
        fixture.trigger("train.stop");
        fixture.settle();
        QCOMPARE(run.state, RunState::Stopped);
        QVERIFY(QFileInfo::exists(RunFolder(run.request.outFolder).checkpointPath()));

        RunQueue restarted(fixture.session());
        const QueuedRun& again = restarted.runs().at(0);
        QVERIFY(again.state == RunState::Stopped && again.request.recipe == run.request.recipe);
        restarted.resume(0);
        QTRY_VERIFY_WITH_TIMEOUT(again.log.join(' ').contains("Resuming"), patienceMs);
        restarted.stop(0);
        fixture.settle();
    }

    void theCopiedCommandTrainsTheSameModel() {
        const WindowFixture fixture;
        prepareTraining(fixture, tiny({}, 500));
        auto& budget = part<QSpinBox>(fixture, "budget");
        budget.setFocus();
        budget.selectAll();
        QTest::keyClicks(&budget, "7");
        fixture.trigger("train.copy");
        QStringList words = QProcess::splitCommand(QApplication::clipboard()->text().replace('\'', '"')).mid(1);
        words[words.indexOf("--out") + 1] = fixture.path("by-hand");
        const testing::ProcessResult result = testing::runCli(words);
        QVERIFY2(result.status == 0, qPrintable(result.err));
        fixture.trigger("train.start");
        fixture.settle();
        fixture.trigger("train.use");
        const Networks& networks = fixture.session().networks();
        const Network trained = Network::load(networks.entries().at(networks.currentIndex()).path);
        QCOMPARE(trained.info().training["steps"].toInt(), 7);
        QVERIFY(trained.data().weights == Network::load(fixture.path("by-hand/model.safetensors")).data().weights);
    }

    void foldersTellWhatTheyHoldAndBadSettingsAreRefused() {
        const WindowFixture fixture;
        TrainingPlan& plan = prepareTraining(fixture, {});
        Onsets late = readLabels(fixture.path("songs/song1.txt"));
        std::ranges::for_each(late, [](Onset& onset) { onset.seconds += 0.06; });
        writeLabels(fixture.path("songs/song1.txt"), late);
        QVERIFY(QFile::remove(fixture.path("songs/song3.txt")));
        fixture.open(fixture.path("songs"));
        const DataFolders::Folder& folder = plan.data().folders().at(0);
        VERIFY_NEAR(folder.summary->labelledSeconds, 8, 0.01);
        QCOMPARE(folder.findings.size(), 2U);
        VERIFY_CONTAINS(folder.findings[0].text, "late");
        QCOMPARE(folder.findings[1].text, "song3.wav has no labels.");

        auto& topology = part<QLineEdit>(fixture, "settings.topology");
        QTest::keyClicks(&topology, "nonsense");
        QTest::keyClick(&topology, Qt::Key_Return);
        QVERIFY(!fixture.banner().isEmpty() && plan.recipe() == Recipe() && !topology.text().contains("nonsense"));

        makeFolder(fixture.path("midi"));
        writeLabels(fixture.path("midi/groove.mid"), late);
        fixture.trigger("train.render");
        part<FolderField>(fixture, "midi").setPath(fixture.path("midi"));
        part<QSpinBox>(fixture, "excerpts").setValue(0);
        emit part<QDialogButtonBox>(fixture).accepted();
        fixture.settle();
        QCOMPARE(plan.data().folders().at(1).summary->hitsByDrum.at("SD"), std::ssize(timesOf(late, "SD")));
    }

    void thePlayerCanBeWatched() {
        const WindowFixture fixture;
        prepareTraining(fixture, Recipe::load("pvt").with({{"steps", 2},
                                                           {"settings.excerpts", 1},
                                                           {"settings.hiddenUnits", 4},
                                                           {"settings.observedRounds", 0},
                                                           {"settings.unobservedRounds", 0}}));
        fixture.trigger("train.start");
        fixture.settle();
        QCOMPARE(fixture.banner(), QString());
        QTRY_VERIFY(part<PlayerPicture>(fixture).isVisible());
        QCOMPARE(fixture.session().shared<RunQueue>().runs().at(0).player->heard.size(), 3U);
    }

    void aStudyLeadsFromItsTableToTheSound() {
        const WindowFixture fixture;
        const Recipe study = tiny(Recipe::load("augmentation-study"), 5)
                                 .with({{"study.seeds", 1}, {"study.only", QJsonArray{"dropout-0.5"}}});
        prepareTraining(fixture, study);
        fixture.open(writeSongs(fixture, "others", 11));
        fixture.trigger("train.start");
        fixture.settle();
        fixture.trigger("train.results");
        settleResults(fixture);
        auto& pages = part<ResultPages>(fixture);
        const Sheet& table = pages.sheetView()->sheet();
        QCOMPARE(table.rows.at(1)[0].text, "dropout-0.5");
        QCOMPARE(table.rows[1][5].shown(), "80.5"); // Table II of Jacques & Roebel.
        clickCell(fixture, 1, 4);
        const ReportRow& row = fixture.session().shared<Results>().table()->rows[1];
        Scores stored = pooledScores(row.runs.at(0).result.test);
        stored += pooledScores(row.runs.at(1).result.test);
        QCOMPARE(part<HitPanel>(fixture).hits().judgement()->pooled, stored);
        QVERIFY(fixture.session().recording() && part<Inspector>(fixture).explanation());
        pages.exportPage(fixture.path("study.tex"));
        VERIFY_CONTAINS(readFile(fixture.path("study.tex"), mebibyte), "dropout-0.5 &");
    }

    void thresholdsAndCorrectionsChangeTheScores() {
        const WindowFixture fixture;
        const Results& results = showResultsOf(fixture, writeSongWithGhost(fixture));
        auto& pages = part<ResultPages>(fixture);
        pages.setCurrentIndex(ResultPages::ThresholdPage);
        Chart* chart = pages.chart();
        chart->grab();
        const QPoint target = chart->positionOf(1, 1, 98);
        QTest::mousePress(chart, Qt::LeftButton, {}, chart->positionOf(1, 3, 0));
        QTest::mouseMove(chart, target);
        QTest::mouseRelease(chart, Qt::LeftButton, {}, target);
        settleResults(fixture);
        QCOMPARE(results.judgements()[0]->threshold("SD"), 0.99F);

        const auto exported = [&](const QString& name) {
            pages.exportPage(fixture.path(name));
            return QString::fromUtf8(readFile(fixture.path(name), mebibyte));
        };
        for (const auto page : {ResultPages::ThresholdPage, ResultPages::ConfusionPage, ResultPages::ScoresPage}) {
            pages.setCurrentIndex(page);
            VERIFY_CONTAINS(exported("page.csv"), ",thresholds_set_by_hand");
            VERIFY_CONTAINS(exported("page.csv"), ",SD=0.99");
            VERIFY_CONTAINS(exported("page.tex"), "set by hand");
        }
        VERIFY_CONTAINS(pages.currentWidget()->findChild<QLabel*>()->text(), "Snare 0.99");
        VERIFY_CONTAINS(part<HitPanel>(fixture).hits().csv(), "SD=0.99");
        fixture.session().shared<Results>().resetThresholds();
        settleResults(fixture);
        QVERIFY(!exported("page.csv").contains("hand"));

        Document& document = fixture.session().document();
        document.edit("Delete", {.removed = {document.nearest(ghostSeconds, "SD", 0.01)->id}});
        settleResults(fixture);
        QCOMPARE(results.judgements()[0]->pooled.of("SD").reference, 3);
    }

    void aSongWithoutLabelsAnswersQuestionsToo() {
        const WindowFixture fixture;
        const QString song = writeSongWithGhost(fixture);
        QVERIFY(QFile::remove(fixture.path("ghost.txt")));
        showResultsOf(fixture, song);
        auto& timeline = part<OutcomeTimeline>(fixture);
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.outcomes().centreOf(ghostSeconds, 1).toPoint());
        fixture.settle();
        QCOMPARE(part<QLabel>(fixture, "headline").text(), "Snare not heard");
        VERIFY_CONTAINS(part<QLabel>(fixture, "reasons").text(), "nothing new starts");
    }

    void openingARecordingStaysInResults() {
        const WindowFixture fixture;
        const Results& results = showResultsOf(fixture, writeSongWithGhost(fixture));
        fixture.open(writeSongs(fixture, "test"));
        fixture.open(fixture.writeSong("other"));
        settleResults(fixture);
        QVERIFY(part<ResultPages>(fixture).isVisible());
        QCOMPARE(results.judgements()[0]->assessment->tracks.at(0).name, "other");
    }

    void aFolderIsScoredTransformedAndExported() {
        const WindowFixture fixture;
        fixture.open(RunFolder(m_run.path()).modelPath());
        fixture.show(WorkspaceId::Results);
        const QString folder = writeSongs(fixture, "test", 21);
        writeFile(fixture.path("test/song23.wav"), "not audio");
        fixture.open(folder);
        settleResults(fixture);
        auto& results = fixture.session().shared<Results>();
        const Judgement& judgement = *results.judgements()[0];
        QCOMPARE(judgement.tracks.size(), 2U);
        VERIFY_CONTAINS(judgement.assessment->notices.join(' '), "song23");
        const Onsets heard =
            Network::load(RunFolder(m_run.path()).modelPath()).transcribe(fixture.path("test/song21.wav"));
        QCOMPARE(judgement.tracks[0].scores,
                 scoreOnsets(readLabels(fixture.path("test/song21.txt")), heard, paperDrums()));

        // At this speed every hit after the first second moves by over 50 ms, so its time must be mapped back.
        results.measureRobustness({.uncompensatedCents = {100}});
        fixture.settle();
        const auto foundAt = [&](int point) {
            return results.robustness().at(point).judgements[0].pooled.pooled().matched;
        };
        QCOMPARE_GT(2 * foundAt(1), foundAt(0));

        auto& pages = part<ResultPages>(fixture);
        for (int page = ResultPages::ScoresPage; page < pages.count(); ++page) {
            pages.setCurrentIndex(page);
            for (const auto& [ending, mark] :
                 {std::pair("csv", ","), std::pair("tex", "tabular"), std::pair("pdf", "%PDF")}) {
                pages.exportPage(fixture.path(QString("page.") + ending));
                QVERIFY(readFile(fixture.path(QString("page.") + ending), 10 * mebibyte).contains(mark));
            }
        }
        pages.exportPage(fixture.path("page.png"));
        QCOMPARE(QImage(fixture.path("page.png")).pixel(0, 0), qRgb(255, 255, 255));
        VERIFY_CONTAINS(testing::errorOf([&] { pages.exportPage(fixture.path("page.doc")); }), ".csv");
    }

private:
    const Results& showResultsOf(const WindowFixture& fixture, const QString& song) const {
        fixture.open(RunFolder(m_run.path()).modelPath());
        fixture.open(song);
        fixture.show(WorkspaceId::Results);
        settleResults(fixture);
        return fixture.session().shared<Results>();
    }

    QTemporaryDir m_run;
};

QTEST_MAIN(TestTrainAndResults)
#include "test_train_and_results.moc"
