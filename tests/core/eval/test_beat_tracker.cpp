#include "core/base/random.h"
#include "core/eval/beat_tracker.h"
#include "core/eval/part_scores.h"
#include "core/eval/statistics.h"
#include "tests/support/testing.h"

#include <QJsonObject>
#include <ranges>

using namespace flamlab;

namespace {

/// Beats from second 1 on, each `gapSeconds(index)` after the one before.
BeatGrid gridOf(int beats, const std::function<double(int)>& gapSeconds, std::vector<MetreChange> metres = {{}}) {
    BeatGrid grid{{1}, std::move(metres)};
    for (int beat = 1; beat < beats; ++beat) {
        grid.seconds.push_back(grid.seconds.back() + gapSeconds(beat));
    }
    return grid;
}

/// What an unsure network would say of a grid: it misses one beat in six, and half believes some offbeats.
BeatActivation activationOf(const BeatGrid& grid, Random& random) {
    const auto frames = std::lround((grid.seconds.back() + 2) * framesPerSecond);
    BeatActivation activation{std::vector<float>(frames), std::vector<float>(frames)};
    const auto mark = [&](double seconds, float height, float downbeatShare) {
        for (const int distance : {-2, -1, 0, 1, 2}) {
            const auto frame = std::lround(seconds * framesPerSecond) + distance;
            activation.beat[frame] = height * (1 - 0.2F * static_cast<float>(std::abs(distance)));
            activation.downbeat[frame] = activation.beat[frame] * downbeatShare;
        }
    };
    const int beats = static_cast<int>(grid.seconds.size());
    for (int beat = 0; beat < beats; ++beat) {
        if (beat == 0 || beat == beats - 1 || !random.chance(1.0 / 6)) {
            mark(grid.seconds[beat], 0.9F, grid.placeInBar(beat) == 1 ? 0.85F : 0.06F);
        }
        if (beat > 0 && random.chance(0.2)) {
            mark(std::midpoint(grid.seconds[beat - 1], grid.seconds[beat]), 0.3F, 0);
        }
    }
    return activation;
}

/// `perBeat` strokes to each beat, a few milliseconds off.
Onsets hitsOn(const BeatGrid& grid, int perBeat, Random& random) {
    Onsets hits;
    for (const auto [beat, next] : std::views::pairwise(grid.seconds)) {
        for (int stroke = 0; stroke < perBeat; ++stroke) {
            hits.push_back({beat + (next - beat) * stroke / perBeat + random.normal(0, 0.006), "HH"});
        }
    }
    return hits;
}

BeatGrid track(const BeatGrid& truth, std::uint64_t seed, int perBeat = 2) {
    Random random(seed);
    return trackBeats(activationOf(truth, random), hitsOn(truth, perBeat, random));
}

std::vector<int> placesOf(const BeatGrid& grid) {
    return std::views::iota(0, static_cast<int>(grid.seconds.size())) |
           std::views::transform([&](int beat) { return grid.placeInBar(beat); }) | std::ranges::to<std::vector>();
}

} // namespace

