#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/base/units.h"
#include "core/features/peak_pyramid.h"
#include "models/annotate/document_store.h"
#include "models/hearing.h"
#include "models/networks.h"
#include "models/path_names.h"
#include "models/sample_store.h"
#include "models/session.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "tests/support/output_simulated.h"
#include "tests/support/scratch_settings.h"
#include "tests/support/testing.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

using namespace flamlab;

namespace {

constexpr int patienceMs = 120'000;

AudioBuffer noise(SampleCount length, int channels) {
    Random random(1);
    AudioBuffer audio{44100, channels, std::vector<float>(length * channels)};
    std::ranges::generate(audio.samples, [&] { return static_cast<float>(random.uniform(-0.5, 0.5)); });
    return audio;
}

bool settles(const Session& session) {
    return QTest::qWaitFor([&] { return session.jobs().isIdle() && !session.documentStore().isLoading(); }, patienceMs);
}

} // namespace

class TestSession : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString writeSong(const QString& name, double seconds) const {
        writeAudio(m_folder.filePath(name), synthesiseDrums(composeGroove(seconds), seconds));
        return m_folder.filePath(name);
    }

private slots:
    void initTestCase() { testing::useScratchSettings(m_folder.filePath("home")); }

    void theLatestRequestWinsAndNobodyWaits() {
        QSemaphore gate;
        Jobs jobs;
        Job job(jobs);
        QList<int> results;
        const auto keep = [&](int result) {
            QCOMPARE(QThread::currentThread(), thread());
            results.append(result);
        };
        const auto stuck = [&gate](const Task&) {
            gate.acquire();
            return 1;
        };
        job.start("first", stuck, keep);
        job.start("second", [](const Task&) { return 2; }, keep);
        QCOMPARE(jobs.statuses().size(), 1U);
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), patienceMs);
        Job(jobs).start("destroyed at once", stuck, keep);
        QVERIFY(jobs.isIdle());
        gate.release(2);
        QTRY_COMPARE_WITH_TIMEOUT(gate.available(), 0, patienceMs);
        QTest::qWait(20);
        QCOMPARE(results, QList({2}));
    }

    void supersededWorkDoesNotPileUp_data() {
        QTest::addColumn<bool>("withNewJobs");
        QTest::newRow("one job") << false;
        QTest::newRow("a new job each time") << true;
    }

    void supersededWorkDoesNotPileUp() {
        QFETCH(bool, withNewJobs);
        QSemaphore gate;
        std::atomic<int> begun = 0;
        const auto memory = std::make_shared<int>();
        QList<int> results;
        Jobs jobs;
        std::optional<Job> job;
        for (int request = 1; request <= 120; ++request) {
            if (withNewJobs || !job) {
                job.emplace(jobs);
            }
            const auto deaf = [&gate, &begun, memory, request](const Task&) {
                ++begun;
                gate.acquire();
                return request;
            };
            job->start("deaf", deaf, [&](int result) { results.append(result); });
        }
        const long holders = memory.use_count() - 1;
        const bool wasListed = jobs.statuses().size() == 1 && !jobs.isIdle();
        gate.release(120);
        QCOMPARE(holders, 3); // The first two, which cannot be stopped, and the last.
        QVERIFY(wasListed);
        QTRY_COMPARE_WITH_TIMEOUT(results, QList({120}), patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(begun.load(), 3, patienceMs);
    }

    void pathsOfOneNameAreToldApart() {
        const QStringList paths{"/data/enst/test", "/data/mdb/test", "/old/mdb/test", "/data/latest", "/test"};
        QStringList names;
        for (const QString& path : paths) {
            names << distinctEnding(path, paths);
        }
        QCOMPARE(names, QStringList({"enst/test", "data/mdb/test", "old/mdb/test", "latest", "test"}));
    }

    void jobsReportProgressFailureAndCancellation() {
        Jobs jobs;
        Job job(jobs);
        QSignalSpy cancelled(&job, &Job::cancelled);
        bool posted = false;
        const auto endless = [&posted](const Task& task) {
            Job::post(task, [&posted] { posted = true; });
            for (;; QThread::msleep(1)) {
                task.report(0.25);
            }
        };
        job.start("endless", endless, [] { QFAIL("It cannot end"); });
        QTRY_COMPARE_WITH_TIMEOUT(jobs.statuses().at(0).fraction, 0.25, patienceMs);
        QVERIFY(posted);
        jobs.cancel(jobs.statuses().at(0).id);
        QCOMPARE(cancelled.size(), 1);

        QSignalSpy failures(&jobs, &Jobs::failed);
        job.start({}, [](const Task&) { throw Error("no luck"); }, [] { QFAIL("It threw"); });
        QTRY_COMPARE_WITH_TIMEOUT(failures.size(), 1, patienceMs);
        QCOMPARE(failures[0][0].toString(), "no luck");
    }

    void theViewStaysInsideAndZoomsAboutItsAnchor() {
        TimeAxis axis;
        axis.setDuration(3600);
        Random random(2);
        for (int move = 0; move < 500; ++move) {
            const TimeSpan before = axis.view();
            const double share = random.uniform();
            const double anchor = before.startSeconds + share * before.seconds();
            axis.zoom(random.uniform(1, 8), anchor);
            VERIFY_NEAR((anchor - axis.view().startSeconds) / axis.view().seconds(), share, 1e-6);
            axis.zoom(random.uniform(0.1, 1), anchor);
            axis.scrollBy(random.normal(0, 2000));
            QVERIFY(axis.view().startSeconds >= 0 && axis.view().endSeconds <= 3600 + 1e-9);
        }
        axis.select(TimeSpan{4000, 3590});
        QCOMPARE(axis.selection(), TimeSpan(3590, 3600));
    }

    void timesFollowTheLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(formatTime(59.9996), "1:00,000");
        QLocale::setDefault(QLocale::c());
        QCOMPARE(formatTime(3723.5, 1), "1:02:03.5");
        QCOMPARE(formatTime(-0.25, 2), "−0:00.25");
    }

    void aLonePeakSurvivesEveryZoom() {
        Random random(3);
        for (int trial = 0; trial < 20; ++trial) {
            std::vector<float> rows(20'000);
            const std::size_t place = random.index(rows.size());
            rows[place] = 1;
            PeakPyramid<float> pyramid(1, 0);
            pyramid.append(rows);
            for (int zoom = 0; zoom < 30; ++zoom) {
                const double step = random.logUniform(2, 5000);
                const double column = random.uniform(1, 9);
                std::vector<float> out(10);
                pyramid.summarise(place + 0.5 - column * step, step, 0, out);
                QCOMPARE(std::ranges::count(out, 1), 1);
                VERIFY_NEAR(std::ranges::max_element(out) - out.begin() + 0.5, column, 0.76);
            }
        }
    }

    void samplesBeyondMemoryComeBack_data() {
        QTest::addColumn<bool>("lossy");
        QTest::newRow("from the file") << false;
        QTest::newRow("from the spool") << true;
    }

    void samplesBeyondMemoryComeBack() {
        QFETCH(bool, lossy);
        const AudioBuffer audio = noise(6 * SampleStore::blockLength + 100, 2);
        const QString path = m_folder.filePath(lossy ? "never read.mp3" : "long.wav");
        if (!lossy) {
            writeAudio(path, audio, SampleFormat::Float32);
        }
        SampleStore store(path, {44100, 2, audio.length(), lossy ? SampleFormat::Lossy : SampleFormat::Float32},
                          3 * mebibyte);
        MonoMixer mixer(2);
        for (SampleCount start = 0; start < audio.length(); start += SampleStore::blockLength) {
            const auto block = std::span(audio.samples)
                                   .subspan(2 * start, 2 * std::min(SampleStore::blockLength, audio.length() - start));
            store.append(block, mixer.mix(block));
        }
        Random random(4);
        for (int trial = 0; trial < 30; ++trial) {
            const SampleCount start = random.index(8) * SampleStore::blockLength - random.index(300);
            std::vector<float> read(2 * 300);
            store.read(start, 2, read);
            for (SampleCount index = 0; index < std::ssize(read); ++index) {
                const SampleCount place = 2 * start + index;
                QCOMPARE(read[index], place >= 0 && place < std::ssize(audio.samples) ? audio.samples[place] : 0);
            }
        }
    }

    void thePictureShowsWhatTheNetworksSee() {
        const AudioBuffer audio = synthesiseDrums(composeGroove(50), 50); // Several of the loader's batches.
        const Features features = computeFeatures(audio);
        const Recording recording(audio);
        const std::vector<std::uint8_t> shown = recording.mcmsColumns({-0.005, 49.995}, 5000);
        QCOMPARE(shown.size(), features.values.size());
        for (std::size_t index = 0; index < shown.size(); index += 37) {
            VERIFY_NEAR(Recording::mcmsBottomDb + shown[index] / 2.0, dbFromGain(std::exp(features.values[index])),
                        0.8);
        }
        std::vector<float> streamed;
        const FrameSource frames = recording.frames();
        for (const std::span<const float> part : frames({})) {
            streamed.append_range(part);
        }
        QCOMPARE(streamed, features.values);
    }

    void antiphaseStereoIsDrawnAndKeptForPlaying() {
        const Recording recording(AudioBuffer{44100, 2, {0.5F, -0.5F, -0.25F, 0.25F}});
        QCOMPARE(recording.peak(), 0.5F);
        QCOMPARE(recording.excerpt({0, 2.0 / 44100}).samples, std::vector({0.5F, -0.5F, -0.25F, 0.25F}));
    }

    void aBadFileOrAVetoLeavesTheOpenRecording() {
        Session session(std::make_unique<SimulatedOutput>());
        session.hearing().disable();
        QSignalSpy reports(&session, &Session::reported);
        const QString first = writeSong("first.wav", 1);
        session.openRecording(first);
        QVERIFY(settles(session));
        QVERIFY(session.recording()->isLoaded());
        QCOMPARE(session.timeAxis().view(), TimeSpan(0, 1));

        writeFile(m_folder.filePath("bad.wav"), "not sound");
        session.openRecording(m_folder.filePath("bad.wav"));
        QVERIFY(settles(session));
        VERIFY_CONTAINS(reports.at(0).at(1).toString(), "bad.wav");

        session.addLeaveGuard(this, [] { return false; });
        session.openRecording(writeSong("second.wav", 1));
        QVERIFY(settles(session));
        QCOMPARE(session.recording()->path(), first);
    }

    void showsAFileAtATime() {
        Session session(std::make_unique<SimulatedOutput>());
        session.hearing().disable();
        session.showAt(writeSong("ten.wav", 10), 7);
        QVERIFY(settles(session));
        QCOMPARE(session.transport().positionSeconds(), 7.0);
        QCOMPARE(session.timeAxis().view(), TimeSpan(5.5, 8.5));
    }

    void remembersModelsAndNamesADamagedOne() {
        const QString path = m_folder.filePath("run 7/model.safetensors");
        makeFolder(m_folder.filePath("run 7"));
        writeFile(path, "not a model");
        {
            Session session(std::make_unique<SimulatedOutput>());
            QSignalSpy reports(&session, &Session::reported);
            Networks& networks = session.networks();
            networks.setCurrentIndex(networks.add(path));
            QCOMPARE(networks.add(path), networks.currentIndex());
            session.openRecording(writeSong("heard.wav", 1));
            QVERIFY(settles(session));
            VERIFY_CONTAINS(reports.at(0).at(1).toString(), path);
            QVERIFY(!session.hearing().activations());
        }
        const Networks later;
        QCOMPARE(later.entries().at(later.currentIndex()).name, "run 7");
    }
};

QTEST_GUILESS_MAIN(TestSession)
#include "test_session.moc"
