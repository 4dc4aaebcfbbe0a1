#include "core/audio/resampler.h"
#include "core/augment/engine.h"
#include "core/augment/transform.h"
#include "tests/core/augment/signals.h"
#include "tests/support/testing.h"

using namespace flamlab;
using namespace flamlab::testing;

namespace {

const AugmentSettings allFour{.attackGain = 2, .noiseGain = 0.6, .transposeCents = 200, .envelopeCents = -100};

AudioBuffer busySound() {
    AudioBuffer audio = silence(1);
    addTone(audio, 330, 0.1);
    addNoise(audio, 0.005);
    addBurst(audio, 0.3);
    addBurst(audio, 0.65);
    return audio;
}

AudioBuffer play(const AudioBuffer& audio, const AugmentSettings& settings, const Monitoring& monitoring,
                 double seconds) {
    AugmentEngine engine(audio.rateHz, 1, sourceOf(audio));
    engine.configure(settings, monitoring);
    AudioBuffer output = silence(seconds, audio.rateHz);
    engine.render(output.samples);
    return output;
}

float greatestDifference(std::span<const float> a, std::span<const float> b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F, std::ranges::max,
                                 [](float x, float y) { return std::abs(x - y); });
}

} // namespace

class TestTransformations : public QObject {
    Q_OBJECT

private slots:
    void neutralSettingsReturnTheInput() {
        const AudioBuffer audio = busySound();
        QCOMPARE(augmentAudio(audio, {}).samples, audio.samples);
    }

    void transposedToneKeepsPitchAndLevel_data() {
        QTest::addColumn<int>("rateHz");
        QTest::addColumn<double>("hz");
        QTest::addColumn<double>("cents");
        QTest::addColumn<bool>("compensated");
        QTest::newRow("up") << 44100 << 440.0 << 300.0 << true;
        QTest::newRow("down") << 44100 << 1000.0 << -300.0 << true;
        QTest::newRow("bass") << 48000 << 55.0 << 100.0 << true;
        QTest::newRow("octave") << 96000 << 3000.0 << 1200.0 << true;
        QTest::newRow("telephone") << 8000 << 700.0 << -2400.0 << true;
        QTest::newRow("tape") << 44100 << 440.0 << 300.0 << false;
    }

    void transposedToneKeepsPitchAndLevel() {
        QFETCH(int, rateHz);
        QFETCH(double, hz);
        QFETCH(double, cents);
        QFETCH(bool, compensated);
        AudioBuffer audio = silence(1.2, rateHz);
        addTone(audio, hz, 0.5);
        const AudioBuffer output = augmentAudio(audio, {.transposeCents = cents, .timeCompensation = compensated});
        const double ratio = std::exp2(cents / 1200);
        QCOMPARE(output.length(), compensated ? audio.length() : std::llround(audio.length() / ratio));
        VERIFY_NEAR(centsOff(output, hz * ratio, 0.5), 0, 1);
        VERIFY_NEAR(toneDb(output, hz * ratio, 0.5, 0.7), -6.02, 0.5);
    }

    void aliasesStayBelow70Db() {
        AudioBuffer audio = silence(1);
        addTone(audio, 19500, 1);
        for (const bool compensated : {false, true}) {
            const AudioBuffer output = augmentAudio(audio, {.transposeCents = 300, .timeCompensation = compensated});
            QCOMPARE_LT(energyDb(output, 0.3, 0.6) - energyDb(audio, 0.3, 0.6), -70);
        }
    }

    void resamplingKeepsTimeAndPitch() {
        AudioBuffer audio = silence(0.5, 48000);
        addTone(audio, 1000, 0.5);
        const AudioBuffer output = resample(audio, 22050);
        QCOMPARE(output.length(), 11025);
        QCOMPARE_LT(std::abs(toneAt(output, 1000, 0.1, 0.4) - toneAt(audio, 1000, 0.1, 0.4)), 1e-3);
    }

