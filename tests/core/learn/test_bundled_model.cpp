#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/audio/levels.h"
#include "core/audio/mono.h"
#include "core/base/random.h"
#include "core/eval/part_scores.h"
#include "core/eval/peaks.h"
#include "core/eval/scores.h"
#include "core/labels/label_files.h"
#include "core/learn/adaptation.h"
#include "core/learn/separation.h"
#include "core/learn/transcription.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <ranges>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

/// The synthesiser's kits from 16 on are not among the training data.
constexpr std::uint64_t unheardKit = 101;

Onsets labelsOf(std::span<const SynthHit> hits, const ClassMap& classMap = {}) {
    Onsets onsets;
    for (const SynthHit& hit : hits) {
        onsets.push_back({hit.seconds, classMap.drumFor(voiceName(hit.voice))});
    }
    return onsets;
}

Onsets transcribe(const Network& network, const Features& features) {
    return pickOnsets(network.activations(framesOf(features)));
}

Counts score(const Onsets& reference, const Onsets& estimate, double toleranceSeconds = 0.05) {
    return scoreOnsets(reference, estimate, ClassMap().scoredDrums(), toleranceSeconds).pooled();
}

Onsets after(const Onsets& onsets, double seconds) {
    return onsetsWithin(onsets, {{seconds, INFINITY}});
}

} // namespace

class TestBundledModel : public QObject {
    Q_OBJECT

    Network m_network = Network::load();
    QTemporaryDir m_folder;
    std::vector<SynthHit> m_hits = composeGroove(24, 5);
    Features m_features = computeFeatures(synthesiseDrums(m_hits, 24, 44100, unheardKit));

private slots:
    void isSmallAndKnowsFiveDrums() {
        QVERIFY(QFileInfo(Network::bundledPath()).size() < 5'000'000);
        QCOMPARE(m_network.info().drums, (QStringList{"KD", "SD", "HH", "TT", "CY"}));
    }

    void transcribesTheDemoSongFinerThanAFrame() {
        const std::vector<SynthHit> hits = composeGroove(30);
        const Onsets found = transcribe(m_network, computeFeatures(synthesiseDrums(hits, 30)));
        VERIFY_NEAR(score(labelsOf(hits), found).f(), 1, 0.03);
        VERIFY_NEAR(score(labelsOf(hits), found, 0.002).f(), 1, 0.15);
    }

    void hearsTheDemoSongsWholePart() {
        const std::vector<SynthHit> hits = composeGroove(30);
        const PartActivations heard = m_network.hearPart(framesOf(computeFeatures(synthesiseDrums(hits, 30))));
        const DrumPart part = completePart(pickOnsets(heard.drums), heard);
        Onsets truth;
        for (const SynthHit& hit : hits) {
            truth.push_back({hit.seconds, {}, voiceName(hit.voice)});
        }
        ClassMap().classify(truth);
        PartScores scores;
        scores.addHits(truth, part.hits, 0.05);
        VERIFY_NEAR(scores.articulations.pooled({"closed", "open", "ride", "crash"}).f(), 1, 0.1);
        // The groove is in 4/4, with a kick on every downbeat and a snare on every second beat.
        QCOMPARE(part.beats.metreAt(0), Metre());
        std::array<std::vector<double>, 4> byPlace;
        for (int beat = 0; beat < std::ssize(part.beats.seconds); ++beat) {
            byPlace.at(part.beats.placeInBar(beat) - 1).push_back(part.beats.seconds[beat]);
        }
        QVERIFY(byPlace[0].size() >= 10);
        QCOMPARE(matchTimes(byPlace[0], timesOf(truth, "KD"), 0.02).misses.size(), 0U);
        QCOMPARE(matchTimes(byPlace[1], timesOf(truth, "SD"), 0.02).misses.size(), 0U);
    }

