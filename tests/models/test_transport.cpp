#include "core/audio/drum_synth.h"
#include "models/playback/player.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "tests/support/output_simulated.h"
#include "tests/support/testing.h"

#include <QSignalSpy>
#include <numbers>

using namespace flamlab;

namespace {

constexpr int rateHz = 44100;
constexpr int patienceMs = 60'000;

AudioBuffer tone(double hertz, double seconds, float gain = 0.5F, int toneRateHz = rateHz) {
    AudioBuffer audio{toneRateHz, 1, std::vector<float>(seconds * toneRateHz)};
    for (std::size_t index = 0; index < audio.samples.size(); ++index) {
        audio.samples[index] = gain * std::sin(2 * std::numbers::pi * hertz * index / toneRateHz);
    }
    return audio;
}

std::vector<float> leftOf(const AudioBuffer& stereo) {
    std::vector<float> left;
    for (std::size_t index = 0; index < stereo.samples.size(); index += 2) {
        left.push_back(stereo.samples[index]);
    }
    return left;
}

float peakOf(const AudioBuffer& audio) {
    float peak = 0;
    for (const float sample : audio.samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

double hertzOf(const AudioBuffer& stereo) {
    const std::vector<float> left = leftOf(stereo);
    int rises = 0;
    for (std::size_t index = 1; index < left.size(); ++index) {
        rises += left[index - 1] < 0 && left[index] >= 0 ? 1 : 0;
    }
    return rises / stereo.seconds();
}

/// When sounds start after at least 10 ms of silence.
std::vector<double> startsIn(const AudioBuffer& stereo) {
    std::vector<double> starts;
    SampleCount last = -rateHz;
    for (SampleCount frame = 0; frame < stereo.length(); ++frame) {
        if (std::abs(stereo.samples[2 * frame]) > 1e-4F && frame - std::exchange(last, frame) > rateHz / 100) {
            starts.push_back(static_cast<double>(frame) / rateHz);
        }
    }
    return starts;
}

struct Rig {
    explicit Rig(const AudioBuffer& audio, double latencySeconds = 0)
        : device(new SimulatedOutput(latencySeconds)), transport(axis, std::unique_ptr<AudioOutput>(device)) {
        axis.setDuration(audio.seconds());
        transport.setRecording(std::make_shared<Recording>(audio));
    }

    [[nodiscard]] bool reaches(double seconds) const {
        return QTest::qWaitFor([&] { return std::abs(transport.positionSeconds() - seconds) < 0.003; }, patienceMs);
    }

    TimeAxis axis;
    SimulatedOutput* device;
    Transport transport;
};

} // namespace

class TestTransport : public QObject {
    Q_OBJECT

private slots:
    void playsTheSamplesAndStopsAtTheEnd() {
        const AudioBuffer audio = tone(440, 0.5);
        Rig rig(audio);
        rig.transport.play();
        const std::vector<float> heard = leftOf(rig.device->advance(0.6));
        QVERIFY(std::equal(heard.begin(), heard.begin() + 21000, audio.samples.begin()));
        QTRY_VERIFY_WITH_TIMEOUT(!rig.transport.isPlaying(), patienceMs);
        VERIFY_NEAR(rig.transport.positionSeconds(), 0.5, 1e-3);
        rig.transport.play();
        QCOMPARE(rig.transport.positionSeconds(), 0.0);
    }

    void playheadMeetsEachClickAsItLeaves_data() {
        QTest::addColumn<double>("speed");
        QTest::addColumn<bool>("tape");
        QTest::newRow("1x") << 1.0 << false;
        QTest::newRow("0.25x at pitch") << 0.25 << false;
        QTest::newRow("0.25x like tape") << 0.25 << true;
    }

    void playheadMeetsEachClickAsItLeaves() {
        QFETCH(double, speed);
        QFETCH(bool, tape);
        Rig rig(tone(440, 2, 0), 0.2);
        rig.transport.setClicks({{0.3, "KD"}, {1.05, "SD"}, {1.35, "HH"}, {1.7, "KD"}});
        rig.axis.select(TimeSpan{1, 1.4});
        rig.transport.setLooping(true);
        rig.transport.setSpeed(speed);
        rig.transport.setSlowMode(tape ? SlowMode::Tape : SlowMode::KeepPitch);
        rig.transport.play();

        QCOMPARE(peakOf(rig.device->advance(0.2)), 0.0F);
        double travelled = 0;
        double clock = 0;
        for (const auto& [gap, label] : {std::pair{0.05, 1.05}, {0.3, 1.35}, {0.1, 1.05}, {0.3, 1.35}}) {
            travelled += gap;
            const AudioBuffer before = rig.device->advance(travelled / speed - 0.002 - clock);
            QCOMPARE(before.samples.back(), 0.0F);
            QVERIFY(peakOf(rig.device->advance(0.004)) > 0.05F);
            clock = travelled / speed + 0.002;
            QVERIFY2(rig.reaches(label + 0.002 * speed), qPrintable(QString::number(rig.transport.positionSeconds())));
        }
    }

    void loopsWithoutAGap() {
        const AudioBuffer audio = tone(100, 1); // The loop holds whole periods, so the tone must simply go on.
        Rig rig(audio);
        rig.axis.select(TimeSpan{0.1, 0.2});
        rig.transport.setLooping(true);
        rig.transport.play();
        const std::vector<float> heard = leftOf(rig.device->advance(0.8));
        for (std::size_t index = 200; index < heard.size(); ++index) {
            VERIFY_NEAR(heard[index], audio.samples[index], 1e-4);
        }
    }

    void switchingTheLoopOffPlaysOnWithoutABreak() {
        const AudioBuffer audio = tone(100, 2);
        Rig rig(audio);
        rig.axis.select(TimeSpan{0, 0.6});
        rig.transport.setLooping(true);
        rig.transport.play();
        rig.device->advance(0.1);
        QVERIFY(rig.reaches(0.1));
        rig.transport.setLooping(false);
        const std::vector<float> heard = leftOf(rig.device->advance(0.9));
        QVERIFY(std::equal(heard.begin(), heard.end(), audio.samples.begin() + rateHz / 10));
        QVERIFY(rig.reaches(1));
    }

    void mutesSolosAndBalances() {
        Rig rig(tone(440, 1, 0));
        rig.transport.setClicks({{0.1, "KD"}, {0.3, "SD"}, {0.5, "bongo"}});
        const auto clicksHeard = [&] {
            rig.transport.seek(0);
            rig.transport.play();
            QList<int> tenths;
            for (const double seconds : startsIn(rig.device->advance(0.7))) {
                tenths.append(qRound(10 * seconds));
            }
            rig.transport.pause();
            return tenths;
        };
        QCOMPARE(clicksHeard(), QList({1, 3, 5}));
        rig.transport.setMuted("SD", true);
        QCOMPARE(clicksHeard(), QList({1, 5}));
        rig.transport.setSoloed("bongo", true);
        QCOMPARE(clicksHeard(), QList({5}));
        rig.transport.setBalance(-1);
        QCOMPARE(clicksHeard(), QList<int>());
    }

    void slowsAtPitchOrLikeTape() {
        for (const auto& [mode, hertz] : {std::pair{SlowMode::KeepPitch, 1000.0}, {SlowMode::Tape, 100.0}}) {
            Rig rig(tone(1000, 1));
            rig.transport.setSpeed(0.1);
            rig.transport.setSlowMode(mode);
            rig.transport.seek(0.5);
            rig.transport.play();
            rig.device->advance(0.1);
            const AudioBuffer played = rig.device->advance(0.5);
            VERIFY_NEAR(hertzOf(played), hertz, 4);
            QVERIFY(rig.reaches(0.56));
        }
    }

    void auditionsLeaveThePlayheadAlone() {
        const std::vector<SynthHit> hit{{1, SynthVoice::ClosedHat}};
        Rig rig(synthesiseDrums(hit, 2));
        QSignalSpy finished(&rig.transport, &Transport::auditionFinished);
        rig.transport.seek(0.25);
        rig.transport.audition(1.0);
        QVERIFY(!rig.transport.isPlaying());
        AudioBuffer played = rig.device->advance(0.6);
        VERIFY_NEAR(startsIn(played).at(0), 0.15, 0.001);
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, patienceMs);

        rig.transport.setSpeed(0.5);
        rig.transport.audition(tone(500, 0.3));
        played = rig.device->advance(0.25);
        VERIFY_NEAR(hertzOf(played), 500, 5);
        rig.device->advance(0.06);
        QCOMPARE(peakOf(rig.device->advance(0.1)), 0.0F);
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 2, patienceMs);
        QCOMPARE(rig.transport.positionSeconds(), 0.25);
    }

