#include "core/audio/audio_writer.h"
#include "core/augment/audit.h"
#include "core/augment/export.h"
#include "core/augment/findings.h"
#include "core/augment/listening.h"
#include "core/augment/transform.h"
#include "core/base/files.h"
#include "core/features/features.h"
#include "tests/core/augment/signals.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

using Values = std::vector<double>;

Augmentation parse(const char* json) {
    return Augmentation::fromJson(QJsonDocument::fromJson(json).object());
}

AudioBuffer hitOverNoise(double seconds, double deviation) {
    AudioBuffer audio = silence(1);
    addNoise(audio, 0.01);
    addBurst(audio, seconds, deviation);
    return audio;
}

} // namespace

/// What helps to choose settings: ranges, findings, the audit and the listening test.
class TestAugmentChoices : public QObject {
    Q_OBJECT

private slots:
    void tableOneGivesThePapersCopies() {
        const AugmentRanges paper = AugmentRanges::paper();
        QCOMPARE(paper.settings(AugmentStrategy::RemixAttacks).size(), 6U);
        QCOMPARE(paper.settings(AugmentStrategy::RemixNoise).size(), 4U);
        QCOMPARE(paper.settings(AugmentStrategy::Transpose).size(), 6U * 7);
        QVERIFY(!paper.settings(AugmentStrategy::TransposeUncompensated).back().timeCompensation);
        QCOMPARE((Augmentation{paper, {{"HH", paper}}}).everySetting().size(), 94U);
        QCOMPARE(parse(R"({"envelope": [100]})").everySetting(),
                 (std::vector<AugmentSettings>{{.envelopeCents = 100}}));
    }

