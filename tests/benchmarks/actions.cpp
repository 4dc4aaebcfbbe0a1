// Links: window_fixture
// `actions PATH` opens a recording or a folder in the real window, with the bundled model, and triggers every command
// of every workspace. For each it prints the longest hold on the GUI thread and the time until all work has ended, in
// milliseconds, and whether the status bar showed that work. It saves beside PATH, so give it a scratch copy.
#include "app/window/main_window.h"
#include "models/annotate/document.h"
#include "models/networks.h"
#include "models/transport.h"
#include "tests/app/window/window_fixture.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSlider>
#include <QTimer>
#include <QUndoStack>
#include <cstdio>

using namespace flamlab;

namespace {

/// Closes any dialog that the action opens. `quietMs` outlasts the timers that follow an action with more work.
void measure(Session& session, const QString& name, const std::function<void()>& action, int quietMs = 40) {
    double holdMs = 0;
    qint64 busyMs = 0;
    bool shown = false;
    QElapsedTimer whole;
    QElapsedTimer gap;
    QEventLoop loop;
    QTimer pulse;
    pulse.callOnTimeout([&] {
        holdMs = std::max(holdMs, static_cast<double>(gap.nsecsElapsed()) / 1e6);
        gap.restart();
        shown = shown || !session.jobs().statuses().empty();
        QWidget* dialog = QApplication::activeModalWidget();
        if (QWidget* open = dialog != nullptr ? dialog : QApplication::activePopupWidget()) {
            open->close();
        } else if (!session.jobs().isIdle() || busyMs == 0) {
            busyMs = std::max<qint64>(1, whole.elapsed());
        } else if (whole.elapsed() > busyMs + quietMs) {
            loop.quit();
        }
    });
    whole.start();
    gap.start();
    pulse.start(1);
    action();
    loop.exec();
    std::printf("%.0f\t%lld\t%s\t%s\n", holdMs, busyMs, shown ? "shown" : "silent", qPrintable(name));
    std::fflush(stdout);
}

void triggerEach(const testing::WindowFixture& fixture, const QString& workspace, QSet<QString>& done) {
    Session& session = fixture.session();
    Document& document = session.document();
    for (const QPointer<QAction> action : fixture.window().findChildren<QAction*>()) {
        const QString id = action ? action->objectName() : QString();
        if (!id.contains('.') || !action->isVisible() || done.contains(id)) {
            continue;
        }
        if (!document.hits().empty()) {
            document.select({document.hits()[document.hits().size() / 2].id});
        }
        if (!action->isEnabled()) {
            continue;
        }
        done << id;
        const int step = document.undoStack()->index();
        measure(session, workspace + ": " + id, [&] { action->trigger(); });
        if (document.undoStack()->index() > step) {
            measure(session, workspace + ": undo " + id, [&] { document.undoStack()->setIndex(step); });
        }
        if (action && action->isCheckable()) {
            measure(session, workspace + ": again " + id, [&] { action->trigger(); });
        }
        session.transport().pause();
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const testing::WindowFixture fixture;
    Session& session = fixture.session();
    session.networks().setCurrentIndex(0);
    constexpr int afterEditsMs = 700;
    measure(session, "open to predictions",
            [&] { fixture.mainWindow().openPaths({QApplication::arguments().value(1)}); });

    for (QSlider* slider : fixture.window().findChildren<QSlider*>()) {
        measure(session, "slider " + slider->accessibleName(), [&] { slider->setValue(slider->value() - 5); });
    }
    session.transport().seek(8);
    measure(session, "check 8 s and learn", [&] { fixture.trigger("annotate.check"); }, afterEditsMs);

    // These leave the recording or the workspace.
    QSet<QString> done{
        "file.quit",       "file.demo",       "annotate.finish", "annotate.nextRecording", "annotate.previousRecording",
        "view.workspace1", "view.workspace2", "view.workspace3", "view.workspace4"};
    const QStringList names{"Annotate", "Augment", "Train", "Results"};
    for (int index = 0; index < names.size(); ++index) {
        measure(
            session, "show " + names[index],
            [&] { fixture.mainWindow().showWorkspace(static_cast<WorkspaceId>(index)); }, afterEditsMs);
        triggerEach(fixture, names[index], done);
    }
    fixture.show(WorkspaceId::Annotate);
    measure(session, "finish and open the next", [&] { fixture.trigger("annotate.finish"); });
}