    void batchResamplingGivesTheSameSound() {
        for (const auto& [channels, ratio] : {std::pair{1, 160 / 147.0}, {2, 147 / 320.0}, {1, 4.0}, {3, 0.5}}) {
            const auto noise = [] {
                return [random = Random(4)](std::span<float> block) mutable {
                    std::ranges::generate(block, [&] { return random.uniform(-1, 1); });
                };
            };
            std::vector<float> plain(channels * 40000);
            std::vector<float> batched(plain.size());
            Resampler(channels, noise()).render(ratio, plain);
            BatchResampler(channels, ratio, noise()).render(batched);
            QCOMPARE_LT(greatestDifference(plain, batched), 1e-5);
        }
    }

    void labelsFollowAnUncompensatedOctave() {
        AudioBuffer audio = silence(2.5);
        addBurst(audio, 1, 0.2, 0.005);
        addBurst(audio, 2, 0.2, 0.005);
        const AugmentSettings settings{.transposeCents = 1200, .timeCompensation = false};
        const Onsets onsets = augmentOnsets({{1, "KD"}, {2, "SD"}}, settings);
        QCOMPARE(onsets, (Onsets{{0.5, "KD"}, {1, "SD"}}));
        for (const Onset& onset : onsets) {
            VERIFY_NEAR(arrivalSeconds(augmentAudio(audio, settings), onset.seconds), onset.seconds, 0.0005);
        }
    }

    void hitsKeepTheirPlaceAndEnergyFromFirstSampleToLast() {
        AudioBuffer audio = silence(1.03);
        const std::array times{0.0, 0.5, 1.0};
        std::ranges::for_each(times, [&](double seconds) { addBurst(audio, seconds, 0.2, 0.01); });
        for (const double cents : {-300, 300}) {
            const AudioBuffer output = augmentAudio(audio, {.transposeCents = cents});
            for (const double seconds : times) {
                VERIFY_NEAR(arrivalSeconds(output, seconds), arrivalSeconds(audio, seconds), 0.001);
                VERIFY_NEAR(energyDb(output, seconds - 0.01, seconds + 0.05),
                            energyDb(audio, seconds - 0.01, seconds + 0.05), 2);
            }
            QCOMPARE_LT(energyDb(output, 0.46, 0.498) - energyDb(output, 0.5, 0.54), -58);
        }
    }

    void heldChordDoesNotStumbleAtAHit() {
        const std::array chord{220.0, 277.2, 329.6, 440.0};
        AudioBuffer audio = silence(1.6);
        std::ranges::for_each(chord, [&](double hz) { addTone(audio, hz, 0.1); });
        addBurst(audio, 0.8);
        for (const double cents : {-300, 300}) {
            const AudioBuffer output = augmentAudio(audio, {.transposeCents = cents});
            for (const double hz : chord) {
                for (int step = 0; step < 15; ++step) {
                    const double from = 0.7 + 0.02 * step;
                    VERIFY_NEAR(toneDb(output, hz * std::exp2(cents / 1200), from, from + 0.08), -20, 2);
                }
            }
        }
    }

    void attackGainRaisesABurstAndLeavesATone() {
        AudioBuffer audio = silence(1);
        addTone(audio, 440, 0.05);
        addBurst(audio, 0.5, 0.3, 0.05);
        const AudioBuffer output = augmentAudio(audio, {.attackGain = 2});
        VERIFY_NEAR(energyDb(output, 0.5, 0.51) - energyDb(audio, 0.5, 0.51), 5.5, 1);
        VERIFY_NEAR(toneDb(output, 440, 0.45, 0.65), toneDb(audio, 440, 0.45, 0.65), 0.3);
        QCOMPARE(greatestDifference(between(output, 0.2, 0.497), between(audio, 0.2, 0.497)), 0);
        QCOMPARE(greatestDifference(between(output, 0.602, 0.7), between(audio, 0.602, 0.7)), 0);
    }

    void noiseGainRaisesNoiseAndLeavesToneAndAttack() {
        AudioBuffer audio = silence(1.5);
        addNoise(audio, 0.02);
        VERIFY_NEAR(energyDb(augmentAudio(audio, {.noiseGain = 2}), 0.3, 1.2) - energyDb(audio, 0.3, 1.2), 5.5, 1);
        addTone(audio, 1000, 0.05);
        addBurst(audio, 1.2, 0.4);
        const AudioBuffer output = augmentAudio(audio, {.noiseGain = 2});
        VERIFY_NEAR(toneDb(output, 1000, 0.3, 1.1), toneDb(audio, 1000, 0.3, 1.1), 0.5);
        VERIFY_NEAR(energyDb(output, 1.2, 1.21), energyDb(audio, 1.2, 1.21), 0.5);
    }