    void followsTheFaders() {
        Rig rig(tone(1000, 3));
        rig.transport.setAugmentation({});
        rig.transport.play();
        const AudioBuffer played = rig.device->advance(0.3);
        VERIFY_NEAR(hertzOf(played), 1000, 4);
        rig.transport.setAugmentation({.transposeCents = 1200}, Solo::Everything, 0.5);
        rig.device->advance(0.3);
        const AudioBuffer heard = rig.device->advance(0.3);
        VERIFY_NEAR(hertzOf(heard), 2000, 8);
        VERIFY_NEAR(peakOf(heard), 0.25, 0.03);
    }

    void playsRatesThatNoDeviceTakes() {
        for (const int highRateHz : {352800, 384000, 768000}) {
            Rig rig(tone(1000, 1, 0.5F, highRateHz));
            rig.transport.play();
            const AudioBuffer played = rig.device->advance(0.4);
            VERIFY_NEAR(hertzOf(played), 1000, 4);
            VERIFY_NEAR(peakOf(played), 0.5, 0.01);
            QVERIFY(rig.reaches(0.4));
        }
    }

    void keepsMoreSoundReadyAfterADropout() {
        auto* device = new SimulatedOutput;
        playback::Player player(std::unique_ptr<AudioOutput>(device), [](const QString&) {});
        const auto rendered = std::make_shared<std::atomic<SampleCount>>(0);
        const auto source = [rendered](SampleCount position, std::span<float> out) {
            std::ranges::fill(out, 0.1F);
            *rendered = position + std::ssize(out);
        };
        player.cue(playback::Programme{source, rateHz, 1, 0, {SampleCount{600} * rateHz}});
        SampleCount played = device->advance(0.001).length();
        const SampleCount readyAtFirst = *rendered - played;
        // This device takes what is ready at once, which is how a real one looks to a feeder that gets no turn.
        QVERIFY(QTest::qWaitFor(
            [&] {
                const bool hasGrown = *rendered - played > readyAtFirst + rateHz / 4;
                played += device->advance(1).length();
                return hasGrown;
            },
            patienceMs));
    }

    void survivesAnUnpluggedDevice() {
        Rig rig(tone(440, 2));
        QSignalSpy failures(&rig.transport, &Transport::failed);
        rig.transport.setDevice("headphones");
        rig.transport.setLooping(true);
        rig.transport.play();
        rig.device->advance(0.1);
        QCOMPARE(rig.device->requestedDeviceId(), "headphones");

        rig.device->setPlugged(false);
        QTRY_COMPARE_WITH_TIMEOUT(failures.size(), 1, patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(rig.transport.positionSeconds() > 0.2, patienceMs);

        rig.device->setPlugged(true);
        const AudioBuffer played = rig.device->advance(0.5);
        VERIFY_NEAR(hertzOf(played), 440, 4);
        QVERIFY(rig.transport.isPlaying());
        QCOMPARE(failures.size(), 1);
    }
};

QTEST_GUILESS_MAIN(TestTransport)
#include "test_transport.moc"
