// Links: models
// Plays through the system's sound output while `parec` records its monitor, with every core busy in a background job.
// Prints the playhead's median and worst distance from the sound, the median and worst delay from a fader to the sound,
// all in milliseconds, and the number of dropouts.
#include "core/audio/output.h"
#include "core/base/parallel.h"
#include "models/jobs.h"
#include "models/time_axis.h"
#include "models/transport.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>
#include <cstdio>
#include <numbers>

using namespace flamlab;

namespace {

constexpr int rateHz = 44100;

class Ear {
public:
    Ear() {
        m_recorder.start("parec", {"--device=@DEFAULT_MONITOR@", "--format=float32le", "--channels=1", "--rate=44100",
                                   "--latency-msec=2"});
    }
    ~Ear() {
        m_recorder.kill();
        m_recorder.waitForFinished();
    }

    /// Hands over each sample as it arrives, for this long or until `hear` returns true. Returns the milliseconds
    /// taken.
    double listen(int milliseconds, const std::function<bool(float)>& hear) {
        QElapsedTimer clock;
        for (clock.start(); clock.elapsed() < milliseconds; m_recorder.waitForReadyRead(5)) {
            for (float sample = 0; m_recorder.bytesAvailable() >= qint64{sizeof sample};) {
                m_recorder.read(reinterpret_cast<char*>(&sample), sizeof sample);
                if (hear(sample)) {
                    return clock.nsecsElapsed() / 1e6;
                }
            }
        }
        return milliseconds;
    }

    void wait(int milliseconds) {
        listen(milliseconds, [](float) { return false; });
    }

private:
    QProcess m_recorder;
};

RecordingPtr tone(float gain) {
    AudioBuffer audio{rateHz, 2, std::vector<float>(2 * 4 * rateHz)};
    for (std::size_t index = 0; index < audio.samples.size(); ++index) {
        audio.samples[index] = gain * std::sin(std::numbers::pi * 1000 * (index & ~1U) / rateHz);
    }
    return std::make_shared<Recording>(audio);
}

void printMedianAndWorst(std::vector<double> values) {
    std::ranges::sort(values);
    std::printf("%.0f %.0f ", values[values.size() / 2], values.back());
}

void measurePlayhead(Transport& transport, Ear& ear) {
    Onsets clicks;
    for (int index = 1; index < 16; ++index) {
        clicks.push_back({0.25 * index, "SD"});
    }
    transport.setRecording(tone(0));
    transport.setClicks(clicks);
    transport.play();
    std::vector<double> errorsMs;
    for (const Onset& click : clicks) {
        ear.listen(3000, [](float sample) { return std::abs(sample) > 0.01F; });
        errorsMs.push_back(1000 * std::abs(transport.positionSeconds() - click.seconds));
        ear.wait(150);
    }
    transport.setClicks({});
    printMedianAndWorst(errorsMs);
}

void measureFader(Transport& transport, Ear& ear) {
    const AugmentSettings allFour{.attackGain = 2, .noiseGain = 2, .transposeCents = 300, .envelopeCents = 200};
    std::vector<double> delaysMs;
    transport.setRecording(tone(0.2F));
    transport.play();
    for (int trial = 0; trial < 20; ++trial) {
        transport.setAugmentation(allFour, Solo::Everything, 0.3);
        ear.wait(250);
        float before = 0;
        ear.listen(100 + trial, [&](float sample) { return before = std::max(before, std::abs(sample)), false; });
        transport.setAugmentation(allFour, Solo::Everything, 1);
        delaysMs.push_back(ear.listen(1000, [&](float sample) { return std::abs(sample) > 1.5F * before; }));
    }
    printMedianAndWorst(delaysMs);
}

/// Ten seconds plain and ten through the engine, while the thread that owns the transport is mostly asleep.
int countDropouts(Transport& transport, Ear& ear) {
    int dropouts = 0;
    int silentSamples = 0;
    const auto count = [&](float sample) {
        silentSamples = sample == 0 ? silentSamples + 1 : 0;
        dropouts += silentSamples == 8 ? 1 : 0;
        return false;
    };
    for (int round = 0; round < 40; ++round) {
        if (round == 20) {
            transport.clearAugmentation();
        }
        QThread::msleep(300);
        ear.listen(200, count);
    }
    return dropouts;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    Jobs jobs;
    Job load(jobs);
    const auto spin = [](const Task& task) {
        parallelFor(workerCount(), [&](std::size_t) {
            while (true) {
                task.throwIfStopped();
            }
        });
    };
    load.start({}, spin, [] {});

    TimeAxis axis;
    Transport transport(axis, makeSystemOutput());
    transport.setLooping(true);
    Ear ear;
    ear.wait(2500); // An idle PulseAudio sink takes up to two seconds to shorten its buffer.
    measurePlayhead(transport, ear);
    measureFader(transport, ear);
    std::printf("%d\n", countDropouts(transport, ear));
}
