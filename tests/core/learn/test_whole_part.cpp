#include "core/audio/levels.h"
#include "core/base/random.h"
#include "core/eval/peaks.h"
#include "core/eval/scores.h"
#include "core/labels/drums.h"
#include "core/learn/song_pass.h"
#include "core/learn/stem_filter.h"
#include "tests/support/testing.h"

#include <ranges>

using namespace flamlab;

namespace {

/// Half a minute of a bar of hi-hats, as a network hears them that cannot tell a third of them from its own stray
/// peaks. Only their repeats and their sound tell.
std::pair<FirstPass, Clip> unsureSong(std::uint64_t seed) {
    constexpr FrameCount frames = 3000;
    Random random(seed);
    FirstPass pass(NetworkInfo{.drums = {"HH"}});
    Clip clip{.features =
                  storeInMemory({FeatureKind::Mcms, std::vector<float>(frames * valuesPerFrame(FeatureKind::Mcms))})};
    std::vector<float>& probability = pass.drums.front().probability;
    probability.resize(frames);
    const std::uint64_t bar = random.bits();
    for (FrameCount step = 1; step < frames / 12; ++step) {
        const bool isHit = ((bar >> (step % 16)) & 1U) != 0;
        if (isHit || random.chance(0.4)) {
            probability[12 * step] = isHit && random.chance(0.66) ? 0.9 : random.uniform(0.1, 0.7);
            pass.strokes.push_back({12 * step, {}});
            pass.strokes.back().sound.traits[isHit ? 0 : 1 + random.index(8)] = 1;
        }
        if (isHit) {
            clip.onsets.push_back({secondsOfFrames(12 * step), "HH"});
        }
    }
    return {pass, clip};
}

} // namespace

class TestWholePart : public QObject {
    Q_OBJECT

private slots:
    void theSongPassLearnsWhatRepeatsAndLikeStrokesTell() {
        std::vector<FirstPass> passes;
        std::vector<Clip> clips;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            auto [pass, clip] = unsureSong(seed);
            passes.push_back(std::move(pass));
            clips.push_back(std::move(clip));
        }
        QVERIFY(fitSongPass(std::span(passes).first(3), std::span(clips).first(3), 0, {}).empty());
        const std::vector<float> weights = fitSongPass(passes, clips, 0, {});
        auto [pass, clip] = unsureSong(0);
        const auto errors = [&] { return scoreOnsets(clip.onsets, pickOnsets(pass.drums), {"HH"}).pooled().errors(); };
        QVERIFY(errors() > 25);
        applySongPass(pass, weights);
        QVERIFY(errors() <= 2);
    }

    void stemsFollowTheirSharesAndAddUp_data() {
        QTest::addColumn<int>("rateHz");
        QTest::addColumn<int>("channels");
        QTest::newRow("CD") << 44100 << 2;
        QTest::newRow("a hop that is no whole number") << 22050 << 1;
        QTest::newRow("surround") << 48000 << 6;
    }

    /// The kick's share is all below 1 kHz, so it must get the low tone and the band the high one.
    void stemsFollowTheirSharesAndAddUp() {
        QFETCH(int, rateHz);
        QFETCH(int, channels);
        AudioBuffer mix{rateHz, channels, {}};
        std::vector<float> low;
        for (int sample = 0; sample < rateHz + 123; ++sample) {
            for (int channel = 0; channel < channels; ++channel) {
                const double radians = 2 * std::numbers::pi * sample / rateHz;
                low.push_back(0.3 * std::sin(200 * radians + channel));
                mix.samples.push_back(low.back() + 0.3 * std::sin(4000 * radians));
            }
        }
        const QTemporaryDir folder;
        writeAudio(folder.filePath("mix.wav"), mix, SampleFormat::Float32);
        std::vector<float> frame(sharesPerFrame);
        for (int band = 0; band < mcmsBands; ++band) {
            frame[band * stemCount + (bandEdgesHz(FeatureKind::Mcms)[band + 1] < 1000 ? 0 : bandStem)] = 1;
        }
        std::array<std::vector<float>, 7> stems;
        const auto sinks = stems | std::views::transform([](std::vector<float>& stem) -> SampleSink {
                               return [&stem](std::span<const float> block) { stem.append_range(block); };
                           }) |
                           std::ranges::to<std::vector>();
        AudioReader reader(folder.filePath("mix.wav"));
        StemFilter filter(reader, {sinks[0], sinks[1], {sinks.begin() + 2, sinks.end()}});
        for (const int frames : {1, 0, 37, 63}) {
            filter.push(std::views::repeat(frame, frames) | std::views::join | std::ranges::to<std::vector>());
        }
        filter.finish();
        const auto& [drums, band, kick, snare, hat, toms, cymbals] = stems;
        QCOMPARE(drums.size(), mix.samples.size());
        QCOMPARE(kick, drums);
        QCOMPARE(peakOf(snare) + peakOf(hat) + peakOf(toms) + peakOf(cymbals), 0.0F);
        std::vector<float> rest = mix.samples;
        mixInto(rest, drums, 0, -1);
        mixInto(rest, band, 0, -1);
        QVERIFY(peakOf(rest) < 1e-6F);
        mixInto(low, kick, 0, -1);
        QVERIFY(rmsOf(low) < 0.003);
    }
};

QTEST_GUILESS_MAIN(TestWholePart)
#include "test_whole_part.moc"
