#include "core/audio/drum_synth.h"
#include "core/base/random.h"
#include "core/study/explanation.h"
#include "core/study/report.h"
#include "models/results/outcome_list.h"
#include "models/results/score_views.h"
#include "models/results/study_views.h"
#include "tests/support/testing.h"

#include <QAbstractItemModelTester>
#include <QRegularExpression>

using namespace flamlab;

namespace {

struct Spike {
    double seconds;
    float height;
};

DrumActivation activationWith(const QString& drum, const std::vector<Spike>& spikes) {
    DrumActivation activation{drum, 0.5F, std::vector<float>(600)};
    for (const Spike& spike : spikes) {
        activation.probability[std::lround(spike.seconds * framesPerSecond)] = spike.height;
    }
    return activation;
}

JudgementPtr judgementOf(const Onsets& labels, const Activations& activations, const Thresholds& thresholds = {},
                         const std::vector<TimeSpan>& spans = {{0, 6}}) {
    Assessment assessment{{"KD", "SD"}, {hearTrack({"song", {}, labels, spans}, activations, {})}};
    assessment.traceCurves();
    return std::make_shared<const Judgement>(judge(std::make_shared<const Assessment>(assessment), thresholds));
}

/// Of two kicks one is found 20 ms late, and one taken for a snare. Of two snares one is too weak. One is invented.
JudgementPtr workedExample(const Thresholds& thresholds = {}, const std::vector<TimeSpan>& spans = {{0, 6}}) {
    return judgementOf(
        {{1, "KD"}, {2, "SD"}, {3, "KD"}, {4, "SD"}},
        {activationWith("KD", {{1.02, 0.9F}}), activationWith("SD", {{2, 0.8F}, {3, 0.7F}, {4, 0.3F}, {5, 0.6F}})},
        thresholds, spans);
}

std::vector<double> timesBehind(const JudgementPair& judgements, const HitQuery& query) {
    std::vector<double> times;
    for (const HitIndex hit : findHits(judgements, query)) {
        times.push_back(judgements[query.side]->tracks[hit.track].outcomes[hit.outcome].seconds);
    }
    return times;
}

QStringList textsOf(const std::vector<Cell>& row) {
    QStringList texts;
    std::ranges::transform(row, std::back_inserter(texts), &Cell::shown);
    return texts;
}

} // namespace

class TestResults : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void scoresMatchAWorkedExample() {
        const JudgementPair judgements{workedExample()};
        const Sheet sheet = scoreSheet(judgements);
        QCOMPARE(textsOf(sheet.rows[0]), (QStringList{"Kick", "1", "1", "0", "1.000", "0.500", "0.667"}));
        QCOMPARE(textsOf(sheet.rows[1]), (QStringList{"Snare", "1", "1", "2", "0.333", "0.500", "0.400"}));
        QCOMPARE(textsOf(sheet.rows[2]), (QStringList{"All drums", "2", "2", "2", "0.500", "0.500", "0.500"}));
        QCOMPARE(timesBehind(judgements, *sheet.rows[1][2].query), std::vector{4.0});
        QCOMPARE(timesBehind(judgements, *sheet.rows[1][3].query), (std::vector{3.0, 5.0}));

        VERIFY_CONTAINS(sheet.csv(), "drum,found,missed,invented,precision,recall,f");
        VERIFY_CONTAINS(sheet.csv(), "KD,1,1,0,1.000000,0.500000,0.666667");
        VERIFY_CONTAINS(timingFigure(judgements).sheet().csv(), "KD,A,,error_ms,20.000000,hits,1.000000");

