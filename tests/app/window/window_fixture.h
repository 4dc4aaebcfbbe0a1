#pragma once

#include "app/window/workspace.h"
#include "tests/support/testing.h"

namespace flamlab {
class MainWindow;
class SimulatedOutput;
class Timeline;
} // namespace flamlab

namespace flamlab::testing {

/// The real window, shown and active at 1366 × 768, with fresh settings, a scratch folder and a simulated sound device.
/// Make one in each test function. No network is chosen until the test chooses one.
class WindowFixture {
public:
    /// `prepare` may store settings before the session and the window read them. It can use only `path`.
    explicit WindowFixture(const std::function<void(const WindowFixture&)>& prepare = {});
    ~WindowFixture();

    [[nodiscard]] MainWindow& mainWindow() const { return *m_window; }
    [[nodiscard]] QWidget& window() const;
    [[nodiscard]] Session& session() const;
    /// It plays only when the test advances it.
    [[nodiscard]] SimulatedOutput& output() const { return *m_output; }
    /// In the scratch folder.
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Writes NAME.wav with composeGroove(seconds, seed), and its exact labels as NAME.txt. Returns the former's path.
    [[nodiscard]] QString writeSong(const QString& name = "song", double seconds = 4, std::uint64_t seed = 0) const;
    /// Opens a file or folder as the user would, and settles.
    void open(const QString& filePath) const;
    /// Waits until no job is left.
    void settle() const;
    Workspace& show(WorkspaceId id) const;

    /// Fails the test if the action is missing or disabled.
    void trigger(const QString& actionId) const;
    /// Types a key, such as "Ctrl+Z", into the focused widget.
    void press(const QString& key) const;
    /// The first visible one.
    [[nodiscard]] Timeline& timeline() const;
    /// What the banner says; empty while it is hidden.
    [[nodiscard]] QString banner() const;

private:
    QTemporaryDir m_folder;
    SimulatedOutput* m_output = nullptr;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace flamlab::testing
