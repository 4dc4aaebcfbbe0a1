#include "core/base/random.h"
#include "core/eval/statistics.h"
#include "core/eval/thresholds.h"
#include "tests/support/testing.h"

#include <QJsonObject>

using namespace flamlab;

namespace {

using Times = std::vector<double>;

Times peakTimes(const std::vector<float>& probability, float threshold = 0.5F, const PeakOptions& options = {}) {
    Times times;
    std::ranges::transform(findPeaks({"KD", 0, probability}, threshold, options), std::back_inserter(times),
                           &Peak::seconds);
    return times;
}

/// The size of a maximum matching by augmenting paths, which assumes nothing about order.
std::size_t exhaustiveMatches(const Times& reference, const Times& estimate) {
    std::vector<int> partners(estimate.size(), -1);
    std::vector<bool> tried;
    const std::function<bool(int)> place = [&](int hit) {
        for (std::size_t other = 0; other < estimate.size(); ++other) {
            if (!tried[other] && std::abs(estimate[other] - reference[hit]) <= 0.05) {
                tried[other] = true;
                if (partners[other] < 0 || place(partners[other])) {
                    partners[other] = hit;
                    return true;
                }
            }
        }
        return false;
    };
    std::size_t count = 0;
    for (int hit = 0; hit < std::ssize(reference); ++hit) {
        tried.assign(estimate.size(), false);
        count += place(hit) ? 1 : 0;
    }
    return count;
}

} // namespace

class TestEval : public QObject {
    Q_OBJECT

private slots:
    void findsPeaksInTheFirstAndLastFrame() {
        QCOMPARE(peakTimes({0.9F, 0.2F, 0, 0, 0.1F, 0.8F}), (Times{0, 0.05}));
        QCOMPARE(peakTimes({1}), Times{0});
        QVERIFY(peakTimes({}).empty());
        QVERIFY(peakTimes({0, 0, 0}, 0).empty());
    }

    void aFlatTopIsOnePeakAtItsMiddle() {
        QCOMPARE(peakTimes({0, 1, 1, 1, 0}), Times{0.02});
        QCOMPARE(peakTimes({0, 1, 1, 0}), Times{0.015});
        QCOMPARE(peakTimes({0, 0.6F, 0.6F, 0.9F, 0}), Times{0.03});
        QCOMPARE(peakTimes(std::vector<float>(1'000'001, 1)), Times{5000});
    }

    void closePeaksYieldToTheHigherOne() {
        QCOMPARE(peakTimes({0.7F, 0, 0.9F, 0, 0, 0.6F}), (Times{0.02, 0.05}));
        QCOMPARE(peakTimes({0.7F, 0, 0.7F}), Times{0});
    }

    void onsetsUseEachDrumsThresholdAndOffsets() {
        const Onsets onsets = pickOnsets(
            {{"KD", 0.3F, {0, 0, 0, 0.4F}, {0, 0, 0, 0.004F}}, {"SD", 0.5F, {0.6F, 0, 0, 0.4F}, {-0.003F, 0, 0, 0}}});
        QCOMPARE(onsets.size(), 2U);
        QCOMPARE(onsets[0], (Onset{0, "SD", {}, 0, Provenance::Predicted}));
        VERIFY_NEAR(onsets[1].seconds, 0.034, 1e-7);
    }

