#include "core/audio/drum_synth.h"
#include "core/base/random.h"
#include "core/eval/peaks.h"
#include "core/features/extractor.h"
#include "core/labels/class_map.h"
#include "core/review/comparison.h"
#include "core/review/doubts.h"
#include "core/review/oddness.h"
#include "core/review/offset.h"
#include "core/review/similarity.h"
#include "tests/support/testing.h"

using namespace flamlab;

namespace {

struct Song {
    Song(const std::vector<SynthHit>& hits, double seconds) : mcms(computeFeatures(synthesiseDrums(hits, seconds))) {
        for (const SynthHit& hit : hits) {
            labels.push_back({hit.seconds, ClassMap().drumFor(voiceName(hit.voice))});
        }
    }

    Features mcms;
    Onsets labels;
};

/// Kick and snare in turn on the beats, and hi-hats on the eighths, exactly alike in every bar.
std::vector<SynthHit> machineLoop(int beats) {
    std::vector<SynthHit> hits;
    for (int beat = 0; beat < beats; ++beat) {
        const double seconds = 1.5 + 0.4 * beat;
        hits.push_back({seconds, beat % 2 == 0 ? SynthVoice::Kick : SynthVoice::Snare, 0.6F});
        hits.push_back({seconds, SynthVoice::ClosedHat, 0.4F});
        hits.push_back({seconds + 0.2, SynthVoice::ClosedHat, 0.4F});
    }
    return hits;
}

Onsets moved(Onsets onsets, double shiftSeconds, double drift = 0) {
    for (Onset& onset : onsets) {
        onset.seconds += shiftSeconds + drift * onset.seconds;
    }
    std::erase_if(onsets, [](const Onset& onset) { return onset.seconds < 0; });
    return onsets;
}

} // namespace

class TestReview : public QObject {
    Q_OBJECT

    const Song m_groove{composeGroove(40, 3), 40};
    const Song m_loop{machineLoop(64), 29};

private slots:
    void findsShiftsOfAGrooveAndOfALoop() {
        for (const Song* song : {&m_groove, &m_loop}) {
            for (const double shift : {0.0, 0.026, -0.047, 0.3, -0.403, 0.8, -0.98}) {
                const OffsetEstimate estimate = estimateOffset(song->mcms, {}, moved(song->labels, shift));
                QVERIFY(estimate.found);
                VERIFY_NEAR(estimate.offsetSeconds, shift, 0.004);
                QCOMPARE(estimate.drift, 0.0);
                QCOMPARE(estimate.isWorthFixing(), shift != 0);
            }
        }
    }

    void prefersNoShiftWhereALoopFitsEverywhere() {
        const Onsets middle = onsetsWithin(m_loop.labels, {{8, 20}});
        VERIFY_NEAR(estimateOffset(m_loop.mcms, {}, middle).offsetSeconds, 0, 0.004);
    }

    void labelsOfOneDrumAreNotDrawnToLouderHits() {
        for (const QString& drum : ClassMap().scoredDrums()) {
            Onsets labels = m_groove.labels;
            std::erase_if(labels, [&](const Onset& onset) { return onset.drum != drum; });
            VERIFY_NEAR(estimateOffset(m_groove.mcms, {}, labels).offsetSeconds, 0, 0.004);
        }
    }

    void eightIrregularClicksWithLateLabelsAreFixed() {
        std::vector<SynthHit> hits;
        for (const double seconds : {0.5, 0.93, 1.7, 2.04, 3.11, 3.6, 4.87, 5.2}) {
            hits.push_back({seconds, SynthVoice::Snare});
        }
        const Song song(hits, 6);
        const Onsets late = moved(song.labels, 0.3);
        const OffsetEstimate estimate = estimateOffset(song.mcms, {}, late);
        VERIFY_NEAR(estimate.offsetSeconds, 0.3, 0.004);
        VERIFY_CONTAINS(estimate.description(), "ms late");
        VERIFY_NEAR(withoutOffset(late, estimate)[3].seconds, 2.04, 0.004);
    }

    void findsDrift() {
        const Onsets drifting = moved(m_groove.labels, 0.12, 0.002);
        const OffsetEstimate estimate = estimateOffset(m_groove.mcms, {}, drifting);
        VERIFY_NEAR(estimate.drift, 0.002, 0.0001);
        const Onsets fixed = withoutOffset(drifting, estimate);
        VERIFY_NEAR(fixed.front().seconds, m_groove.labels.front().seconds, 0.005);
        VERIFY_NEAR(fixed.back().seconds, m_groove.labels.back().seconds, 0.005);
    }

    void claimsNoOffsetWithoutEvidence() {
        Random random(4);
        Onsets scattered = m_groove.labels;
        for (Onset& onset : scattered) {
            onset.seconds = random.uniform(0, 40);
        }
        sortByTime(scattered);
        QVERIFY(!estimateOffset(m_groove.mcms, {}, scattered).found);
        QVERIFY(!estimateOffset(Song({}, 10).mcms, {}, m_groove.labels).found);
        QVERIFY(!estimateOffset({}, {}, m_groove.labels).found);
        QVERIFY(!estimateOffset(m_groove.mcms, {}, {}).found);
    }

