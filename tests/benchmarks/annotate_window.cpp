// Links: window_fixture
// annotate_window AUDIO: for some keys among 100,000 onsets, the longest that the GUI thread is held, in milliseconds.

#include "core/base/random.h"
#include "core/labels/label_files.h"
#include "models/time_axis.h"
#include "tests/app/window/window_fixture.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

using namespace flamlab;
using namespace flamlab::testing;

namespace {

/// The longest gap in a 1 ms timer over the second after a key, which takes in repaints and the autosave.
double longestHoldMs(const WindowFixture& user, const QString& key) {
    QElapsedTimer sinceTick;
    qint64 longestNs = 0;
    QEventLoop loop;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, &loop, [&] {
        longestNs = std::max(longestNs, sinceTick.nsecsElapsed());
        sinceTick.start();
    });
    ticker.start(1);
    sinceTick.start();
    QTimer::singleShot(0, &loop, [&] { user.press(key); });
    QTimer::singleShot(1000, &loop, &QEventLoop::quit);
    loop.exec();
    return static_cast<double>(longestNs) / 1e6;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const WindowFixture user;
    Random random(1);
    Onsets onsets;
    for (int index = 0; index < 100'000; ++index) {
        onsets.push_back({index * 0.035, random.pick(paperDrums())});
    }
    writeLabels(user.path("long.txt"), onsets);
    QFile::link(QApplication::arguments().value(1), user.path("long.wav"));
    user.open(user.path("long.wav"));
    user.session().timeAxis().setView({0, 10});

    QTextStream out(stdout);
    const QList<std::pair<const char*, const char*>> keys{
        {"step", "Ctrl+Right"}, {"nudge", "."},           {"delete", "Del"},  {"undo", "Ctrl+Z"},
        {"save", "Ctrl+S"},     {"select all", "Ctrl+A"}, {"nudge all", "."}, {"undo that", "Ctrl+Z"}};
    for (const auto& [what, key] : keys) {
        out << what << '\t' << QString::number(longestHoldMs(user, key), 'f', 1) << '\n';
    }
}