    void matchingIsMaximalOnRandomTimes() {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const auto draw = [&] {
                Times times(random.index(12));
                std::ranges::generate(times, [&] { return random.uniform(0, 0.6); });
                std::ranges::sort(times);
                return times;
            };
            const Times reference = draw();
            const Times estimate = draw();
            const Matching matching = matchTimes(reference, estimate);
            QCOMPARE(matching.pairs.size(), exhaustiveMatches(reference, estimate));
            QCOMPARE(matching.pairs.size() + matching.misses.size(), reference.size());
            QCOMPARE(matching.pairs.size() + matching.falseHits.size(), estimate.size());
            for (const MatchedPair& pair : matching.pairs) {
                VERIFY_NEAR(estimate[pair.estimate], reference[pair.reference], 0.05);
            }
        }
    }

    void theCloserOfTwoEstimatesIsTheMatch() {
        QCOMPARE(matchTimes(Times{1}, Times{0.96, 1.001}).falseHits, std::vector<std::size_t>{0});
        QCOMPARE(matchTimes(Times{0}, Times{0.05}).pairs.size(), 1U);
        QCOMPARE(matchTimes(Times{0}, Times{0.050001}).pairs.size(), 0U);
    }

    void scoresPoolAndExplainThemselves() {
        const Onsets reference{{0, "KD"}, {1, "KD"}, {2, "SD"}, {3, "HH"}};
        const Onsets estimate{{0.01, "KD"}, {2, "HH"}, {3, "HH"}, {4, "HH"}, {5, "OT"}};
        Scores scores = scoreOnsets(reference, estimate, {"KD", "SD", "HH", "TT"});
        QCOMPARE(scores.of("KD").recall(), 0.5);
        QCOMPARE(scores.of("HH").f(), 0.5);
        QCOMPARE(scores.of("TT").f(), 0.0);
        scores += Scores(scores);
        QCOMPARE(scores.pooled(), (Counts{4, 8, 8}));
        QCOMPARE(scoresFromJson(toJson(scores)), scores);

        const std::vector<HitOutcome> outcomes = hitOutcomes(reference, estimate);
        const Confusion expected{{{"KD", "KD"}, 1}, {{"KD", ""}, 1}, {{"SD", "HH"}, 1},
                                 {{"HH", "HH"}, 1}, {{"", "HH"}, 1}, {{"", "OT"}, 1}};
        QCOMPARE(countConfusion(outcomes), expected);
        QCOMPARE(timingErrors(outcomes, "KD"), Times{0.01});
    }

    void theBestThresholdLiesMidwayBetweenFalseAndTruePeaks() {
        const std::vector<PeakTrial> trials{{{{1, 0.9F}, {2, 0.2F}}, {1}}, {{{1, 0.6F}}, {1, 3}}};
        const CurvePoint best = bestThreshold(trials);
        VERIFY_NEAR(best.threshold, 0.4, 0.015);
        QCOMPARE(best.counts, (Counts{2, 3, 2}));
        QCOMPARE(precisionRecallCurve(trials).front().counts, (Counts{2, 3, 3}));
    }

    /// Student's own sleep data, with the figures that R's t.test prints for it.
    void pairedTestAgreesWithTheTextbook() {
        const Times first{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2};
        const Times second{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
        const PairedTest test = *pairedTTest(first, second);
        VERIFY_NEAR(test.t, -4.0621, 1e-4);
        VERIFY_NEAR(test.p, 0.002833, 1e-6);
        VERIFY_NEAR(test.difference.mean + *test.difference.halfWidth, -0.7001144, 1e-6);
    }

    void statisticsSurviveDegenerateSamples() {
        QVERIFY(!pairedTTest(Times{1}, Times{2}));
        QCOMPARE(pairedTTest(Times{1, 2}, Times{1, 2})->p, 1.0);
        QCOMPARE(pairedTTest(Times{2, 3}, Times{1, 2})->p, 0.0);
        QVERIFY(!confidenceInterval(Times{1}).halfWidth);
        QCOMPARE(boxPlot({}).median, 0.0);
    }

    void boxPlotsFollowTukey() {
        const BoxPlot box = boxPlot({100, 1, 2, 3, 4, 5});
        QCOMPARE((Times{box.lowerWhisker, box.lowerQuartile, box.median, box.upperQuartile, box.upperWhisker}),
                 (Times{1, 2.25, 3.5, 4.75, 5}));
        QCOMPARE(box.outliers, Times{100});
    }
};

QTEST_GUILESS_MAIN(TestEval)
#include "test_eval.moc"