        const Sheet confusion = confusionSheet(judgements);
        QCOMPARE(textsOf(confusion.rows[0]), (QStringList{"Kick", "1", "1", "0"}));
        QCOMPARE(textsOf(confusion.rows[2]), (QStringList{"No label", "0", "1", ""}));
        const Datum late = timingFigure(judgements).panels[0].series[0].data.at(0);
        QCOMPARE(late.x, 20.0);
        QCOMPARE(timesBehind(judgements, *late.query), std::vector{1.0});
    }

    void onlyCheckedSpansAreScored() { QCOMPARE(workedExample({}, {{1.5, 2.5}})->pooled.pooled(), (Counts{1, 1, 1})); }

    void aSongWithoutLabelsListsWhatWasHeard() {
        const JudgementPair judgements{workedExample({}, {})};
        QCOMPARE(textsOf(scoreSheet(judgements).rows[1]), (QStringList{"Snare", "3"}));
        OutcomeList list;
        const QAbstractItemModelTester tester(&list);
        list.setHits(judgements, {HitKind::Heard, "KD"});
        QCOMPARE(list.index(0, OutcomeList::OutcomeColumn).data(), "heard");
        VERIFY_CONTAINS(list.csv(), "song,1.020000,,KD,");
    }

    void twoModelsShowWhereTheyDiffer() {
        const JudgementPair judgements{workedExample(), workedExample({{"SD", 0.25F}})};
        QCOMPARE(timesBehind(judgements, {HitKind::OwnErrors}), std::vector{4.0});
        QVERIFY(timesBehind(judgements, {HitKind::OwnErrors, {}, 1}).empty());
        VERIFY_NEAR(*scoreSheet(judgements).rows[1].back().number, 0.4 - 2.0 / 3, 1e-9);
    }

    void everyCountOpensThatManyHits() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Onsets labels;
            Activations activations;
            for (const QString drum : {"KD", "SD"}) {
                std::vector<Spike> spikes;
                for (int hit = 0; hit < 25; ++hit) {
                    labels.push_back({random.uniform(0, 5.9), drum});
                    spikes.push_back({random.uniform(0, 5.9), static_cast<float>(random.uniform())});
                }
                activations.push_back(activationWith(drum, spikes));
            }
            sortByTime(labels);
            const JudgementPair judgements{judgementOf(labels, activations),
                                           judgementOf(labels, activations, {{"KD", 0.2F}})};
            for (const Sheet& sheet : {scoreSheet(judgements), confusionSheet(judgements)}) {
                for (const std::vector<Cell>& row : sheet.rows) {
                    QCOMPARE(std::ssize(row), sheet.header.size());
                    for (const Cell& cell : row) {
                        if (cell.number && cell.decimals == 0 && cell.query) {
                            QCOMPARE(static_cast<double>(findHits(judgements, *cell.query).size()), *cell.number);
                        }
                    }
                }
            }
            QCOMPARE(judgements[1]->pooled.of("KD"), judgements[0]->assessment->curves.at("KD")[19].counts);
        }
    }

    void exportsKeepTextAsTextAndNumbersPlain() {
        const Sheet sheet{{"Name", "F\nA"}, {{{.text = "=cmd & <b>50%", .key = "=cmd & <b>50%"}, {{}, 0.5, 3}}}};
        QLocale::setDefault(QLocale::German);
        const QString shown = sheet.rows[0][1].shown();
        const QString files = QString::fromUtf8(sheet.csv()) + sheet.latex() + sheet.html();
        QLocale::setDefault(QLocale::c());
        QCOMPARE(shown, "0,500");
        VERIFY_CONTAINS(files, "'=cmd & <b>50%,0.500000");
        VERIFY_CONTAINS(files, R"(=cmd \& $<$b$>$50\% & 0.500 \\)");
        VERIFY_CONTAINS(files, "&lt;b&gt;");
    }

    void aStudyStandsBesideThePaper() {
        ReportCell cell{.recall = {0.9}, .precision = {0.7}, .f = {0.8, 0.02}, .foldF = {0.78, 0.82}};
        cell.folds = QStringList{"one", "two"};
        cell.published = {0.874, 0.738, 0.802};
        const ReportTable table{
            "databases", {}, {"KD"}, "original", {{"original", {{}}, 2, {cell, cell}}, {"all", {}, 2, {{}, {}}}}};
        const Sheet sheet = studySheet(table);
        QCOMPARE(textsOf(sheet.rows[0]),
                 (QStringList{"original", "1/2", "90.0", "70.0", "80.0 ±2.0", "80.2", "80.0 ±2.0"}));
        QCOMPARE(textsOf(sheet.rows[1]), (QStringList{"all", "0/2", "–", "–", "–", "", "–"}));
        QCOMPARE(foldsFigure(table, "KD").panels[0].series.at(0).data.at(1).query->fold, "two");
    }

    void reasonsFollowTheSound_data() {
        QTest::addColumn<double>("seconds");
        QTest::addColumn<int>("outcome");
        QTest::addColumn<QString>("expected");
        const auto missed = static_cast<int>(Outcome::Missed);
        const auto invented = static_cast<int>(Outcome::FalseHit);
        QTest::newRow("a twentieth of the amplitude") << 1.5 << missed << "2[5-7] dB quieter";
        QTest::newRow("nearly") << 1.5 << missed
                                << "nearly heard it: the activation reached 0.30, under the threshold of 0.50";
        QTest::newRow("with a kick") << 2.5 << missed << "together with Kick";
        QTest::newRow("label in silence") << 5.5 << missed << "nothing new starts";
        QTest::newRow("label early") << 3.42 << missed << "heard this drum 80 ms away";
        QTest::newRow("its other side") << 3.5 << invented << "labelled 80 ms away";
        QTest::newRow("on a tom") << 4.2 << invented << "labels have Toms here";
        QTest::newRow("unlabelled stroke") << 4.8 << invented << "a sound does start here";
    }

    void reasonsFollowTheSound() {
        QFETCH(double, seconds);
        QFETCH(int, outcome);
        QFETCH(QString, expected);
        using enum SynthVoice;
        const std::vector<SynthHit> played{{0.5, Snare}, {1.5, Snare, 0.05F}, {2.5, Snare}, {2.5, Kick},
                                           {3.5, Snare}, {4.2, HighTom},      {4.8, Snare}};
        const Onsets labels{{0.5, "SD"}, {1.5, "SD"}, {2.5, "SD"}, {2.5, "KD"}, {3.42, "SD"}, {4.2, "TT"}, {5.5, "SD"}};
        const Activations heard{
            activationWith("SD", {{0.5, 0.9F}, {1.5, 0.3F}, {3.5, 0.9F}, {4.2, 0.6F}, {4.8, 0.9F}})};
        const Question question{
            .seconds = seconds, .drum = "SD", .outcome = static_cast<Outcome>(outcome), .labels = labels};
        const Features features = computeFeatures(synthesiseDrums(played, 6));
        VERIFY_CONTAINS(reasonAbout(question, features, heard).reasons.join(' '), QRegularExpression(expected));
        VERIFY_CONTAINS(testing::errorOf([&] { reasonAbout({1, "CY"}, features, heard); }), "has not learnt");
    }

    void aTomHeardAsASnareIsAConfusionThoughTheNetworkKnowsNoToms() {
        const JudgementPair judgements{
            judgementOf({{1, "TT"}}, {activationWith("KD", {}), activationWith("SD", {{1.01, 0.9F}, {3, 0.9F}})})};
        const Sheet sheet = confusionSheet(judgements);
        QCOMPARE(textsOf(sheet.rows[2]), (QStringList{"Toms", "0", "1", ""}));
        QCOMPARE(timesBehind(judgements, *sheet.rows[2][2].query), std::vector{1.01});
        QCOMPARE(timesBehind(judgements, *sheet.rows[3][2].query), std::vector{3.0});
    }
};

QTEST_GUILESS_MAIN(TestResults)
#include "test_results.moc"