    void envelopeMovesAFormantAndNoPartial_data() {
        QTest::addColumn<double>("pitchHz");
        QTest::addColumn<double>("formantHz");
        QTest::addColumn<double>("widthHz");
        QTest::newRow("low") << 110.0 << 1000.0 << 200.0;
        QTest::newRow("narrow") << 100.0 << 800.0 << 80.0;
        QTest::newRow("middle") << 150.0 << 1500.0 << 300.0;
        QTest::newRow("high") << 220.0 << 3000.0 << 400.0;
    }

    void envelopeMovesAFormantAndNoPartial() {
        QFETCH(double, pitchHz);
        QFETCH(double, formantHz);
        QFETCH(double, widthHz);
        AudioBuffer audio = silence(0.5);
        const int partials = 6000 / pitchHz;
        for (int partial = 1; partial <= partials; ++partial) {
            addTone(audio, partial * pitchHz,
                    0.002 + 0.05 * std::exp(-std::pow((partial * pitchHz - formantHz) / widthHz, 2) / 2));
        }
        const auto centreHz = [&](const AudioBuffer& sound) {
            double moment = 0;
            double total = 0;
            for (int partial = 1; partial <= partials; ++partial) {
                const double weight = std::pow(std::abs(toneAt(sound, partial * pitchHz, 0.2, 0.3)), 4);
                moment += weight * partial * pitchHz;
                total += weight;
            }
            return moment / total;
        };
        for (const double cents : {-300, 300}) {
            const AudioBuffer output = augmentAudio(audio, {.envelopeCents = cents});
            VERIFY_NEAR(1200 * std::log2(centreHz(output) / centreHz(audio)), cents, 60);
            VERIFY_NEAR(centsOff(output, 10 * pitchHz, 0.1), 0, 1);
        }
    }

    void stereoImageStays() {
        const AudioBuffer mono = busySound();
        AudioBuffer stereo{mono.rateHz, 2, {}};
        for (const float sample : mono.samples) {
            stereo.samples.insert(stereo.samples.end(), {sample, -0.5F * sample});
        }
        const AudioBuffer output = augmentAudio(stereo, allFour);
        for (SampleCount index = 0; index < output.length(); ++index) {
            VERIFY_NEAR(output.samples[2 * index + 1], -0.5F * output.samples[2 * index], 1e-5);
        }
    }

    void solosAddUpToEverything() {
        const AudioBuffer audio = busySound();
        std::vector<float> sum(audio.samples.size());
        for (const Solo solo : {Solo::Attacks, Solo::Sinusoids, Solo::Noise}) {
            std::ranges::transform(sum, play(audio, allFour, {.solo = solo}, 1).samples, sum.begin(), std::plus{});
        }
        QCOMPARE_LT(greatestDifference(sum, augmentAudio(audio, allFour).samples), 1e-5);

        std::ranges::transform(audio.samples, play(audio, {.noiseGain = 3}, {.solo = Solo::Difference}, 1).samples,
                               sum.begin(), std::plus{});
        QCOMPARE_LT(greatestDifference(sum, augmentAudio(audio, {.noiseGain = 3}).samples), 1e-5);
    }

    void tenfoldStretchKeepsPitchAndOneSharpAttack() {
        AudioBuffer audio = silence(0.6);
        addTone(audio, 440, 0.001);
        addBurst(audio, 0.3, 0.3, 0.003);
        const AudioBuffer output = play(audio, {}, {.stretch = 10}, 4);
        VERIFY_NEAR(centsOff(output, 440, 1.5), 0, 1);
        const double onset = arrivalSeconds(output, 3);
        VERIFY_NEAR(onset, 3, 0.005);
        QCOMPARE_LT(energyDb(output, onset - 0.3, onset - 0.003) - energyDb(output, onset - 0.003, onset + 0.02), -20);
        QCOMPARE_LT(energyDb(output, onset + 0.02, onset + 0.3) - energyDb(output, onset - 0.003, onset + 0.02), -20);
    }

