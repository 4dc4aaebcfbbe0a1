// Links: models
// annotate edits | kills FOLDER FIRST_SEED COUNT | snap FOLDER. Each prints its figures, separated by spaces.

#include "core/audio/attack_snap.h"
#include "core/audio/mono.h"
#include "core/eval/statistics.h"
#include "core/labels/annotation.h"
#include "core/labels/recordings.h"
#include "tests/models/killed_editor.h"

#include <QElapsedTimer>
#include <QUndoStack>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

double millisecondsOf(const std::function<void()>& action) {
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The median and 99th percentile of single edits and their undos, then a shift of everything, in milliseconds.
void timeEdits(QTextStream& out) {
    constexpr int count = 100'000;
    constexpr double seconds = count / 10.0;
    Random random(1);
    Annotation annotation{.complete = true};
    for (int index = 0; index < count; ++index) {
        annotation.onsets.push_back({index / 10.0, random.pick(paperDrums()), "label"});
    }
    Document document;
    document.reset(annotation);
    document.setPredictions(annotation.onsets);
    std::vector<double> times;
    for (int round = 0; round < 600; ++round) {
        document.select({document.hits()[random.index(document.hits().size())].id});
        times.push_back(millisecondsOf([&] {
            round % 3 == 0   ? addOnset(document, random.uniform(0, seconds), "TT")
            : round % 3 == 1 ? removeSelection(document)
                             : static_cast<void>(moveOnsets(document, document.selectedHits(), 0.01, 1, seconds));
        }));
        times.push_back(millisecondsOf([&] { document.undoStack()->undo(); }));
    }
    out << median(times) << ' ' << quantile(times, 0.99) << ' '
        << millisecondsOf([&] { retimeLabels(document, "shift", [](double time) { return time + 0.01; }); }) << '\n';
}

/// A line for each kill: whether the document opened, and the seconds lost.
void killEditors(QTextStream& out, const QString& folder, std::uint64_t firstSeed, std::uint64_t count) {
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        std::optional<QDeadlineTimer> deadline;
        const KillResult result = killAndRecover(folder + QString("/%1.wav").arg(seed), seed, [&] {
            deadline = deadline.value_or(QDeadlineTimer(static_cast<qint64>(Random(seed, 1).uniform(0, 4000))));
            return deadline->hasExpired();
        });
        out << result.opened << ' ' << result.lostSeconds << '\n';
    }
}

/// How far from their makers' labels onsets land that were up to 25 ms off: median and 90th percentile in milliseconds.
void measureSnapping(QTextStream& out, const QString& folder) {
    Random random(1);
    std::vector<double> errorsMs;
    for (const RecordingFiles& files : listRecordings(folder)) {
        if (files.audioPath.isEmpty()) {
            continue;
        }
        const AudioBuffer mono = readMono(files.audioPath);
        const SampleCount reach = std::lround((attackReachSeconds + attackMarginSeconds) * mono.rateHz);
        for (const Onset& onset : readLabels(files.labelPath)) {
            const double placed = onset.seconds + random.uniform(-0.025, 0.025);
            if (const SampleCount start = std::llround(placed * mono.rateHz) - reach;
                start >= 0 && start + 2 * reach <= mono.length()) {
                const auto first = mono.samples.begin() + start;
                const auto attack = findAttack({mono.rateHz, 1, {first, first + 2 * reach}}, onset.drum == "KD");
                const double landed = attack ? static_cast<double>(start) / mono.rateHz + *attack : placed;
                errorsMs.push_back(1000 * std::abs(landed - onset.seconds));
            }
        }
    }
    out << median(errorsMs) << ' ' << quantile(errorsMs, 0.9) << '\n';
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QTextStream out(stdout);
    out.setRealNumberPrecision(3);
    if (arguments.value(1) == editForeverOption) {
        return editForever(arguments.value(2), arguments.value(3).toULongLong());
    }
    if (arguments.value(1) == "kills") {
        killEditors(out, arguments.value(2), arguments.value(3).toULongLong(), arguments.value(4).toULongLong());
    } else if (arguments.value(1) == "snap") {
        measureSnapping(out, arguments.value(2));
    } else {
        timeEdits(out);
    }
}
