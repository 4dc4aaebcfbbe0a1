#include "core/augment/ranges.h"
#include "core/learn/network.h"
#include "core/learn/train.h"
#include "tests/core/corpus/recordings.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <future>

using namespace flamlab;
using namespace flamlab::testing;

class TestTraining : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] TrainingRequest requestFor(const QString& name, qint64 steps, const QJsonObject& changes = {}) const {
        const Recipe small = Recipe().with({{"settings.topology", "C 5x3|4, M 1x6, F 16"},
                                            {"settings.contextFrames", 4},
                                            {"settings.excerpts", 8},
                                            {"settings.rate", 0.01},
                                            {"validation.rounds", 3}});
        return {.recipe = small.with(changes),
                .dataFolders = {m_folder.filePath("data")},
                .outFolder = m_folder.filePath(name),
                .steps = steps,
                .cacheFolder = m_folder.filePath("cache")};
    }

    static QByteArray modelOf(const TrainingRequest& request) {
        train(request);
        return readFile(RunFolder(request.outFolder).modelPath(), 10 * mebibyte);
    }

    static void trainUntil(const TrainingRequest& request, qint64 step) {
        std::stop_source stop;
        const auto watch = [&](const TrainingPoint& point) { point.step >= step&& stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(request, {.onPoint = watch}, {stop.get_token(), {}}));
        QVERIFY(!RunFolder(request.outFolder).isFinished());
    }