    void eachKindOfFaultLeadsTheQueueWithItsFix() {
        // Beat b is at 1.5 + 0.4 b seconds, and its kick or snare is onset 3 b.
        Onsets labels = m_loop.labels;
        labels[3 * 10].drum = "SD";
        labels[3 * 21].seconds += 0.06;
        labels.erase(labels.begin() + 3 * 33);
        labels.push_back({20.0, "KD"});
        sortByTime(labels);
        std::vector<Doubt> doubts = findDoubts(m_loop.mcms, {}, labels);
        QVERIFY(doubts.size() >= 4);
        doubts.resize(4);
        std::ranges::sort(doubts, {}, &Doubt::seconds);
        QCOMPARE(doubts[0].proposal(), "Change Snare to Kick");
        VERIFY_NEAR(labels[*doubts[0].onsetIndex].seconds, 5.5, 1e-9);
        QCOMPARE(doubts[1].fix, Fix::Move);
        VERIFY_NEAR(doubts[1].proposedSeconds, 9.9, 0.008);
        QCOMPARE(doubts[2].proposal(), "Add Snare");
        VERIFY_NEAR(doubts[2].seconds, 14.7, 0.008);
        QCOMPARE(doubts[3].proposal(), "Delete Kick");
        QCOMPARE(doubts[3].seconds, 20.0);

        const ReviewOptions settled{Decisions({{0, 12}}, {{14.7, "SD"}})};
        const std::vector<Doubt> left = findDoubts(m_loop.mcms, {}, labels, settled);
        QCOMPARE(left.front().seconds, 20.0);
        QCOMPARE(std::ranges::count_if(left, [](const Doubt& doubt) { return doubt.strength > 0.5; }), 1);
    }

    void rightLabelsRaiseNoStrongDoubtAndADuplicateDoes() {
        Onsets labels = m_loop.labels;
        labels.insert(labels.begin() + 30, labels[30]);
        const std::vector<Doubt> doubts = findDoubts(m_loop.mcms, {}, labels);
        QCOMPARE(doubts.front().source, DoubtSource::Duplicate);
        QVERIFY(doubts.size() == 1 || doubts[1].strength < 0.5);
    }

    void theNetworkFindsADrumThatTheLabelsLack() {
        DrumActivation crash{"CY", 0.5F, std::vector<float>(m_loop.mcms.frames())};
        crash.probability[550] = 0.99F;
        const std::vector<Doubt> doubts = findDoubts(m_loop.mcms, {crash}, m_loop.labels);
        QCOMPARE(doubts.front().proposal(), "Add Cymbals");
        QCOMPARE(doubts.front().source, DoubtSource::Network);
        VERIFY_NEAR(doubts.front().seconds, 5.5, 1e-6);
    }

    void aNetworksOwnMissIsFoundFromItsOtherHits() {
        Activations activations;
        for (const QString& drum : paperDrums()) {
            activations.push_back({drum, 0.5F, std::vector<float>(m_loop.mcms.frames())});
            for (const double seconds : timesOf(m_loop.labels, drum)) {
                activations.back().probability[std::lround(seconds * framesPerSecond)] = 0.9F;
            }
        }
        activations[1].probability[1470] = 0;
        const std::vector<Doubt> doubts = findDoubts(m_loop.mcms, activations, pickOnsets(activations));
        QCOMPARE(doubts.front().proposal(), "Add Snare");
        VERIFY_NEAR(doubts.front().seconds, 14.7, 0.008);
    }

    void emptyAndStrayInputsGiveFiniteResults() {
        QVERIFY(findDoubts({}, {}, {}).empty());
        const Onsets stray{{0, "KD"}, {5000, "SD"}};
        for (const Features& mcms : {Features(), Song({}, 1).mcms}) {
            for (const Doubt& doubt : findDoubts(mcms, {}, stray)) {
                QVERIFY(doubt.strength >= 0 && doubt.strength <= 1);
            }
            QCOMPARE(hitOddness(mcms, stray), (std::vector<float>{0, 0}));
        }
    }

    void aStoppedReviewThrows() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, findDoubts(m_loop.mcms, {}, m_loop.labels, {}, {source.get_token(), {}}));
    }

    void aMislabelledHitIsTheOddest() {
        Onsets labels = m_loop.labels;
        labels[30].drum = "SD";
        const std::vector<float> oddness = hitOddness(m_loop.mcms, labels);
        QCOMPARE(std::ranges::max_element(oddness) - oddness.begin(), 30);
    }

    void leavingOneOutMatchesTheClosedFormForEqualItems() {
        // With a kernel of all ones, the prediction is the others' sum over their count plus the noise.
        Similarity similarity(3);
        similarity.add({{1}, {1}, {1}}, 1, 1);
        const std::vector<float> predicted = similarity.predictEachFromOthers({{1, 2, 6}}, 0.5F)[0];
        VERIFY_NEAR(predicted[0], 8 / 2.5, 1e-4);
        VERIFY_NEAR(predicted[2], 3 / 2.5, 1e-4);
    }

    void comparesTwoAnnotators() {
        const Onsets first{{1, "KD"}, {2, "SD"}, {3, "HH"}, {4, "KD"}};
        const Onsets second{{1.01, "KD"}, {2, "TT"}, {3.07, "HH"}, {5, "KD"}};
        const Comparison comparison = compareAnnotators(first, second);
        QCOMPARE(comparison.agreement.of("KD"), (Counts{1, 2, 2}));
        VERIFY_NEAR(comparison.offsetSeconds, 0.01, 1e-9);
        std::vector<Difference::Kind> kinds;
        std::ranges::transform(comparison.differences, std::back_inserter(kinds), &Difference::kind);
        using enum Difference::Kind;
        QCOMPARE(kinds, (std::vector{OtherDrum, OtherTime, OnlyInFirst, OnlyInSecond}));
    }
};

QTEST_GUILESS_MAIN(TestReview)
#include "test_review.moc"
