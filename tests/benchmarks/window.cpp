// Links: window_fixture
// `window AUDIO` pans and zooms in the real window, and prints the median, the 99th percentile and the longest of the
// repaints, then the longest time for which opening held the GUI thread, all in milliseconds.
#include "app/window/main_window.h"
#include "core/base/random.h"
#include "core/labels/class_map.h"
#include "models/annotate/document.h"
#include "models/hearing.h"
#include "models/time_axis.h"
#include "tests/app/window/window_fixture.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTimer>
#include <cstdio>

using namespace flamlab;

namespace {

/// Eight labels a second and an activation in each lane, like a busy song that a network has heard.
void fillLanes(Session& session, Random& random) {
    const double seconds = session.timeAxis().durationSeconds();
    const QStringList drums = ClassMap().scoredDrums();
    OnsetEdit edit;
    for (int index = 0; index < 8 * seconds; ++index) {
        edit.added.push_back({index / 8.0, random.pick(drums)});
    }
    session.document().edit("Fill", edit);
    auto activations = std::make_shared<Activations>();
    for (const QString& drum : drums) {
        std::vector<float> probability(seconds * framesPerSecond);
        std::ranges::generate(probability, [&] { return std::pow(random.uniform(), 30); });
        activations->push_back({drum, 0.5F, std::move(probability)});
    }
    session.hearing().setOriginal({nullptr, activations}, "benchmark");
}

double longestHoldWhileOpening(const testing::WindowFixture& fixture, const QString& path) {
    double longestMs = 0;
    QElapsedTimer clock;
    QTimer pulse;
    QEventLoop loop;
    pulse.callOnTimeout([&] {
        longestMs = std::max(longestMs, clock.nsecsElapsed() / 1e6);
        clock.restart();
        if (fixture.session().jobs().isIdle()) {
            loop.quit();
        }
    });
    clock.start();
    pulse.start(1);
    fixture.mainWindow().openPaths({path});
    loop.exec();
    return longestMs;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const testing::WindowFixture fixture;
    const QString link = fixture.path("long.wav"); // So that the autosave lands in the scratch folder.
    QFile::link(QFileInfo(QApplication::arguments().value(1)).absoluteFilePath(), link);
    const double holdMs = longestHoldWhileOpening(fixture, link);
    Random random(1);
    fillLanes(fixture.session(), random);
    fixture.settle();

    TimeAxis& axis = fixture.session().timeAxis();
    std::vector<double> repaintsMs;
    const auto timeMove = [&](const std::function<void()>& move) {
        QElapsedTimer clock;
        clock.start();
        move();
        QApplication::processEvents();
        repaintsMs.push_back(clock.nsecsElapsed() / 1e6);
    };
    for (int dive = 0; dive < 6; ++dive) {
        axis.showAll();
        const double anchor = random.uniform(0, axis.durationSeconds());
        while (axis.view().seconds() > 2 * TimeAxis::shortestViewSeconds) {
            timeMove([&] { axis.zoom(1.3, anchor); });
            for (const double share : {0.07, 0.07, -0.14}) {
                timeMove([&] { axis.scrollBy(share * axis.view().seconds()); });
            }
        }
    }
    std::ranges::sort(repaintsMs);
    std::printf("%.1f %.1f %.1f %.0f\n", repaintsMs[repaintsMs.size() / 2], repaintsMs[repaintsMs.size() * 99 / 100],
                repaintsMs.back(), holdMs);
}