    void louderStrokesGetHigherVelocities() {
        std::vector<SynthHit> hits;
        Onsets truth;
        for (int stroke = 0; stroke < 32; ++stroke) {
            const int velocity = 50 + stroke * 29 % 75;
            hits.push_back({0.5 + 0.4 * stroke, stroke % 2 == 0 ? SynthVoice::Kick : SynthVoice::Snare,
                            static_cast<float>(velocity) / 160});
            truth.push_back({hits.back().seconds, stroke % 2 == 0 ? "KD" : "SD", {}, velocity});
        }
        PartScores scores;
        scores.addHits(truth, transcribe(m_network, computeFeatures(synthesiseDrums(hits, 14, 44100, unheardKit))),
                       0.05);
        VERIFY_NEAR(scores.velocityCorrelations.at("KD").front(), 1, 0.1);
        VERIFY_NEAR(scores.velocityCorrelations.at("SD").front(), 1, 0.1);
    }

    void takesTheDrumsOutOfAChord() {
        const AudioBuffer drums = synthesiseDrums(m_hits, 6, 44100, unheardKit);
        AudioBuffer mix = drums;
        for (const auto [index, sample] : std::views::enumerate(mix.samples)) {
            sample += 0.1 * (std::sin(index * 0.047) + std::sin(index * 0.059) + std::sin(index * 0.07));
        }
        writeAudio(m_folder.filePath("mix.wav"), mix, SampleFormat::Float32);
        const auto distanceOf = [&](std::vector<float> sound) {
            mixInto(sound, drums.samples, 0, -1);
            return rmsOf(sound);
        };
        Separation separation{m_folder.filePath("mix.wav"), m_folder.filePath("mix"), true};
        separate(m_network, separation, {});
        QVERIFY(distanceOf(readMono(m_folder.filePath("mix.drums.wav")).samples) < distanceOf(mix.samples) / 3);

        const auto kickLevel = [&] { return rmsOf(readMono(m_folder.filePath("mix.KD.wav")).samples); };
        const double heardKicks = kickLevel();
        separation.labels = labelsOf(m_hits);
        std::erase_if(*separation.labels, [](const Onset& label) { return label.drum == "KD"; });
        separate(m_network, separation, {});
        QVERIFY(kickLevel() < heardKicks / 4);
    }

    void findsAKickAtTheFirstSample() {
        const std::array hits{SynthHit{0, SynthVoice::Kick}, SynthHit{0.5, SynthVoice::Snare}};
        const Onsets found = transcribe(m_network, computeFeatures(synthesiseDrums(hits, 1)));
        QCOMPARE(score(labelsOf(hits), found, 0.01), (Counts{2, 2, 2}));
    }

    void hearsNothingInSilenceNoiseOrAHeldChord() {
        Random random(1);
        AudioBuffer audio{44100, 1, std::vector<float>(10 * 44100UL)};
        QCOMPARE(transcribe(m_network, computeFeatures(audio)).size(), 0U);
        std::ranges::generate(audio.samples, [&] { return std::round(random.uniform() - random.uniform()) / 32768; });
        QCOMPARE(transcribe(m_network, computeFeatures(audio)).size(), 0U);
        std::ranges::generate(audio.samples, [&] { return random.normal(0, 1e-3); });
        QCOMPARE(after(transcribe(m_network, computeFeatures(audio)), 0.05).size(), 0U);
        for (std::size_t index = 0; index < audio.samples.size(); ++index) {
            audio.samples[index] = 0.2 * (std::sin(index * 0.031) + std::sin(index * 0.039) + std::sin(index * 0.047));
        }
        QCOMPARE(onsetsWithin(transcribe(m_network, computeFeatures(audio)), {{0.05, 9.9}}).size(), 0U);
    }

