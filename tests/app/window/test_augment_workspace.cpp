#include "core/audio/audio_reader.h"
#include "core/audio/audio_writer.h"
#include "core/audio/mono.h"
#include "core/labels/label_files.h"
#include "core/train/recipe.h"
#include "models/augment/listening_session.h"
#include "models/jobs.h"
#include "models/time_axis.h"
#include "models/train/shared_recipe.h"
#include "models/transport.h"
#include "tests/app/window/window_fixture.h"
#include "tests/core/augment/signals.h"
#include "tests/support/output_simulated.h"
#include "widgets/augment/fader.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>
#include <QtTest/qtest_widgets.h>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

using Values = std::vector<double>;

/// The window on a recording, showing Augment.
struct Bench : WindowFixture {
    Workspace* workspace = nullptr;

    void openInAugment(const QString& audioPath) {
        open(audioPath);
        workspace = &show(WorkspaceId::Augment);
        settle();
    }

    /// Clicks the fader at a setting.
    void move(const char* name, double setting) const {
        auto* slider = workspace->findChild<FaderSlider*>(name);
        QTest::mouseClick(slider, Qt::LeftButton, {}, {qRound(slider->xOf(setting)), 10});
        settle();
    }

    template <typename Widget>
    Widget* named(const QString& accessibleName) const {
        const QList<Widget*> all = workspace->findChildren<Widget*>();
        return *std::ranges::find(all, accessibleName, &QWidget::accessibleName);
    }

    /// Triggers an action, and chooses these paths in its file dialogs.
    void triggerChoosing(const QString& id, QStringList paths) const {
        QTimer chooser;
        chooser.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(paths.takeFirst());
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        chooser.start(10);
        trigger(id);
        settle();
    }

    /// What plays once the change has passed through the buffers.
    [[nodiscard]] AudioBuffer hear() const {
        output().advance(0.3);
        return toMono(output().advance(0.3));
    }

    [[nodiscard]] const Augmentation& recipe() const { return session().shared<SharedRecipe>().augmentation(); }
};

} // namespace

class TestAugmentWorkspace : public QObject {
    Q_OBJECT

private slots:
    void fadersActOnWhatPlaysAndOneKeyCompares() {
        Bench bench;
        AudioBuffer tone = silence(6);
        addTone(tone, 440, 0.25);
        writeAudio(bench.path("tone.wav"), tone);
        bench.openInAugment(bench.path("tone.wav"));
        bench.session().transport().play();

        bench.move("transpose", 300);
        QCOMPARE(qRound(toneDb(bench.hear(), 523.25, 0, 0.3)), -12);
        bench.press("A");
        QCOMPARE(qRound(toneDb(bench.hear(), 440, 0, 0.3)), -12);
        QTRY_COMPARE(qRound(10 * bench.session().transport().positionSeconds()), 12);
        bench.press("A");
        bench.press("3");
        QCOMPARE_LT(toneDb(bench.hear(), 523.25, 0, 0.3), -40);

        bench.show(WorkspaceId::Annotate);
        QCOMPARE(qRound(toneDb(bench.hear(), 440, 0, 0.3)), -12);
    }

    void bothVersionsAreEquallyLoud() {
        Bench bench;
        AudioBuffer noise = silence(4);
        addNoise(noise, 0.05);
        writeAudio(bench.path("noise.wav"), noise);
        bench.openInAugment(bench.path("noise.wav"));
        bench.move("noise", 3);
        bench.session().transport().play();
        const double transformedDb = energyDb(bench.hear(), 0, 0.3);
        bench.press("A");
        const double originalDb = energyDb(bench.hear(), 0, 0.3);
        VERIFY_NEAR(transformedDb, originalDb, 0.7);
    }

    void auditFlagsLostHitsAndAClickPlaysThem() {
        Bench bench;
        bench.openInAugment(bench.writeSong());
        auto* table = bench.named<QTableView>("Audited hits");
        const QAbstractItemModelTester tester(table->model());
        QCOMPARE(table->model()->rowCount(), int(readLabels(bench.path("song.txt")).size()));
        bench.move("transpose", -200);
        QCOMPARE(table->model()->index(0, 4).data().toString(), "Holds");

        bench.move("attack", 0);
        const QModelIndex first = table->model()->index(0, 4);
        QCOMPARE(first.data().toString(), "Faded");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(first).center());
        QVERIFY(bench.session().transport().auditionSeconds().has_value());

