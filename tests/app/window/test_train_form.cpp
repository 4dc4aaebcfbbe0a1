#include "core/learn/network.h"
#include "models/train/curves.h"
#include "models/train/training_plan.h"
#include "tests/app/window/window_fixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QToolButton>
#include <QtTest/qtest_widgets.h>

using namespace flamlab;
using testing::WindowFixture;

namespace {

struct TrainBench {
    TrainBench() { fixture.show(WorkspaceId::Train); }

    template <typename Type>
    [[nodiscard]] Type& field(const char* name) const {
        return *fixture.window().findChildren<Type*>(name).at(0);
    }

    void toggleGroup(const QString& title) const {
        const QList<QToolButton*> buttons = fixture.window().findChildren<QToolButton*>();
        QTest::keyClick(buttons.at(std::ranges::find(buttons, title, &QToolButton::text) - buttons.begin()),
                        Qt::Key_Space);
    }

    WindowFixture fixture;
    TrainingPlan& plan = fixture.session().shared<TrainingPlan>();
};

} // namespace

class TestTrainForm : public QObject {
    Q_OBJECT

private slots:
    void aComparisonDiffersInTheTransformationsAlone() {
        const TrainBench bench;
        const Augmentation ranges{{.transposeCents = {200}}};
        bench.plan.setRecipe({.augmentation = ranges});
        const std::vector<TrainingRequest> runs = bench.plan.requests({});
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0].recipe.augmentation, ranges);
        QVERIFY(!runs[1].recipe.isAugmented());
        QCOMPARE(runs[1].recipe.with({{"augmentation", ranges.toJson()}}), runs[0].recipe);
        for (const char* key : {"levelRangeDb", "equaliserRangeDb", "tuningRangeCents", "overlayShare", "roomShare"}) {
            QCOMPARE(runs[1].recipe.methodSettings.value(key), 0);
        }
        const auto& tuning = bench.field<QDoubleSpinBox>("settings.tuningRangeCents");
        QCOMPARE(tuning.text(), "0 cents");
        QVERIFY(!tuning.isEnabled());

        bench.field<QCheckBox>("baseline").click();
        QCOMPARE(tuning.text(), "500 cents");
        QVERIFY(tuning.isEnabled());
        QCOMPARE(bench.plan.requests({}).at(0).recipe, Recipe{.augmentation = ranges});
    }

    void startingFromTheBundledModelTakesItsWeights() {
        const TrainBench bench;
        auto& start = bench.field<QComboBox>("start");
        QTest::keyClick(&start, Qt::Key_Down);
        QCOMPARE(start.currentText(), "The bundled model");
        const Recipe recipe = bench.plan.requests({}).at(0).recipe;
        QCOMPARE(recipe.startingModelPath(), Network::bundledPath());
        QCOMPARE(recipe.method->name, Network::load().info().method);
        QTest::keyClick(&start, Qt::Key_Up);
        QCOMPARE(bench.plan.recipe().startFrom, "");
    }

    void settingsLieInFoldedGroupsUnderPlainNames() {
        const TrainBench bench;
        bench.plan.setRecipe(Recipe::load("pvt"));
        auto& loss = bench.field<QComboBox>("settings.loss");
        QVERIFY(!loss.isVisible());
        bench.toggleGroup("Training step");
        QTRY_VERIFY(loss.isVisible());
        QCOMPARE(loss.currentText(), "Weighted differences (WMD)");
        QTest::keyClick(&loss, Qt::Key_End);
        QCOMPARE(bench.plan.recipe().methodSettings.value("loss"), "ce");

        auto& vocals = bench.field<QCheckBox>("V");
        QCOMPARE(vocals.text(), "Vocals");
        vocals.click();
        QCOMPARE(bench.plan.recipe().methodSettings.value("unobserved"), "TCN");

        bench.plan.setRecipe({});
        QTRY_VERIFY(bench.field<QWidget>("settings.rate").isVisible());
        QVERIFY(!bench.field<QWidget>("settings.topology").isVisible());
    }

    void lossesOfDifferentScalesHaveAPlotEach() {
        const Figure figure = curvesFigure({{.step = 10, .trainingLoss = 12, .validationLoss = 0.02}});
        for (const auto [panel, loss] : std::views::zip(figure.panels, std::array{12.0, 0.02})) {
            QCOMPARE(panel.series.size(), 1U);
            QCOMPARE(panel.series[0].data.at(0).y, loss);
        }
    }
};

QTEST_MAIN(TestTrainForm)
#include "test_train_form.moc"
