#include "core/base/files.h"
#include "core/base/random.h"
#include "core/methods/cnn/cnn_method.h"
#include "core/methods/pvt/pvt_method.h"
#include "core/train/recipe.h"
#include "tests/support/testing.h"

using namespace flamlab;
using namespace flamlab::testing;

namespace {

/// Any value that the setting allows. Free texts have rules of their own, and stay.
QJsonValue anyValue(const Setting& setting, Random& random) {
    if (setting.defaultValue.isDouble()) {
        const double value = random.uniform(setting.range.minimum, setting.range.maximum);
        return setting.whole ? std::ceil(value) : value;
    }
    if (setting.defaultValue.isBool()) {
        return random.chance(0.5);
    }
    if (setting.choices.isEmpty()) {
        return setting.value;
    }
    const QString choice = random.pick(setting.choices);
    return setting.defaultValue.isArray() ? QJsonValue(QJsonArray{choice}) : QJsonValue(choice);
}

} // namespace

class TestRecipes : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("mine.json");

private slots:
    void aFileGivesOnlyWhatDiffersFromItsBase() {
        QCOMPARE(Recipe::load("paper-cnn"), Recipe());
        writeFile(m_path, QByteArray(R"({"base": "pvt", "validation": {"keep": "last"}, "settings": {"loss": "mi"}})"));
        const Recipe mine = Recipe::load(m_path);
        QCOMPARE(mine.name, "mine");
        QCOMPARE(mine.steps, 4000);
        QCOMPARE(mine.validation.moderateThreshold, 0.15);
        QCOMPARE(mine.validation.keep, ValidationSettings::Keep::Last);
        QCOMPARE(settingsFrom<PvtSettings>(mine.methodSettings).loss, PvtSettings::Loss::Mi);
        QCOMPARE(Recipe().with({{"method", "pvt"}}).methodSettings, Recipe::load("pvt").methodSettings);
        QCOMPARE(Recipe::fromJson({{"method", "bundled"}}, {}).validation.thresholdSlack, 0.0);
    }

    void faultsAreRefusedByName() {
        const std::map<QByteArray, QString> faults{{R"({"settings": {"droput": 0.5}})", "settings.droput"},
                                                   {R"({"settings": {"dropout": 2}})", "from 0 to 0.95"},
                                                   {R"({"settings": {"topology": "C 99x3|4"}})", "C 99x3|4"},
                                                   {R"({"settings.dropout": 0.5})", "settings.dropout"},
                                                   {R"({"method": "rnn"})", "cnn, pvt, bundled"},
                                                   {R"({"base": "pvt", "settings": {"unobserved": "TX"}})", "TCONPWBV"},
                                                   {R"({"steps": 1.5})", "whole number"},
                                                   {R"({"drums": []})", "drums"},
                                                   {R"({"validation": 3})", "validation"},
                                                   {R"({"study": {"conditions": [{"name": "a"}]}})", "conditions"},
                                                   {R"({"base": "mine"})", "paper-cnn"},
                                                   {R"({"version": 2})", "newer"}};
        for (const auto& [json, cause] : faults) {
            writeFile(m_path, json);
            VERIFY_CONTAINS(errorOf([&] { Recipe::load(m_path); }), cause);
        }
    }

    void everySettingKeepsAnyValueInItsRangeAndNoOther() {
        Random random(1);
        for (const QString& name : Recipe::builtInNames()) {
            Recipe recipe = Recipe::load(name);
            QJsonObject changes;
            for (const Setting& setting : recipe.settings()) {
                QVERIFY(!setting.label.isEmpty() && !setting.help.isEmpty() && !setting.group.isEmpty());
                QCOMPARE(setting.choiceTitles.size(), setting.choices.size());
                QVERIFY2(!changes.contains(setting.key), qPrintable(setting.key));
                // The method decides the other keys, and the topology needs its context.
                const bool fixed = setting.key == "method" || setting.key == "settings.contextFrames";
                changes[setting.key] = fixed ? setting.value : anyValue(setting, random);
                const QJsonValue bad = setting.value.isString() && setting.choices.isEmpty()
                                           ? QJsonValue(true)
                                           : QJsonValue(setting.range.maximum + 1);
                VERIFY_CONTAINS(errorOf([&] { std::ignore = recipe.with({{setting.key, bad}}); }), setting.key);
            }
            recipe = recipe.with(changes);
            recipe.save(m_path);
            QCOMPARE(Recipe::load(m_path), recipe);
            for (const Setting& setting : Recipe::load(m_path).settings()) {
                QCOMPARE(setting.value, changes.value(setting.key));
            }
        }
    }

    void assignmentsTakeTheTypeOfTheirSetting() {
        const Recipe cnn = Recipe().withAssignments({"name=808", "drums=KD, SD", "settings.dropout=0.5",
                                                     "halfPrecision=true", R"(augmentation={"attack": [2]})"});
        QCOMPARE(cnn.name, "808");
        QCOMPARE(cnn.drums, (QStringList{"KD", "SD"}));
        QCOMPARE(settingsFrom<CnnSettings>(cnn.methodSettings).dropout, 0.5);
        QVERIFY(cnn.halfPrecision && !cnn.study);
        QCOMPARE(cnn.augmentation.common.attackGains, std::vector{2.0});

        const Recipe pvt = Recipe().withAssignments({"settings.unobserved=", "method=pvt", "study.only=T"});
        QCOMPARE(settingsFrom<PvtSettings>(pvt.methodSettings).unobserved, "");
        QCOMPARE(pvt.study->only, QStringList{"T"});
        VERIFY_CONTAINS(errorOf([] { std::ignore = Recipe().withAssignments({"steps"}); }), "KEY=VALUE");
    }

    void aMethodsOwnAugmentationCanBeTurnedOff() {
        const Recipe cnn = Recipe{.augmentation = {AugmentRanges::paper()}}
                               .withAssignments({"settings.inputNoise=1"})
                               .withoutOwnAugmentation();
        QCOMPARE(cnn.augmentation.common, AugmentRanges::paper());
        for (const char* key :
             {"levelRangeDb", "equaliserRangeDb", "tuningRangeCents", "overlayShare", "roomShare", "inputNoise"}) {
            QCOMPARE(cnn.methodSettings.value(key), 0);
        }
        QCOMPARE(cnn.methodSettings.value("rate"), 0.002);
        const auto pvt = settingsFrom<PvtSettings>(Recipe::load("pvt").withoutOwnAugmentation().methodSettings);
        QVERIFY(!pvt.player && pvt.levelRangeDb == 0);
        const QJsonObject bundled = Recipe::load("bundled").withoutOwnAugmentation().methodSettings;
        QVERIFY(bundled["varies"] == false && bundled["backingShare"] == 0);
    }

    void rangesComeFromTheBaseToo() {
        writeFile(m_path, QByteArray(R"({"format": "flamlab-recipe", "version": 1, "base": "augmentation-study"})"));
        QCOMPARE(Recipe::load(m_path).augmentation.common, AugmentRanges::paper());
    }

    void savingRangesKeepsTheRestOfARecipe() {
        const Augmentation ranges{{.attackGains = {2}}, {}};
        saveAugmentation(m_folder.filePath("paper-cnn.json"), ranges);
        QCOMPARE(Recipe::load(m_folder.filePath("paper-cnn.json")), Recipe{.augmentation = ranges});

        writeFile(m_path, QByteArray(R"({"base": "pvt"})"));
        saveAugmentation(m_path, ranges);
        QCOMPARE(parseJsonObject(readFile(m_path, mebibyte), m_path).value("base"), "pvt");
        QCOMPARE(Recipe::load(m_path).augmentation, ranges);

        const QByteArray foreign = R"({"dependencies": {}})";
        writeFile(m_path, foreign);
        VERIFY_CONTAINS(errorOf([&] { saveAugmentation(m_path, ranges); }), "dependencies");
        QCOMPARE(readFile(m_path, mebibyte), foreign);
    }

    void theManualListsTheSettingsAsDeclared() {
        const QString page = QString::fromUtf8(readFile(QFINDTESTDATA("../../../docs/settings.md"), mebibyte));
        QCOMPARE(runCli({"settings"}).out, page);
        VERIFY_CONTAINS(page, "| `settings.levelRangeDb` | 30 | 0–60 dB |");
    }
};

QTEST_GUILESS_MAIN(TestRecipes)
#include "test_recipes.moc"