        const int flaggedInView = table->model()->match(first, Qt::DisplayRole, "Faded", -1).size();
        bench.trigger("augment.auditAll");
        bench.settle();
        QCOMPARE(table->model()->match(table->model()->index(0, 4), Qt::DisplayRole, "Faded", -1).size(),
                 flaggedInView);
    }

    void keptValuesBecomeARecipeThatTrainingTakes() {
        Bench bench;
        bench.openInAugment(bench.writeSong());
        bench.move("attack", 2);
        bench.trigger("augment.keep");
        auto* drums = bench.named<QComboBox>("Whose ranges to edit");
        drums->setCurrentIndex(drums->findData("HH"));
        bench.workspace->findChild<QCheckBox*>("keepTempo")->click();
        bench.move("transpose", -100);
        bench.trigger("augment.keep");

        auto* noise = bench.workspace->findChild<QLineEdit*>("noise");
        QTest::keyClicks(noise, "0.6, 1.5; 99\r");
        VERIFY_CONTAINS(bench.banner(), "between 0 and 10");
        noise->backspace();
        QTest::keyClick(noise, Qt::Key_Return);
        const Augmentation expected{{.attackGains = {2}}, {{"HH", {{2}, {0.6, 1.5, 9}, {}, {-100}}}}};
        QCOMPARE(bench.recipe(), expected);

        bench.trigger("augment.paper");
        QCOMPARE(bench.recipe().common, AugmentRanges::paper());
        bench.trigger("augment.undo");
        bench.triggerChoosing("augment.saveRecipe", {bench.path("mine.json")});
        QCOMPARE(Recipe::load(bench.path("mine.json")).augmentation, expected);
    }

    void exportsARecordingAndAFolder() {
        Bench bench;
        bench.openInAugment(bench.writeSong("in/song", 2));
        bench.workspace->findChild<QCheckBox*>("keepTempo")->click();
        bench.move("transpose", 300);
        bench.triggerChoosing("augment.export", {bench.path("fast.wav")});
        VERIFY_NEAR(readAudio(bench.path("fast.wav")).seconds(), 2 * 0.8409, 0.001);
        VERIFY_NEAR(readLabels(bench.path("fast.txt")).back().seconds,
                    0.8409 * readLabels(bench.path("in/song.txt")).back().seconds, 0.001);

        bench.trigger("augment.keep");
        makeFolder(bench.path("out"));
        bench.triggerChoosing("augment.exportFolder", {bench.path("in"), bench.path("out")});
        QCOMPARE(readAudio(bench.path("out/transpose300nc/song.wav")).samples,
                 readAudio(bench.path("fast.wav")).samples);
        VERIFY_CONTAINS(readFile(bench.path("out/manifest.csv"), mebibyte), "transpose300nc/song.txt");
    }

    void listeningByKeyboardProposesRanges() {
        Bench bench;
        bench.openInAugment(bench.writeSong());
        bench.trigger("augment.listen");
        bench.trigger("listening.start");
        bench.settle();
        QCOMPARE_GT(energyDb(bench.output().advance(0.1), 0, 1), -30);

        // This listener always knows the drum, but finds a snare natural only from ×0.6 to ×2.
        const auto* listening = bench.workspace->findChild<ListeningSession*>();
        for (int count = 0; listening->trial() && count < 100; ++count) {
            const Trial trial = *listening->trial();
            bench.press(QString::number(paperDrums().indexOf(trial.drum) + 1));
            bench.press(trial.drum != "SD" || (trial.value >= 0.6 && trial.value <= 2) ? "Y" : "N");
            QCOMPARE(int(listening->test().answers().size()), count + 1);
        }
        bench.triggerChoosing("listening.export", {bench.path("answers.csv")});
        QCOMPARE(readFile(bench.path("answers.csv"), mebibyte), listening->test().toCsv());
        QCOMPARE(ListeningSession(bench.session()).test().toCsv(), listening->test().toCsv());

        bench.trigger("listening.apply");
        QCOMPARE(bench.recipe().rangesFor("SD").attackGains, (Values{0.6, 1.5, 2}));
        QCOMPARE(bench.recipe().rangesFor("KD").attackGains, (Values{0.1, 0.3, 0.6, 1.5, 2, 3, 5}));
    }
};

QTEST_MAIN(TestAugmentWorkspace)
#include "test_augment_workspace.moc"