    void drumsInheritAndShareRanges() {
        const Augmentation augmentation = parse(R"({"preset": "paper", "attack": [2, 1, 0.5, 2],
            "drums": {"HH": {"transpose": [100, 700]}, "kd": {"attack": 2}}})");
        QCOMPARE(augmentation.rangesFor("SD").attackGains, (Values{0.5, 2}));
        QCOMPARE(augmentation.rangesFor("HH").attackGains, (Values{0.5, 2}));
        QCOMPARE(augmentation.sharedBy({"KD", "HH"}).attackGains, Values{2});
        QCOMPARE(augmentation.sharedBy({"KD", "HH"}).transposeCents, Values{100});
        QCOMPARE(Augmentation::fromJson(augmentation.toJson()), augmentation);
    }

    void badRangesAreRefusedByName() {
        VERIFY_CONTAINS(errorOf([] { parse(R"({"atack": [2]})"); }), "atack");
        VERIFY_CONTAINS(errorOf([] { parse(R"({"noise": ["2"]})"); }), "noise");
        VERIFY_CONTAINS(errorOf([] { parse(R"({"drums": {"KD": {"envelope": [9000]}}})"); }), "envelope");
        VERIFY_CONTAINS(errorOf([] { parse(R"({"drums": {"KD": 3}})"); }), "KD");
    }

    void findingsTellAttackToneAndNoise() {
        AudioBuffer audio = hitOverNoise(0.5, 0.3);
        const int toneBand = 25;
        addTone(audio, bandEdgesHz(FeatureKind::Mcms)[toneBand + 1], 0.3);
        const Findings findings = findParts(audio);
        const auto frameAt = [&](double seconds) { return static_cast<int>(seconds / findings.frameSeconds); };
        QCOMPARE_GT(findings.share(Solo::Attacks, frameAt(0.512), 70), 0.9);
        QCOMPARE_LT(findings.share(Solo::Attacks, frameAt(0.48), 70), 0.1);
        QCOMPARE_GT(findings.share(Solo::Noise, frameAt(0.3), 78), 0.6);
        QCOMPARE_GT(findings.share(Solo::Sinusoids, frameAt(0.3), toneBand), 0.95);
    }

    void envelopeRestsOnThePartials() {
        AudioBuffer audio = silence(0.3);
        for (int partial = 1; partial <= 40; ++partial) {
            addTone(audio, 200 * partial, 0.01);
        }
        const EnvelopeView view = envelopeAt(audio, 0.15);
        for (const double hz : {1000, 1100, 4300}) {
            VERIFY_NEAR(view.envelopeDb[std::ranges::lower_bound(view.hz, hz) - view.hz.begin()], -40, 3);
        }
    }

    void matchingGainUndoesAChangeOfLevel() {
        AudioBuffer quiet = silence(0.5);
        AudioBuffer loud = quiet;
        addNoise(quiet, 0.1);
        addNoise(loud, 0.4);
        VERIFY_NEAR(matchingGain(quiet, loud), 0.25, 1e-3);
        VERIFY_NEAR(matchingGain(silence(0.1), silence(0.1)), 1, 1e-3);
    }

    void auditMeasuresAndFlags() {
        const AudioBuffer original = hitOverNoise(0.5, 0.2);
        const auto audit = [&](const AudioBuffer& transformed, const AugmentSettings& settings = {}) {
            return auditHits(original, transformed, {{0.5, "SD"}}, settings).at(0);
        };
        const AuditedHit louder = audit(hitOverNoise(0.503, 0.4));
        VERIFY_NEAR(louder.shiftSeconds, 0.003, 0.0006);
        VERIFY_NEAR(louder.levelChangeDb, 6, 1);
        QCOMPARE(louder.verdict, Verdict::Holds);
        QCOMPARE(audit(hitOverNoise(0.485, 0.2)).verdict, Verdict::Moved);
        QCOMPARE(audit(hitOverNoise(0.5, 0.001)).verdict, Verdict::Faded);

        const AugmentSettings tape{.transposeCents = 300, .timeCompensation = false};
        VERIFY_NEAR(audit(augmentAudio(original, tape), tape).shiftSeconds, 0, 0.0006);
    }

    void listeningFindsEachDrumsWidestRange() {
        // This listener knows a kick within ±500 cents, and finds a hi-hat natural only from -100 to 200.
        const Onsets onsets{{0.5, "HH"}, {0.5, "KD"}, {1, "HH"}, {1.3, "HH"}};
        const int transpose = 2;
        ListeningTest test;
        Random random(5);
        while (const auto trial = test.nextTrial(onsets, {"KD", "SD", "HH"}, transpose, random)) {
            const bool kick = trial->drum == "KD";
            QCOMPARE(trial->companions, kick ? QStringList{"HH"} : QStringList{});
            test.add({*trial, kick && std::abs(trial->value) > 500 ? "TT" : trial->drum,
                      kick || (trial->value >= -100 && trial->value <= 200)});
            QCOMPARE_LE(test.answers().size(), 2U * 2 * 11);
        }
        QVERIFY(!std::ranges::is_sorted(test.answers(), {}, [](const Answer& answer) { return answer.trial.value; }));

        const QTemporaryDir folder;
        test.save(folder.filePath("answers.json"));
        const ListeningTest loaded = ListeningTest::load(folder.filePath("answers.json"));
        QCOMPARE(loaded.toCsv(), test.toCsv());
        QCOMPARE(test.toCsv().count('\n'), qsizetype(test.answers().size() + 1));

        const Augmentation augmentation = loaded.applied({AugmentRanges::paper()}, transpose);
        QCOMPARE(augmentation.rangesFor("KD").transposeCents, (Values{-500, -300, -200, -100, 100, 200, 300, 500}));
        QCOMPARE(augmentation.rangesFor("HH").transposeCents, (Values{-100, 100, 200}));
        QCOMPARE(augmentation.rangesFor("SD"), AugmentRanges::paper());
    }

    void exportReplacesOnlyTheLabelsOfItsOwnOutput() {
        const QTemporaryDir folder;
        const auto refusal = [&](const QString& name, double seconds) {
            return errorOf([&] {
                exportAugmented({folder.filePath("in.wav"), folder.filePath(name), {}, Onsets{{seconds, "KD"}}});
            });
        };
        for (const char* name : {"in.wav", "other.wav"}) {
            writeAudio(folder.filePath(name), silence(0.1));
        }
        for (const char* name : {"in.csv", "other.txt", "alone.txt", "document.flam.json"}) {
            writeFile(folder.filePath(name), QByteArray("1 snare"));
        }
        for (const char* name : {"in.flac", "other.flac", "alone.wav", "document.wav"}) {
            const bool hasForeignText = QFile::exists(folder.filePath(QFileInfo(name).baseName() + ".txt"));
            VERIFY_CONTAINS(refusal(name, 0), hasForeignText ? "--replace" : "another name");
            QVERIFY(!QFile::exists(folder.filePath(name)));
        }
        QCOMPARE(readFile(folder.filePath("other.txt"), 100), "1 snare");
        QCOMPARE(refusal("out.wav", 0), "");
        QCOMPARE(refusal("out.wav", 0.05), "");
        QCOMPARE(refusal("out.flac", 0.05), "");
        QCOMPARE(readFile(folder.filePath("out.txt"), 100), "0.050000\tKD\n");
    }

    void anUnfinishedTestLeavesRangesAlone() {
        const int transpose = 2;
        ListeningTest test;
        const auto answerTwice = [&](const QString& drum, const Values& values, bool natural) {
            for (const double value : values) {
                test.add({{.drum = drum, .list = transpose, .value = value}, drum, natural});
                test.add({{.drum = drum, .list = transpose, .value = value}, drum, natural});
            }
        };
        answerTwice("KD", {0, -100}, true);
        answerTwice("SD", {300, -500}, true);
        answerTwice("HH", {0, -100, 100}, false); // Not even the unchanged sound passed.
        const Augmentation kept{{.transposeCents = {-200, -100, 100, 200, 300}}};
        QCOMPARE(test.applied(kept, transpose), kept);

        answerTwice("KD", {-200, 100}, false);
        const Augmentation decided = test.applied(kept, transpose);
        QCOMPARE(decided.rangesFor("KD").transposeCents, Values{-100});
        QCOMPARE(decided.rangesFor("SD"), kept.common);
    }

    void oneSlipDoesNotSettleAValue() {
        ListeningTest test;
        const Trial trial{.drum = "SD", .list = 0, .value = 1.5};
        test.add({trial, "SD", true});
        test.add({trial, "KD", true});
        QVERIFY(test.proposal("SD", 0).empty());
        test.add({trial, "SD", true});
        QCOMPARE(test.proposal("SD", 0), Values{1.5});
    }
};

QTEST_GUILESS_MAIN(TestAugmentChoices)
#include "test_augment_choices.moc"
