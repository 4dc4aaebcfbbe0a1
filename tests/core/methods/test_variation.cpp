#include "core/base/random.h"
#include "core/base/units.h"
#include "core/methods/variation.h"
#include "tests/support/testing.h"

#include <algorithm>

using namespace flamlab;

namespace {

constexpr FrameCount frames = 40;
constexpr std::size_t width = valuesPerFrame(FeatureKind::Mcms);
constexpr float dbPerNeper = 8.6859F;

std::vector<float> flat(float magnitude) {
    return std::vector<float>(frames * width, std::log(magnitude + mcmsFloor));
}

/// A hit that dies away, over a quiet background.
std::vector<float> hitAt(FrameCount attack) {
    std::vector<float> features = flat(1e-4F);
    for (FrameCount frame = attack; frame < frames; ++frame) {
        std::fill_n(&features[frame * width], width, std::max(features[0], -2 - 0.5F * float(frame - attack)));
    }
    return features;
}

std::vector<float> varied(std::vector<float> features, const Variation& variation, std::uint64_t seed) {
    Random random(seed);
    vary(std::array{Excerpt{features}}, variation, random);
    return features;
}

} // namespace

class TestVariation : public QObject {
    Q_OBJECT

private slots:
    void nothingChangesAtZero() { QCOMPARE(varied(hitAt(5), {}, 1), hitAt(5)); }

    void silenceStaysSilentAndSoundStaysFinite() {
        const Variation all{60, 60, 2400, 1, 1, true};
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            VERIFY_NEAR(std::ranges::max(varied(flat(0), all, seed)), std::log(mcmsFloor), 1e-3F);
            QVERIFY(std::ranges::all_of(varied(hitAt(9), all, seed),
                                        [](float value) { return value > -13.82F && value < 100; }));
        }
    }

    void theLevelFillsItsRangeAndKeepsTheShape() {
        std::vector<float> gainsDb;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const std::vector<float> before = hitAt(5);
            const std::vector<float> after = varied(before, {.levelRangeDb = 20}, seed);
            gainsDb.push_back(dbPerNeper * (after[0] - before[0]));
            VERIFY_NEAR(dbPerNeper * (after[5 * width + 100] - before[5 * width + 100]), gainsDb.back(), 1e-3F);
        }
        VERIFY_NEAR(std::ranges::min(gainsDb), -19, 1);
        VERIFY_NEAR(std::ranges::max(gainsDb), 19, 1);
    }

    void anEqualiserMostlyStaysInItsRange() {
        Random random(1);
        std::ptrdiff_t outside = 0;
        for (int curve = 0; curve < 100; ++curve) {
            outside += std::ranges::count_if(randomEqualiser(6, random),
                                             [](float gain) { return std::abs(dbPerNeper * gain) > 6; });
        }
        QVERIFY2(outside > 0 && outside < 10 * mcmsBands, qPrintable(QString::number(outside)));
    }

    void anOverlayPutsHitOnHitWithItsLabel() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            std::vector<float> kick = hitAt(10);
            std::vector<float> snare = hitAt(25);
            std::vector<float> kickHits(2 * frames);
            std::vector<float> snareHits(2 * frames);
            kickHits[2 * 10] = snareHits[2 * 25 + 1] = 1;
            Random random(seed);
            vary(std::array{Excerpt{kick, kickHits}, Excerpt{snare, snareHits}}, {.overlayShare = 1}, random);
            QCOMPARE(std::ranges::count(kickHits, 1.0F), 2);
            // A rise is measured over two frames, so either of two may be taken for the attack.
            QCOMPARE(kickHits[2 * 9 + 1] + kickHits[2 * 10 + 1] + kickHits[2 * 11 + 1], 1.0F);
            QCOMPARE(snare, hitAt(25));
        }
    }

    void backingLiesWithin19DbBelowAnd2DbAbove() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            // Each sounds while the other is silent.
            std::vector<float> drums = flat(0);
            std::vector<float> backing = flat(0);
            const auto half = std::ssize(drums) / 2;
            std::fill_n(drums.begin(), half, -3);
            std::fill_n(backing.begin() + half, half, -8);
            Random random(seed);
            addBacking(drums, backing, random);
            std::array<double, 2> sums{};
            for (std::ptrdiff_t index = 0; index < std::ssize(drums); ++index) {
                sums[index / half] += std::exp(drums[index]);
            }
            VERIFY_NEAR(dbFromGain(sums[1] / sums[0]), -8.5, 10.7);
        }
    }
};

QTEST_GUILESS_MAIN(TestVariation)
#include "test_variation.moc"
