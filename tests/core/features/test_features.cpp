#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/features/fft.h"
#include "core/features/npy.h"
#include "tests/support/testing.h"

#include <cstring>

using namespace flamlab;

namespace {

constexpr double turn = 2 * std::numbers::pi;

AudioBuffer tones(const std::vector<double>& frequenciesHz, double amplitude, int rateHz) {
    AudioBuffer audio{rateHz, 1, std::vector<float>(rateHz / 4)};
    for (const double hz : frequenciesHz) {
        for (std::size_t index = 0; index < audio.samples.size(); ++index) {
            audio.samples[index] += amplitude * std::sin(turn * hz * index / rateHz);
        }
    }
    return audio;
}

int loudestBand(const Features& features, FrameCount frame, int window) {
    int loudest = 0;
    for (int band = 0; band < bandCount(features.kind); ++band) {
        loudest = features.at(frame, band, window) > features.at(frame, loudest, window) ? band : loudest;
    }
    return loudest;
}

} // namespace

class TestFeatures : public QObject {
    Q_OBJECT

private slots:
    void fftMatchesItsDefinition() {
        Random random(1);
        RealFft fft(fastFftSize(100));
        std::ranges::generate(fft.samples(), [&] { return random.normal(); });
        fft.forward();
        for (std::size_t bin = 0; bin < fft.bins().size(); ++bin) {
            std::complex<double> sum;
            for (std::size_t index = 0; index < fft.samples().size(); ++index) {
                sum += static_cast<double>(fft.samples()[index]) *
                       std::polar(1.0, -turn * bin * index / fft.samples().size());
            }
            QVERIFY(std::abs(sum - std::complex<double>(fft.bins()[bin])) < 1e-4);
        }
    }

    void bandsAreThePapers() {
        const std::vector<double> edges = bandEdgesHz(FeatureKind::Mcms);
        QCOMPARE(edges.size(), 82U);
        VERIFY_NEAR(edges.front(), 27.5, 1e-6);
        VERIFY_NEAR(edges.back(), 16000, 1e-6);
        QCOMPARE(bandEdgesHz(FeatureKind::Semitone).size(), 86U);
        // 1 kHz is 1000 mel; the 82 edges run from 43.4 to 3575 mel, so it is edge 21.9, the peak of band 21.
        const Features features = computeFeatures(tones({1000}, 0.5, 44100));
        for (int window = 0; window < mcmsWindows; ++window) {
            QCOMPARE(loudestBand(features, 12, window), 21);
        }
    }

    void valuesAreLogMagnitudes() {
        const Features loud = computeFeatures(tones({1000}, 0.5, 44100));
        const Features soft = computeFeatures(tones({1000}, 0.05, 44100));
        VERIFY_NEAR(loud.at(12, 21, 1) - soft.at(12, 21, 1), std::log(10), 1e-3);
    }

    void theRateMakesNoDifference() {
        Random random(2);
        std::vector<double> frequenciesHz(400);
        std::ranges::generate(frequenciesHz, [&] { return random.logUniform(30, 10000); });
        const Features reference = computeFeatures(tones(frequenciesHz, 0.005, 44100));
        for (const int rateHz : {22050, 48000, 96000}) {
            const Features features = computeFeatures(tones(frequenciesHz, 0.005, rateHz));
            QCOMPARE(features.frames(), 25);
            double difference = 0;
            for (int value = 0; value < 66 * mcmsWindows; ++value) {
                difference += std::abs(features.frame(12)[value] - reference.frame(12)[value]) / (66 * mcmsWindows);
            }
            VERIFY_NEAR(difference, 0, 0.02);
        }
        VERIFY_NEAR(computeFeatures(tones(frequenciesHz, 0.005, 22050)).at(12, 79, 0), std::log(1e-6), 1e-4);
    }

    void framesNeverDrift() {
        for (const int rateHz : {11025, 22050}) { // Hops of 110.25 and 220.5 samples.
            AudioBuffer audio{rateHz, 1, std::vector<float>(301 * static_cast<std::size_t>(rateHz))};
            audio.samples.front() = audio.samples[300 * static_cast<std::size_t>(rateHz)] = 1;
            const Features features = computeFeatures(audio);
            QCOMPARE(features.frames(), 30100);
            QCOMPARE(features.at(30000, 30, 0), features.at(0, 30, 0));
            QVERIFY(features.at(30000, 30, 0) > features.at(29999, 30, 0) + 2);
            VERIFY_NEAR(features.at(29999, 30, 1), features.at(30001, 30, 1), 0.02);
        }
    }

    void blockSizesMakeNoDifference() {
        const AudioBuffer audio = synthesiseDrums(composeGroove(23), 23, 8000);
        Random random(3);
        std::vector<float> streamed;
        FeatureExtractor extractor(FeatureKind::Mcms, 8000, [&](std::span<const float> values) {
            streamed.insert(streamed.end(), values.begin(), values.end());
        });
        for (std::span rest(audio.samples); !rest.empty();) {
            const std::size_t count = std::min(rest.size(), random.index(5000));
            extractor.push(rest.first(count));
            rest = rest.subspan(count);
        }
        extractor.finish();
        QVERIFY(streamed == computeFeatures(audio).values);
    }

    void tinyAndSilentSoundsAreFinite() {
        for (const auto& [length, frames] : {std::pair{0, 0}, {1, 1}, {100, 1}, {442, 2}, {44100, 100}}) {
            const Features features = computeFeatures(AudioBuffer{44100, 1, std::vector<float>(length)});
            QCOMPARE(features.frames(), frames);
            QVERIFY(
                std::ranges::all_of(features.values, [](float value) { return std::abs(value + 13.8155F) < 1e-3F; }));
        }
    }

    void everyPathAndFormatGivesTheSameValues() {
        const QTemporaryDir folder;
        Random random(4);
        AudioBuffer stereo{44100, 2, std::vector<float>(2 * 70000)};
        std::ranges::generate(stereo.samples, [&] { return std::round(random.uniform(-9000, 9000)) / 32768; });
        const Features expected = computeFeatures(stereo);
        for (const auto& [name, format] : {std::pair{"a.wav", SampleFormat::Int16},
                                           {"b.wav", SampleFormat::Float32},
                                           {"c.flac", SampleFormat::Int24}}) {
            writeAudio(folder.filePath(name), stereo, format);
            QVERIFY(computeFeatures(folder.filePath(name)).values == expected.values);
        }
        writeNpy(folder.filePath("a.npy"), FeatureKind::Mcms, framesOfFile(folder.filePath("a.wav")));
        const QByteArray bytes = readFile(folder.filePath("a.npy"), mebibyte);
        QCOMPARE(bytes.left(10), QByteArray::fromHex("934e554d505901007600"));
        VERIFY_CONTAINS(bytes.mid(10, 118), "{'descr': '<f4', 'fortran_order': False, 'shape': (159, 80, 3), }");
        QCOMPARE(bytes.size(), 128 + 159 * 240 * 4);
        QCOMPARE(std::memcmp(bytes.constData() + 128, expected.values.data(), bytes.size() - 128), 0);
    }
};

QTEST_GUILESS_MAIN(TestFeatures)
#include "test_features.moc"
