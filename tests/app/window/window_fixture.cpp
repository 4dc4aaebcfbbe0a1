#include "tests/app/window/window_fixture.h"

#include "app/window/main_window.h"
#include "core/audio/audio_writer.h"
#include "core/audio/drum_synth.h"
#include "core/base/files.h"
#include "models/annotate/document_store.h"
#include "models/settings.h"
#include "tests/support/output_simulated.h"
#include "tests/support/scratch_settings.h"
#include "widgets/banner.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/timeline.h"

#include <QApplication>
#include <QFileInfo>
#include <QtTest/qtest_widgets.h>

namespace flamlab::testing {
namespace {

constexpr int patienceMs = 300'000;

} // namespace

WindowFixture::WindowFixture(const std::function<void(const WindowFixture&)>& prepare) {
    useScratchSettings(path(".home"));
    settings::currentNetworkPath.set({});
    if (prepare) {
        prepare(*this);
    }
    applyTheme(ThemeMode::Dark);
    auto output = std::make_unique<SimulatedOutput>();
    m_output = output.get();
    m_session = std::make_unique<Session>(std::move(output));
    m_window = std::make_unique<MainWindow>(*m_session);
    m_window->resize(MainWindow::usualSize);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get(), patienceMs));
}

WindowFixture::~WindowFixture() = default;

QWidget& WindowFixture::window() const {
    return *m_window;
}

Session& WindowFixture::session() const {
    return *m_session;
}

QString WindowFixture::writeSong(const QString& name, double seconds, std::uint64_t seed) const {
    const std::vector<SynthHit> hits = composeGroove(seconds, seed);
    QByteArray labels;
    for (const SynthHit& hit : hits) {
        labels += QByteArray::number(hit.seconds, 'f', 6) + '\t' + voiceName(hit.voice) + '\n';
    }
    makeFolder(QFileInfo(path(name)).path());
    writeFile(path(name + ".txt"), labels);
    writeAudio(path(name + ".wav"), synthesiseDrums(hits, seconds));
    return path(name + ".wav");
}

void WindowFixture::open(const QString& filePath) const {
    m_window->openPaths({filePath});
    settle();
}

void WindowFixture::settle() const {
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor([this] { return session().jobs().isIdle() && !session().documentStore().isLoading(); },
                            patienceMs));
    QCoreApplication::processEvents();
}

Workspace& WindowFixture::show(WorkspaceId id) const {
    Workspace* workspace = m_window->showWorkspace(id);
    QCoreApplication::processEvents();
    return *workspace;
}

void WindowFixture::trigger(const QString& actionId) const {
    QAction* action = m_window->commands().find(actionId);
    QVERIFY2(action != nullptr && action->isEnabled(), qPrintable(actionId));
    action->trigger();
}

void WindowFixture::press(const QString& key) const {
    QWidget* focused = QApplication::focusWidget();
    const QKeyCombination combination = QKeySequence(key, QKeySequence::PortableText)[0];
    QTest::keyClick(focused != nullptr ? focused : m_window.get(), combination.key(), combination.keyboardModifiers());
}

Timeline& WindowFixture::timeline() const {
    const QList<Timeline*> timelines = m_window->findChildren<Timeline*>();
    const auto shown = std::ranges::find_if(timelines, &QWidget::isVisible);
    if (shown == timelines.end()) {
        qFatal("No timeline is on screen");
    }
    return **shown;
}

QString WindowFixture::banner() const {
    return m_window->banner().message();
}

} // namespace flamlab::testing