class TestBeatTracker : public QObject {
    Q_OBJECT

private slots:
    void aSongPlayedToAClickIsExactlySteady() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const double gap = 60 / Random(seed).uniform(70, 190);
            const BeatGrid truth = gridOf(90, [=](int) { return gap; }, {{static_cast<int>(seed % 4), {}}});
            const BeatGrid found = track(truth, seed);
            QCOMPARE(placesOf(found), placesOf(truth));
            for (std::size_t beat = 1; beat < found.seconds.size(); ++beat) {
                VERIFY_NEAR(found.seconds[beat], truth.seconds[beat], 0.004);
                VERIFY_NEAR(found.seconds[beat] - found.seconds[beat - 1], found.seconds[1] - found.seconds[0], 1e-9);
            }
        }
    }

    void theGridFollowsADrummerWhoDriftsAndJumps() {
        const BeatGrid truth =
            gridOf(160, [](int beat) { return (beat <= 80 ? 0.6 : 0.45) * (1 + 0.04 * std::sin(beat / 6.0)); });
        const BeatGrid found = track(truth, 1);
        QCOMPARE(found.seconds.size(), truth.seconds.size());
        QVERIFY(matchTimes(truth.seconds, found.seconds, 0.015).pairs.size() >= 155);
    }

    void metresAndTheirChangesAreFound() {
        const BeatGrid waltzThenFour = gridOf(97, [](int) { return 0.5; }, {{1, {3, 4}}, {49, {4, 4}}});
        QCOMPARE(track(waltzThenFour, 2).metres, waltzThenFour.metres);
        const BeatGrid jig = gridOf(60, [](int) { return 0.6; }, {{0, {6, 8}}});
        QCOMPARE(track(jig, 3, 3).metres, jig.metres);
        const BeatGrid seven = gridOf(140, [](int) { return 0.26; }, {{0, {7, 8}}});
        QCOMPARE(track(seven, 4, 1).metres, seven.metres);
    }

    void soundWithoutAPulseHasNoBeats() {
        QVERIFY(trackBeats({}, {}).seconds.empty());
        QVERIFY(trackBeats({std::vector(3000, 0.05F), std::vector(3000, 0.01F)}, {}).seconds.empty());
    }

    void anyActivationGivesAValidGrid() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            BeatActivation activation;
            Onsets hits;
            for (std::size_t frame = 0, frames = random.index(2000); frame < frames; ++frame) {
                activation.beat.push_back(std::pow(random.uniform(), 1 + seed));
                activation.downbeat.push_back(random.uniform());
                if (random.chance(0.1)) {
                    hits.push_back({frame / 100.0, "KD"});
                }
            }
            const BeatGrid grid = trackBeats(activation, hits);
            QVERIFY(std::ranges::adjacent_find(grid.seconds, std::greater_equal()) == grid.seconds.end());
            QVERIFY(!grid.metres.empty() && grid.metres.front().beat >= 0);
            QVERIFY(std::ranges::adjacent_find(grid.metres, std::greater_equal(), &MetreChange::beat) ==
                    grid.metres.end());
        }
    }

    /// By hand: the ranks are 1, 2.5, 2.5, 4 against 1, 3, 2, 4.
    void rankCorrelationSharesTiedRanks() {
        VERIFY_NEAR(rankCorrelation(std::array{10.0, 20.0, 20.0, 90.0}, std::array{1.0, 7.0, 5.0, 8.0}).value(),
                    4.5 / std::sqrt(22.5), 1e-12);
        QVERIFY(!rankCorrelation(std::array{100.0, 100.0}, std::array{1.0, 2.0}));
    }

    void aPartIsScoredOnlyWhereBothSidesHaveIt() {
        const auto hat = [](double seconds, int velocity, Articulation articulation) {
            return Onset{.seconds = seconds, .drum = "HH", .velocity = velocity, .articulation = articulation};
        };
        using enum Articulation;
        const Onsets reference{hat(1, 40, ClosedHat), hat(2, 80, OpenHat), hat(3, 120, ClosedHat)};
        PartScores scores;
        scores.addHits(reference, {{1, "HH"}, {2, "HH"}}, 0.05);
        scores.addBeats({{1, 2, 3}}, {});
        QVERIFY(toJson(scores).isEmpty());
        scores.addHits(reference, {hat(1, 90, ClosedHat), hat(2, 60, ClosedHat), hat(3, 30, ClosedHat)}, 0.05);
        scores.addBeats({{1, 2, 3}}, BeatGrid::inOneMetre({1.06, 2, 3.08}, 4, 1));
        QCOMPARE(scores.articulations.of("closed"), (Counts{2, 2, 3}));
        QCOMPARE(scores.articulations.of("open"), (Counts{0, 1, 0}));
        QCOMPARE(scores.velocityCorrelations.at("HH"), std::vector{-1.0});
        QCOMPARE(scores.beats.of("beats"), (Counts{2, 3, 3}));
        QCOMPARE(scores.beats.of("downbeats"), (Counts{0, 1, 1}));
    }
};

QTEST_GUILESS_MAIN(TestBeatTracker)
#include "test_beat_tracker.moc"
