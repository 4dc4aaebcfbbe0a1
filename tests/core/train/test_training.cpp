#include "core/learn/network.h"
#include "core/train/run_lock.h"
#include "core/train/train.h"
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

    void theOtherMethodsLearnToo_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<qint64>("steps");
        QTest::addColumn<QJsonObject>("changes");
        QTest::newRow("bundled") << "bundled" << qint64{100}
                                 << QJsonObject{{"settings.width", 16},          {"settings.stemChannels", 4},
                                                {"settings.excerptFrames", 200}, {"settings.batch", 2},
                                                {"settings.learningRate", 0.02}, {"validation.pattern", ""}};
        QTest::newRow("pvt") << "pvt" << qint64{60}
                             << QJsonObject{{"settings.hiddenUnits", 8},
                                            {"settings.excerpts", 2},
                                            {"settings.rate", 0.03},
                                            {"settings.unobserved", ""}};
    }

    void theOtherMethodsLearnToo() {
        QFETCH(QString, name);
        QFETCH(qint64, steps);
        QFETCH(QJsonObject, changes);
        const Onsets played = improvise(6, 99);
        writeRecording(m_folder.filePath("new/other"), played, 6);
        const auto scoreAfter = [&](qint64 budget) {
            TrainingRequest request = requestFor(name + QString::number(budget), budget);
            request.recipe = Recipe::load(name).with(changes);
            request.recipe.validation.rounds = 1;
            train(request);
            const Network network = Network::load(RunFolder(request.outFolder).modelPath());
            return scoreOnsets(played, network.transcribe(m_folder.filePath("new/other.wav")), paperDrums())
                .pooled()
                .f();
        };
        const double before = scoreAfter(1);
        const double after = scoreAfter(steps);
        QVERIFY2(before < 0.6 && after > 0.85, qPrintable(QString("from %1 to %2").arg(before).arg(after)));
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
        request.recipe = request.recipe.with({{"augmentation.transpose_uncompensated", QJsonArray{600}}});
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

    void theBundledModelIsTrainedFurtherAndKeepsItsThresholds() {
        TrainingRequest request = requestFor("tuned", 2);
        request.recipe = Recipe()
                             .startingFrom(bundledModelName)
                             .with({{"settings.batch", 1}, {"settings.excerptFrames", 100}, {"validation.rounds", 1}});
        const RunResult result = train(request);
        const NetworkInfo tuned = Network::load(RunFolder(request.outFolder).modelPath()).info();
        QCOMPARE(tuned.drums, Network::load().info().drums);
        QCOMPARE(tuned.thresholds, Network::load().info().thresholds);
        QVERIFY(pooledScores(result.validation).pooled().f() > 0.8);
    }

    void trainingThatOnlyDoesHarmLeavesTheStartingWeights() {
        const TrainingRequest first = requestFor("sound", 60);
        train(first);
        const QString path = RunFolder(first.outFolder).modelPath();
        const TrainingRequest second = requestFor("harmed", 3, {{"startFrom", path}, {"settings.rate", 1}});
        train(second);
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
        mistyped.recipe = request.recipe.with({{"startFrom", "nowhere.safetensors"}});
        VERIFY_CONTAINS(errorOf([&] { train(mistyped); }), "nowhere");
        QCOMPARE(RunFolder(request.outFolder).readResult().steps, 6);
        QCOMPARE(train(request).steps, 2);

        request.outFolder = m_folder.filePath("foreign");
        makeFolder(request.outFolder);
        writeFile(request.outFolder + "/model.safetensors", QByteArray("precious"));
        VERIFY_CONTAINS(errorOf([&] { train(request); }), "model.safetensors");
        QCOMPARE(readFile(request.outFolder + "/model.safetensors", 100), "precious");
        writeFile(request.outFolder + "/checkpoint.safetensors", QByteArray("not a checkpoint"));
        request.restart = false;
        request.replacesForeignFiles = true;
        QCOMPARE(train(request).steps, 2);
    }

    void aRunKnowsItsSoundWhereverItLies() {
        TrainingRequest request = requestFor("heard", 1);
        request.dataFolders = {m_folder.filePath("here/takes")};
        writeTakes(request.dataFolders[0], 3, 3);
        const QByteArray model = modelOf(request);
        QVERIFY(QDir(m_folder.path()).rename("here", "there"));
        request.dataFolders = {m_folder.filePath("there/takes")};
        QVERIFY(modelOf(request) == model);

        AudioBuffer remix = perform(improvise(3, 1), 3);
        remix.samples[70'000] += 0.25F;
        writeAudio(request.dataFolders[0] + "/take1.wav", remix);
        VERIFY_CONTAINS(errorOf([&] { train(request); }), "other recordings");
        writeAudio(request.dataFolders[0] + "/take1.wav", perform(improvise(3, 1), 3));
        QVERIFY(modelOf(request) == model);
    }

    void aRunKnowsTheModelThatItStartedFrom() {
        TrainingRequest first = requestFor("parent", 1);
        train(first);
        const TrainingRequest second = requestFor("child", 1, {{"startFrom", RunFolder(first.outFolder).modelPath()}});
        train(second);
        first.steps = 2;
        first.restart = true;
        train(first);
        VERIFY_CONTAINS(errorOf([&] { train(second); }), "another starting model");
    }

    void anExtensionThatCannotStartLeavesTheRunFinished() {
        const TrainingRequest request = requestFor("extended", 2);
        const QByteArray model = modelOf(request);
        const RunFolder run(request.outFolder);
        const TrainingRequest longer = requestFor("extended", 4);
        std::stop_source stop;
        const Task stoppedWhileLoading{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(longer, {}, stoppedWhileLoading));
        QCOMPARE(run.readResult().steps, 2);
        writeFile(run.checkpointPath(), QByteArray("damaged"));
        VERIFY_CONTAINS(errorOf([&] { train(longer); }), "checkpoint");
        QCOMPARE(run.readResult().steps, 2);
        QVERIFY(modelOf(request) == model);
    }

    void aLockHoldsAcrossMachines() {
        const QString folder = m_folder.filePath("locked");
        const QString path = folder + "/run.lock";
        makeFolder(folder);
        const auto age = [&](int seconds) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY(file.setFileTime(QDateTime::currentDateTimeUtc().addSecs(-seconds), QFile::FileModificationTime));
        };
        const QByteArray otherMachine = "4242\nflamlab-cli\nanother-node\n";
        writeFile(path, otherMachine);
        age(120);
        QVERIFY_THROWS_EXCEPTION(RunBusy, RunLock{folder});
        age(3600);
        {
            const RunLock lock(folder, std::chrono::milliseconds(5));
            lock.requireHeld();
            age(3600);
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(path).lastModified().secsTo(QDateTime::currentDateTime()) < 600, 60'000);
            writeFile(path, otherMachine); // As after a long suspension.
            QVERIFY_THROWS_EXCEPTION(RunBusy, lock.requireHeld());
        }
        QCOMPARE(readFile(path, mebibyte), otherMachine);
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