    void outputDoesNotDependOnBlockLengths() {
        const AudioBuffer audio = busySound();
        AugmentEngine engine(audio.rateHz, 1, sourceOf(audio));
        engine.configure(allFour);
        std::vector<float> output(audio.samples.size());
        Random random(1);
        for (std::span<float> rest = output; !rest.empty();) {
            const std::size_t count = std::min(rest.size(), 1 + random.index(700));
            engine.render(rest.first(count));
            rest = rest.subspan(count);
        }
        QCOMPARE_LT(greatestDifference(output, augmentAudio(audio, allFour).samples), 1e-4);
        VERIFY_NEAR(engine.sourcePosition(), 44100, 0.01);
    }

    void movingControlsNeverClicks() {
        AudioBuffer audio = silence(8);
        addTone(audio, 220, 0.5);
        AugmentEngine engine(audio.rateHz, 1, sourceOf(audio));
        engine.seek(22050);
        AudioBuffer output = silence(4);
        Random random(2);
        AugmentSettings settings;
        double position = engine.sourcePosition();
        for (SampleCount done = 0; done < output.length(); done += 441) {
            settings = random.chance(0.1) ? AugmentSettings{.timeCompensation = random.chance(0.5)} : settings;
            const AugmentParameter parameter = random.pick(augmentParameters);
            settings.setValue(parameter,
                              limitsOf(parameter).isGain ? random.uniform(0.1, 3) : random.uniform(-300, 300));
            engine.configure(settings, {.stretch = done > 100000 ? 2.0 : 1.0});
            engine.render(std::span(output.samples).subspan(done, 441));
            QCOMPARE_GT(engine.sourcePosition(), std::exchange(position, engine.sourcePosition()) - 1);
        }
        // The tone's own second difference reaches 0.0007; a step of 1 % of full scale would give 0.01.
        for (SampleCount index = 2; index < output.length(); ++index) {
            VERIFY_NEAR(output.samples[index] - 2 * output.samples[index - 1] + output.samples[index - 2], 0, 0.005);
        }
    }

    void anySettingsGiveFiniteSoundOfTheRightLength() {
        Random random(3);
        for (int round = 0; round < 40; ++round) {
            const int channels = 1 + static_cast<int>(random.index(3));
            AudioBuffer audio{random.pick(std::array{4000, 11025, 22050, 48000, 192000}), 1, {}};
            audio.samples.resize(channels * random.pick(std::array{0, 1, 100, 9000}));
            addBurst(audio, 0, random.pick(std::array{0.0, 1e-20, 0.3, 1e6}));
            audio.channels = channels;
            AugmentSettings settings{.timeCompensation = random.chance(0.7)};
            for (const AugmentParameter parameter : augmentParameters) {
                const ParameterLimits limits = limitsOf(parameter);
                settings.setValue(parameter, random.pick(std::array{limits.minimum, limits.neutral, limits.maximum}));
            }
            const AudioBuffer output = augmentAudio(audio, settings);
            VERIFY_NEAR(output.length(), audio.length() * settings.durationRatio(), 1);
            QVERIFY2(std::ranges::all_of(output.samples, [](float sample) { return std::isfinite(sample); }),
                     qPrintable(settings.name()));
        }
    }

    void settingsOutOfRangeAreRefusedByName() {
        const auto refusal = [](const AugmentSettings& settings) {
            return errorOf([&] { augmentAudio(silence(0.1), settings); });
        };
        VERIFY_CONTAINS(refusal({.attackGain = -1}), "attack");
        VERIFY_CONTAINS(refusal({.noiseGain = 11}), "between 0 and 10");
        VERIFY_CONTAINS(refusal({.transposeCents = 1e9}), "transpose");
        VERIFY_CONTAINS(refusal({.envelopeCents = std::nan("")}), "envelope");
    }
};

QTEST_GUILESS_MAIN(TestTransformations)
#include "test_transformations.moc"
