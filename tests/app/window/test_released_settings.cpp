#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "models/annotate/document.h"
#include "models/augment/listening_session.h"
#include "models/hearing.h"
#include "models/networks.h"
#include "models/settings.h"
#include "models/train/queue_store.h"
#include "models/train/run_queue.h"
#include "models/train/shared_recipe.h"
#include "models/train/training_plan.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/released.h"
#include "widgets/timeline/sound_tracks.h"
#include "widgets/timeline/timeline.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QtTest/qtest_widgets.h>

using namespace flamlab;
using testing::WindowFixture;

namespace {

using Values = std::vector<double>;

const char* const releasedFolder = "/tmp/flamlab-v1";

/// With every path in it, at any depth, moved to this folder.
QVariant relocated(const QVariant& value, const QString& folder) {
    const auto eachOf = [&](auto items) {
        for (QVariant& item : items) {
            item = relocated(item, folder);
        }
        return QVariant(items);
    };
    switch (value.typeId()) {
    case QMetaType::QString:
        return value.toString().replace(releasedFolder, folder);
    case QMetaType::QStringList:
        return value.toStringList().replaceInStrings(releasedFolder, folder);
    case QMetaType::QVariantList:
        return eachOf(value.toList());
    case QMetaType::QVariantMap:
        return eachOf(value.toMap());
    default:
        return value;
    }
}

QString thresholdsKey(const QString& folder) {
    const QString paths = QString("%1/songs/one.flam.json\n%1/models/cnn.safetensors").arg(folder);
    return "thresholds/" + QCryptographicHash::hash(paths.toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// As if version 0.1.0 had been used in the fixture's folder "v1".
void installReleased(const WindowFixture& fixture) {
    const QString folder = testing::copyReleased({}, fixture.path("v1"));
    const QSettings released(folder + "/settings/Flamlab.conf", QSettings::IniFormat);
    for (const QString& key : released.allKeys()) {
        settings::store::write(key == thresholdsKey(releasedFolder) ? thresholdsKey(folder) : key,
                               relocated(released.value(key), folder));
    }
    const QString dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    QVERIFY(QDir().mkpath(dataFolder) && QDir().mkpath(folder + "/hits"));
    testing::copyReleased("settings/listening.json", dataFolder + "/listening.json");
}

} // namespace

class TestReleasedSettings : public QObject {
    Q_OBJECT

private slots:
    void theWindowIsAsItWasLeft() {
        const WindowFixture fixture(installReleased);
        QCOMPARE(Preferences::load().themeMode, ThemeMode::Light);
        QCOMPARE(settings::recentPaths.get(), QStringList{fixture.path("v1/songs/one.flac")});
        QCOMPARE(settings::windowGeometry.get().size(), 66); // Qt restores it only on a screen of about that size.
        QCOMPARE(fixture.mainWindow().commands().find("file.openFolder")->shortcut(), QKeySequence("F7"));
        const Networks& networks = fixture.session().networks();
        QCOMPARE(networks.entries().at(networks.currentIndex()).name, "Small CNN");

        fixture.open(fixture.path("v1/songs/one.flac"));
        QCOMPARE(fixture.banner(), "");
        QCOMPARE(fixture.timeline().findChild<WaveformTrack*>()->gainDb(), 6.0);
        QCOMPARE(fixture.timeline().findChild<McmsTrack*>()->view(), McmsView::Medium);
        VERIFY_CONTAINS(fixture.window().findChild<QComboBox*>("snap")->currentText(), "attack");
        QVERIFY(fixture.mainWindow().commands().find("annotate.sidePanel")->isChecked());
        QCOMPARE(fixture.session().document().thresholds(fixture.session().hearing().identity()).at("SD"), 0.39F);
    }

    void theKeptRangesAndListeningAnswersAreAllThere() {
        const WindowFixture fixture(installReleased);
        const Workspace& augment = fixture.show(WorkspaceId::Augment);
        const Augmentation& kept = fixture.session().shared<SharedRecipe>().augmentation();
        QCOMPARE(kept.common, AugmentRanges({{0.6, 1.5, 2}, {1.5}, {-100, 100, 200}, {100}, {-100}}));
        QCOMPARE(kept.rangesFor("HH"), AugmentRanges({{1.5}, {1.5}, {100}, {100}, {-100}}));
        QCOMPARE(kept.rangesFor("KD"), AugmentRanges({{1.5, 2}, {1.5}, {100, 200}, {100}, {-100}}));

        const ListeningTest& test = augment.findChild<ListeningSession*>()->test();
        QCOMPARE(test.answers().size(), 24U);
        const QList<QByteArray> rows = test.toCsv().trimmed().split('\n');
        QCOMPARE(rows.at(1).trimmed(), "one.flac,1.200000,KD,attack,1.0,KD,1,1");
        QCOMPARE(rows.at(24).trimmed(), "one.flac,0.450000,HH,transpose,200.0,SD,0,0");
        QCOMPARE(test.proposal("KD", 0), Values({1.5, 2}));
        QCOMPARE(test.proposal("HH", 2), Values({100}));
    }

    void theTrainingPlanAndQueueAreAllThere() {
        const WindowFixture fixture(installReleased);
        fixture.show(WorkspaceId::Train);
        auto& plan = fixture.session().shared<TrainingPlan>();
        QCOMPARE(plan.seconds(), 120.0);
        QCOMPARE(plan.seed(), 7);
        QVERIFY(!plan.wantsBaseline());
        QCOMPARE(plan.runsFolder(), fixture.path("v1/runs"));
        QCOMPARE(plan.data().paths(), QStringList{fixture.path("v1/songs")});
        QCOMPARE(plan.data().hitFolders(), QStringList{fixture.path("v1/hits")});
        QCOMPARE(DataFolders::chosenClassMapPath(), fixture.path("v1/class-maps/merged.json"));
        QCOMPARE(plan.recipe().toJson()[u"settings"][u"topology"].toString(), "C 3x3|2, M 1x4, C 3x3|3, M 1x4, F 6");

        const std::vector<QueuedRun> runs = rememberedRuns();
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0].request.outFolder, fixture.path("v1/runs/finished"));
        QCOMPARE(runs[0].state, RunState::Finished);
        QCOMPARE(runs[1].request.outFolder, fixture.path("v1/runs/interrupted"));
        QCOMPARE(runs[1].state, RunState::Stopped);
        QCOMPARE(fixture.banner(), "");
    }
};

QTEST_MAIN(TestReleasedSettings)
#include "test_released_settings.moc"