private slots:
    void initTestCase() { writeTakes(m_folder.filePath("data"), 4, 3); }

    void recipesAreCompletedAndChecked() {
        QCOMPARE(Recipe::load("paper-cnn"), Recipe());
        const QString path = m_folder.filePath("mine.json");
        writeAugmentation(path, {{.attackGains = {2}}, {}});
        const Recipe mine = Recipe::load(path);
        QCOMPARE(mine.name(), "mine");
        QCOMPARE(mine.augmentation().common.attackGains, std::vector{2.0});
        mine.with("method", "pvt").save(path);
        QCOMPARE(Recipe::load(path).settings(), Recipe::load("pvt").settings());

        const std::map<QByteArray, QString> faults{{R"({"settings": {"droput": 0.5}})", "settings.droput"},
                                                   {R"({"settings": {"dropout": 2}})", "from 0 to 0.95"},
                                                   {R"({"settings": {"topology": "C 99x3|4"}})", "C 99x3|4"},
                                                   {R"({"steps": 1.5})", "whole number"},
                                                   {R"({"drums": []})", "drums"},
                                                   {R"({"validation": 3})", "validation"},
                                                   {R"({"base": "mine"})", "paper-cnn"},
                                                   {R"({"version": 2})", "newer"}};
        for (const auto& [json, cause] : faults) {
            writeFile(path, json);
            VERIFY_CONTAINS(errorOf([&] { Recipe::load(path); }), cause);
        }
    }

    void learnsToTranscribe_data() {
        QTest::addColumn<QString>("output");
        QTest::newRow("sigmoid") << "sigmoid";
        QTest::newRow("linear") << "linear";
    }

    void learnsToTranscribe() {
        QFETCH(QString, output);
        const TrainingRequest request = requestFor(output, 200,
                                                   {{"settings.output", output},
                                                    {"settings.rate", output == "linear" ? 0.002 : 0.01},
                                                    {"settings.levelRangeDb", 3},
                                                    {"settings.equaliserRangeDb", 0},
                                                    {"settings.roomShare", 0},
                                                    {"settings.overlayShare", 0}});
        const RunResult result = train(request);
        Onsets played = improvise(6, 99);
        played.front().seconds = 0; // A kick at the very first sample.
        writeRecording(m_folder.filePath("new/song"), played, 6);
        const RunFolder run(request.outFolder);
        const Onsets heard = Network::load(run.modelPath()).transcribe(m_folder.filePath("new/song.wav"));
        const double f = scoreOnsets(played, heard, paperDrums()).pooled().f();
        QVERIFY2(f > 0.85, qPrintable(QString::number(f)));
        QVERIFY(timesOf(heard, "KD").front() < 0.03);

        const TrackResult held = run.readResult().validation.front();
        QCOMPARE(held.scores, result.validation.front().scores);
        QCOMPARE(scoreOnsets(readLabels(held.labelPath), readLabels(run.predictionsPath(held.id)), paperDrums()),
                 held.scores);
        QVERIFY(run.readCurves().back().trainingLoss < run.readCurves().front().trainingLoss);
    }

    void aSeedGivesOneModelEvenWhenInterrupted() {
        const QJsonObject noisy{{"settings.dropout", 0.5},
                                {"settings.inputNoise", 0.1},
                                {"augmentation.transpose_uncompensated", QJsonArray{200}}};
        const QByteArray whole = modelOf(requestFor("whole", 24, noisy));
        TrainingRequest interrupted = requestFor("interrupted", 24, noisy);
        interrupted.memoryMegabytes = 0;
        trainUntil(interrupted, 5);
        trainUntil(interrupted, 17);
        QVERIFY(modelOf(interrupted) == whole);
        QCOMPARE(RunFolder(interrupted.outFolder).readCurves().front().step, 1);
        TrainingRequest other = requestFor("other", 24, noisy);
        other.seed = 1;
        QVERIFY(modelOf(other) != whole);
    }

    void theBundledMethodLearnsFromTransformedSound() {
        TrainingRequest request = requestFor("plain", 2);
        request.recipe = Recipe::load("bundled").with({{"settings.width", 16},
                                                       {"settings.stemChannels", 4},
                                                       {"settings.excerptFrames", 100},
                                                       {"validation.pattern", ""},
                                                       {"validation.rounds", 1}});
        const auto weights = [&] {
            train(request);
            return Network::load(RunFolder(request.outFolder).modelPath()).data().weights.at("presence.weight").values;
        };
        const std::vector<float> plain = weights();
        request.restart = true;
        QVERIFY(weights() == plain);
        request.recipe = request.recipe.with("augmentation.transpose_uncompensated", QJsonArray{600});
        QVERIFY(weights() != plain);
    }

    void thePlayerResumesToo() {
        TrainingRequest request = requestFor("pvt", 4);
        request.recipe = Recipe::load("pvt").with(
            {{"settings.excerpts", 1}, {"validation.rounds", 1}, {"settings.unobserved", "V"}});
        makeFolder(m_folder.filePath("hits/vocals"));
        writeAudio(m_folder.filePath("hits/vocals/ah.wav"), perform({{0.2, "TT"}}, 1));
        request.hitFolders = {m_folder.filePath("hits")};
        QStringList placed;
        train(request, {.onPlayer = [&](const PlayerView& view) {
                  std::ranges::transform(view.placements, std::back_inserter(placed), &Placement::instrument);
              }});
        QCOMPARE(placed.first(8), (QStringList{"KD", "SD", "HH", "KD", "SD", "HH", "vocals", "vocals"}));
        const QByteArray whole = modelOf(request);
        request.outFolder += "-interrupted";
        trainUntil(request, 2);
        QVERIFY(modelOf(request) == whole);
    }

    void aMissingDrumIsLeftOutWithAMessage() {
        QStringList notices;
        const TrainingObserver observer{.onNotice = [&](const QString& text) { notices.append(text); }};
        QCOMPARE(train(requestFor("no-toms", 2, {{"drums", QJsonArray{"KD", "TT"}}}), observer).drums,
                 QStringList{"KD"});
        VERIFY_CONTAINS(notices.join('\n'), "(TT)");
        VERIFY_CONTAINS(errorOf([&] { train(requestFor("only-toms", 2, {{"drums", QJsonArray{"TT"}}})); }),
                        "no hit of any");
    }

    void startsFromAModelAndAddsDrums() {
        const TrainingRequest first = requestFor("kick", 5, {{"drums", QJsonArray{"KD"}}});
        train(first);
        const QString path = RunFolder(first.outFolder).modelPath();
        const TrainingRequest second =
            requestFor("grown", 1, {{"drums", QJsonArray{"SD"}}, {"startFrom", path}, {"settings.rate", 0}});
        QCOMPARE(train(second).drums, (QStringList{"KD", "SD"}));
        const char* const name = "drum0.layer0.weight";
        QVERIFY(Network::load(RunFolder(second.outFolder).modelPath()).data().weights.at(name) ==
                Network::load(path).data().weights.at(name));
    }

    void aFolderKeepsWhatItHolds() {
        TrainingRequest request = requestFor("kept", 3);
        const QByteArray model = modelOf(request);
        request.seed = 5;
        VERIFY_CONTAINS(errorOf([&] { train(request); }), "another seed");
        request.seed = 0;
        QVERIFY(modelOf(request) == model);
        request.steps = 6;
        QCOMPARE(train(request).steps, 6);
        request.steps = 2;
        VERIFY_CONTAINS(errorOf([&] { train(request); }), "spent this budget");
        request.restart = true;
        TrainingRequest mistyped = request;
        mistyped.recipe = request.recipe.with("startFrom", "nowhere.safetensors");
        VERIFY_CONTAINS(errorOf([&] { train(mistyped); }), "nowhere");
        QCOMPARE(RunFolder(request.outFolder).readResult().steps, 6);
        QCOMPARE(train(request).steps, 2);

        request.outFolder = m_folder.filePath("foreign");
        makeFolder(request.outFolder);
        writeFile(request.outFolder + "/model.safetensors", QByteArray("precious"));
        VERIFY_CONTAINS(errorOf([&] { train(request); }), "model.safetensors");
        QCOMPARE(readFile(request.outFolder + "/model.safetensors", 100), "precious");
    }

    void aPausedRunHoldsItsFolderUntilItGoesOn() {
        const TrainingRequest request = requestFor("paused", 8);
        const auto pause = std::make_shared<Pause>();
        std::atomic<qint64> reached = 0;
        const auto watch = [&](const TrainingPoint& point) {
            reached = point.step;
            pause->set(point.step == 3);
        };
        auto run = std::async(std::launch::async, [&] { return train(request, {.onPoint = watch, .pause = pause}); });
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(RunFolder(request.outFolder).checkpointPath()) && pause->isSet(),
                                 120'000);
        const QString refusal = errorOf([&] { train(request); });
        const qint64 held = reached;
        pause->set(false);
        QCOMPARE(run.get().steps, 8);
        QCOMPARE(held, 3);
        VERIFY_CONTAINS(refusal, "another process");
    }

    void evenTheShortestBudgetGivesAModel() {
        TrainingRequest request = requestFor("hurried", 1);
        request.steps.reset();
        request.seconds = 0.001;
        QCOMPARE(train(request).steps, 1);
        QCOMPARE(Network::load(RunFolder(request.outFolder).modelPath()).info().drums, paperDrums());
    }
};

QTEST_GUILESS_MAIN(TestTraining)
#include "test_training.moc"
