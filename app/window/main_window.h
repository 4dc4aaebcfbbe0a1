#pragma once

#include "app/window/timeline_commands.h"
#include "app/window/workspace.h"

#include <QMainWindow>

class QDialog;
class QMenu;
class QMenuBar;
class QStackedWidget;
class QTabBar;

namespace flamlab {

class Banner;
class WelcomeView;

/// The four workspaces, and what they share: menus, the banner, the transport bar and the status bar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr QSize usualSize{1366, 768};

    /// The session must outlive the window.
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    [[nodiscard]] Actions& commands() { return m_actions; }
    [[nodiscard]] Banner& banner() const { return *m_banner; }

    Workspace* showWorkspace(WorkspaceId id);
    /// Takes a recording, a folder, a model or labels; or a recording together with its labels.
    void openPaths(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileCommands();
    void addWindowCommands();
    QMenuBar* makeMenus();
    void fillMenu(QMenu& menu, Menu which);
    void makeTabs();
    void followSession();

    /// Builds it at the first call.
    Workspace* workspace(WorkspaceId id);
    [[nodiscard]] WorkspaceId currentId() const;
    void showCurrentPage();
    void offerToWorkspaces(const QString& path);
    void chooseFile(const QString& title, const QString& filter);
    void showManual(const QString& page);
    void showKeyReference();

    Session& m_session;
    Actions m_actions{*this};
    std::unique_ptr<TimelineCommands> m_timelineCommands;
    std::array<Workspace*, workspaceKinds.size()> m_workspaces{};
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_pages;
    Banner* m_banner;
    WelcomeView* m_welcome = nullptr;
    QPointer<QDialog> m_manual;
};

} // namespace flamlab