    void findsTheSameHitsInAnyForm_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<double>("delaySeconds");
        QTest::addColumn<double>("leastF");
        const auto row = [](const char* name, const QStringList& options = {}, double delaySeconds = 0,
                            double leastF = 0.97) { QTest::newRow(name) << name << options << delaySeconds << leastF; };
        row("song.flac");
        row("song.mp3", {"-b:a", "192k"});
        row("song.m4a", {"-b:a", "192k"});
        row("song.aiff");
        row("48k.wav", {"-ar", "48000"});
        row("96k.wav", {"-ar", "96000"});
        row("22k.wav", {"-ar", "22050"}, 0, 0.9);
        row("quiet.wav", {"-af", "volume=-30dB"});
        row("antiphase.wav", {"-af", "pan=stereo|c0=c0|c1=-1*c0"});
        row("six.wav", {"-af", "pan=5.1|c5=c0"});
        row("late.wav", {"-af", "adelay=300000"}, 300);
    }

    void findsTheSameHitsInAnyForm() {
        QFETCH(QString, name);
        QFETCH(QStringList, options);
        QFETCH(double, delaySeconds);
        QFETCH(double, leastF);
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QSKIP("ffmpeg is not installed");
        }
        const QString real = dataFile("eval/mdb-remix/80sRock.flac");
        const QString source = m_folder.filePath("source.wav");
        writeAudio(source, real.isEmpty() ? synthesiseDrums(composeGroove(20), 20) : readMono(real));
        QCOMPARE(runProgram("ffmpeg", QStringList{"-i", source} + options + QStringList{name}, m_folder.path()).status,
                 0);
        Onsets expected = m_network.transcribe(source);
        for (Onset& onset : expected) {
            onset.seconds += delaySeconds;
        }
        VERIFY_NEAR(score(expected, m_network.transcribe(m_folder.filePath(name)), 0.011).f(), 1, 1 - leastF);
    }

    void learnsThatThisSongsHatIsACymbal() {
        Onsets truth = labelsOf(m_hits);
        for (Onset& onset : truth) {
            onset.drum = onset.drum == "HH" ? "CY" : onset.drum;
        }
        const Onsets rest = after(truth, 8);
        const Network adapted = adapt(m_network, framesOf(m_features), {truth, {{0, 8}}});
        const qint64 errorsBefore = score(rest, after(transcribe(m_network, m_features), 8)).errors();
        QVERIFY(errorsBefore > 50);
        VERIFY_NEAR(score(rest, after(transcribe(adapted, m_features), 8)).errors(), 0, errorsBefore / 5);
    }

    void learnsANewClassAndKeepsItWhenSaved() {
        for (double seconds = 0.9; seconds < 23; seconds += 1.37) {
            m_hits.push_back({seconds, SynthVoice::Cowbell});
        }
        std::ranges::sort(m_hits, {}, &SynthHit::seconds);
        ClassMap classMap;
        classMap.assign("cowbell", "Bell");
        const Onsets truth = labelsOf(m_hits, classMap);
        const Features features = computeFeatures(synthesiseDrums(m_hits, 24, 44100, unheardKit));
        std::erase_if(m_hits, [](const SynthHit& hit) { return hit.voice == SynthVoice::Cowbell; });
        adapt(m_network, framesOf(features), {truth, {{0, 8}}}).save(m_folder.filePath("album.safetensors"));
        const Onsets found = transcribe(Network::load(m_folder.filePath("album.safetensors")), features);
        VERIFY_NEAR(scoreOnsets(after(truth, 8), after(found, 8), {"Bell"}).pooled().f(), 1, 0.25);
        VERIFY_NEAR(score(truth, found).f(), 1, 0.1);
    }

    void aSpanWithFewHitsOrNoneDoesNoHarm() {
        const Onsets truth = labelsOf(m_hits);
        const qint64 errorsBefore = score(truth, transcribe(m_network, m_features)).errors();
        for (const TimeSpan span : {TimeSpan{0, 0.2}, {0, 1}, {0, 0}, {100, 200}}) {
            const Network adapted = adapt(m_network, framesOf(m_features), {truth, {span}});
            QVERIFY(score(truth, transcribe(adapted, m_features)).errors() <= errorsBefore);
        }
    }
};

QTEST_GUILESS_MAIN(TestBundledModel)
#include "test_bundled_model.moc"
