// Links: window_fixture
// `lab DATA HITS` trains in the real window, through the system's sound output, whose monitor `parec` records.
// Prints the dropouts; the median, 99th percentile and longest repaint while editing; the longest hold on the GUI
// thread while the curves are drawn; and the median and longest time that stopping takes. Times are in milliseconds.
#include "app/window/main_window.h"
#include "core/audio/audio_writer.h"
#include "core/audio/output.h"
#include "core/augment/ranges.h"
#include "core/base/random.h"
#include "core/eval/statistics.h"
#include "core/labels/class_map.h"
#include "models/annotate/document.h"
#include "models/time_axis.h"
#include "models/train/run_queue.h"
#include "models/train/training_plan.h"
#include "models/transport.h"
#include "tests/support/scratch_settings.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <cstdio>

using namespace flamlab;

namespace {

constexpr int patienceMs = 60'000;
constexpr int phaseMs = 8000;
constexpr double toneSeconds = 60;

double millisecondsOf(const std::function<void()>& action) {
    QElapsedTimer clock;
    clock.start();
    action();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Looks every millisecond.
void waitFor(const std::function<bool()>& isDone) {
    QEventLoop loop;
    QTimer poll;
    poll.callOnTimeout([&, deadline = QDeadlineTimer(patienceMs)] {
        if (deadline.hasExpired()) {
            qFatal("Timed out");
        }
        if (isDone()) {
            loop.quit();
        }
    });
    poll.start(1);
    loop.exec();
}

void openTone(MainWindow& window, Session& session, const QString& path) {
    AudioBuffer tone;
    for (int index = 0; index < toneSeconds * tone.rateHz; ++index) {
        tone.samples.push_back(0.2F * static_cast<float>(std::sin(0.1 * index)));
    }
    writeAudio(path, tone);
    window.openPaths({path});
    waitFor([&] { return session.recording() && session.jobs().isIdle(); });
}

/// Runs of eight silent samples.
int countDropouts(const QByteArray& recorded) {
    int dropouts = 0;
    int silent = 0;
    for (const float sample :
         std::span(reinterpret_cast<const float*>(recorded.data()), recorded.size() / sizeof(float))) {
        silent = sample == 0 ? silent + 1 : 0;
        dropouts += silent == 8 ? 1 : 0;
    }
    return dropouts;
}

/// Thirty times a second, adds a hit and moves the view.
std::vector<double> timeEdits(Session& session) {
    Random random(1);
    std::vector<double> times;
    for (const QDeadlineTimer end(phaseMs); !end.hasExpired(); QTest::qWait(33)) {
        times.push_back(millisecondsOf([&] {
            const double seconds = random.uniform(0, toneSeconds - 5);
            session.document().edit("Add", {.added = {{seconds + 2, random.pick(paperDrums())}}});
            session.timeAxis().setView({seconds, seconds + 5});
            QApplication::processEvents();
        }));
    }
    return times;
}

double longestHold() {
    double longest = 0;
    QElapsedTimer clock;
    clock.start();
    waitFor([&, end = QDeadlineTimer(phaseMs)] {
        longest = std::max(longest, static_cast<double>(clock.restart()));
        return end.hasExpired();
    });
    return longest;
}

double timeStop(RunQueue& queue, int row) {
    if (!queue.runs()[row].isActive()) {
        qFatal("The run ended early: %s", qPrintable(queue.runs()[row].log.join(' ')));
    }
    return millisecondsOf([&] {
        queue.stop(row);
        waitFor([&] { return !queue.isBusy(); });
    });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QTemporaryDir scratch;
    testing::useScratchSettings(scratch.filePath("home"));
    applyTheme(ThemeMode::Dark);
    Session session(makeSystemOutput());
    MainWindow window(session);
    window.show();
    openTone(window, session, scratch.filePath("tone.wav"));
    session.transport().play();

    auto& queue = session.shared<RunQueue>();
    TrainingRequest request{.recipe = {.augmentation = {AugmentRanges::paper()}},
                            .dataFolders = {QApplication::arguments().value(1)},
                            .outFolder = scratch.filePath("cnn"),
                            .seconds = 120,
                            .cacheFolder = scratch.filePath("cache")};
    QTest::qWait(2500); // An idle PulseAudio sink takes up to two seconds to shorten its buffer.
    QProcess recorder;
    recorder.start("parec", {"--device=@DEFAULT_MONITOR@", "--format=float32le", "--channels=1", "--rate=44100",
                             "--latency-msec=200"});
    queue.enqueue({request});
    const std::vector<double> repaints = timeEdits(session);
    window.showWorkspace(WorkspaceId::Train);
    QTest::qWait(500);
    const double hold = longestHold();
    recorder.kill();
    recorder.waitForFinished();
    const QByteArray recorded = recorder.readAll();
    if (recorded.size() < qsizetype{sizeof(float)} * 44 * phaseMs) {
        qFatal("Too little sound was recorded");
    }

    // Stops at many moments of loading, and of learning, in both methods.
    std::vector<double> stops{timeStop(queue, 0)};
    request.recipe = Recipe::load("pvt");
    request.hitFolders = {QApplication::arguments().value(2)};
    request.outFolder = scratch.filePath("pvt");
    queue.stop(queue.enqueue({request}));
    waitFor([&] { return !queue.isBusy(); });
    for (const int row : {0, 1}) {
        for (const int delayMs : {100, 400, 900, 2000, 3500, 6000}) {
            queue.resume(row);
            QTest::qWait(delayMs);
            stops.push_back(timeStop(queue, row));
        }
    }
    std::printf("%d %.1f %.1f %.1f %.0f %.0f %.0f\n", countDropouts(recorded), median(repaints),
                quantile(repaints, 0.99), std::ranges::max(repaints), hold, median(stops), std::ranges::max(stops));
}
