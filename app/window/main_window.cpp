#include "app/window/main_window.h"

#include "app/window/bars.h"
#include "app/window/dialogs.h"
#include "app/window/preferences.h"
#include "app/window/welcome_view.h"
#include "core/audio/audio_reader.h"
#include "core/labels/label_files.h"
#include "models/annotate/document_store.h"
#include "models/networks.h"
#include "models/settings.h"
#include "models/transport.h"
#include "widgets/banner.h"
#include "widgets/timeline/timeline.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTimer>

namespace flamlab {
namespace {

const char* const modelSuffix = "safetensors";

const WorkspaceKind& kindOf(WorkspaceId id) {
    return workspaceKinds[static_cast<std::size_t>(id)];
}

QString patternsOf(const QStringList& suffixes) {
    return "*." + suffixes.join(" *.");
}

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

QString lastFolder() {
    const QStringList recent = settings::recentPaths.get();
    return recent.isEmpty() ? QString() : QFileInfo(recent.first()).path();
}

QList<QSplitter*> namedSplitters(const QWidget& parent) {
    QList<QSplitter*> splitters = parent.findChildren<QSplitter*>();
    splitters.removeIf([](const QSplitter* splitter) { return splitter->objectName().isEmpty(); });
    return splitters;
}

} // namespace

MainWindow::MainWindow(Session& session) : m_session(session), m_pages(new QStackedWidget), m_banner(new Banner) {
    setWindowIcon(icon(Icon::Logo));
    setWindowTitle("Flamlab[*]");
    setAcceptDrops(true);
    session.transport().setDevice(settings::soundDeviceId.get());

    addFileCommands();
    m_timelineCommands = std::make_unique<TimelineCommands>(session, m_actions, *this);
    makeTabs();
    addWindowCommands();
    m_welcome = new WelcomeView(m_actions);
    connect(m_welcome, &WelcomeView::pathChosen, this, [this](const QString& path) { openPaths({path}); });
    m_pages->addWidget(m_welcome);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTopBar(session, m_actions, makeMenus(), m_tabs));
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    column->addWidget(makeTransportBar(session, m_actions));
    setStatusBar(makeStatusBar(session));
    followSession();
    showCurrentPage();

    if (!restoreGeometry(settings::windowGeometry.get())) {
        constexpr QSize frameSize(16, 48);
        resize(usualSize.boundedTo(screen()->availableSize() - frameSize));
    }
}

MainWindow::~MainWindow() {
    // The workspaces use the actions, which as a member would otherwise go before them.
    m_tabs->disconnect(this);
    for (Workspace*& page : m_workspaces) {
        delete std::exchange(page, nullptr);
    }
}

void MainWindow::addFileCommands() {
    m_actions.add({"file.open", tr("Open…"), "Ctrl+O", Menu::File, Icon::Open}, nullptr, [this] {
        chooseFile(tr("Open a recording or its labels"),
                   tr("Recordings (%1);;Labels (%2);;All files (*)")
                       .arg(patternsOf(audioSuffixes()), patternsOf(labelSuffixes())));
    });
    m_actions.add({"file.openFolder", tr("Open a folder…"), "Ctrl+Shift+O", Menu::File}, nullptr, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Open a folder of recordings"), lastFolder());
            !path.isEmpty()) {
            openPaths({path});
        }
    });
    m_actions.add({"file.openModel", tr("Open a model…"), {}, Menu::File, Icon::Network}, nullptr,
                  [this] { chooseFile(tr("Open a model"), tr("Models (%1)").arg(patternsOf({modelSuffix}))); });
    m_actions.add({"file.demo", tr("Open the demo song"), {}, Menu::File}, nullptr, [this] { m_session.openDemo(); });
}

void MainWindow::addWindowCommands() {
    for (int index = 0; index < m_tabs->count(); ++index) {
        const ActionSpec spec{QString("view.workspace%1").arg(index + 1),
                              m_tabs->tabText(index),
                              QString("Alt+%1").arg(index + 1),
                              Menu::View,
                              Icon::None,
                              tr("Workspace")};
        const QAction* action = m_actions.add(spec, nullptr, [this, index] { m_tabs->setCurrentIndex(index); });
        m_tabs->setTabToolTip(index, action->shortcut().toString(QKeySequence::NativeText));
    }
    m_actions.add({"file.settings", tr("Settings…"), "Ctrl+,", Menu::File, Icon::Settings}, nullptr,
                  [this] { makeSettingsDialog(m_session.transport(), this)->open(); });
    m_actions.add({"file.quit", tr("Quit"), "Ctrl+Q", Menu::File}, nullptr, [this] { close(); });
    QAction* manual = m_actions.add({"help.manual", tr("Manual"), "F1", Menu::Help}, nullptr, [this] {
        showManual(m_pages->currentWidget() == m_welcome ? "window.md" : kindOf(currentId()).manualPage);
    });
    manual->setAutoRepeat(false);
    m_actions.add({"help.mcms", tr("What is the MCMS?"), {}, Menu::Help}, nullptr,
                  [this] { showManual("window.md#the-mcms"); });
    m_actions.add({"help.search", tr("Find a command…"), "Ctrl+K", Menu::Help, Icon::Search}, nullptr,
                  [this] { makeCommandSearch(m_actions, this)->open(); });
    QAction* keys = m_actions.add({"help.keys", tr("Keys…"), "F2", Menu::Help, Icon::Keyboard}, nullptr,
                                  [this] { showKeyReference(); });
    keys->setAutoRepeat(false);
    m_actions.add({"help.about", tr("About Flamlab"), {}, Menu::Help, Icon::Information}, nullptr, [this] {
        QMessageBox::about(this, tr("About Flamlab"),
                           tr("Flamlab %1, a drum transcription workbench.\n\nIt implements the methods of Jacques and "
                              "Roebel, and of Southall, Stables and Hockman.\n\nFree software under the GNU General "
                              "Public License, version 3 or later, without any warranty.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

QMenuBar* MainWindow::makeMenus() {
    auto* bar = new QMenuBar;
    for (const Menu which : {Menu::File, Menu::Edit, Menu::View, Menu::Play, Menu::Tools, Menu::Help}) {
        QMenu* menu = bar->addMenu(menuTitle(which));
        connect(menu, &QMenu::aboutToShow, this, [this, menu, which] { fillMenu(*menu, which); });
    }
    return bar;
}

void MainWindow::fillMenu(QMenu& menu, Menu which) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const QList<QAction*> tail{m_actions.find("file.settings"), m_actions.find("file.quit")};
    QHash<QString, QMenu*> groups;
    const auto addEntries = [&](bool scoped) {
        menu.addSeparator();
        for (const auto& [spec, action, scope, hasUsersKeys] : m_actions.entries()) {
            if (spec.menu == which && (scope != nullptr) == scoped && action->isVisible() && !tail.contains(action)) {
                QMenu*& group = groups[spec.group];
                group = group != nullptr ? group : spec.group.isEmpty() ? &menu : menu.addMenu(spec.group);
                group->addAction(action);
            }
        }
    };
    addEntries(false);
    if (which == Menu::File) {
        QMenu* recent = menu.addMenu(icon(Icon::Clock), tr("Open recent"));
        for (const QString& path : settings::recentPaths.get()) {
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                              [this, path] { openPaths({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
    }
    addEntries(true);
    if (which == Menu::File) {
        menu.addSeparator();
        menu.addActions(tail);
    } else if (groups.isEmpty()) {
        menu.addAction(tr("Nothing for this view"))->setEnabled(false);
    }
}

void MainWindow::makeTabs() {
    m_tabs = new QTabBar;
    m_tabs->setAccessibleName(tr("Workspaces"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    for (const WorkspaceKind& kind : workspaceKinds) {
        m_tabs->addTab(icon(kind.icon), tr(kind.title));
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::showCurrentPage);
}

void MainWindow::followSession() {
    connect(&m_session, &Session::reported, this, [this](Severity severity, const QString& message) {
        if (severity != Severity::Information) {
            m_banner->showOverWarning(severity, message);
        }
    });
    connect(&m_session.jobs(), &Jobs::warned, m_banner, &Banner::addWarning);
    connect(&m_session, &Session::recordingChanged, this, [this] {
        const QString path = m_session.recording()->path();
        // Qt reads [*] as the place of the mark for unsaved changes, unless it is doubled.
        setWindowTitle(QFileInfo(path).fileName().replace("[*]", "[*][*]") + "[*] – Flamlab");
        addRecentPath(path);
        m_banner->dismiss();
        if (m_pages->currentWidget() == m_welcome) {
            showCurrentPage();
        }
    });
    connect(&m_session.documentStore(), &DocumentStore::modifiedChanged, this, &QWidget::setWindowModified);
}

WorkspaceId MainWindow::currentId() const {
    return static_cast<WorkspaceId>(m_tabs->currentIndex());
}

Workspace* MainWindow::workspace(WorkspaceId id) {
    Workspace*& page = m_workspaces[static_cast<std::size_t>(id)];
    if (page == nullptr) {
        page = kindOf(id).make({m_session, m_actions, [this](WorkspaceId other) { return showWorkspace(other); }});
        m_pages->addWidget(page);
        for (QSplitter* splitter : namedSplitters(*page)) {
            splitter->restoreState(settings::splitterStates.find(splitter->objectName()).value_or(QByteArray()));
            // One that was never shown has no sizes worth keeping.
            connect(splitter, &QSplitter::splitterMoved, splitter,
                    [splitter] { splitter->setProperty("moved", true); });
        }
        m_timelineCommands->adopt(*page);
    }
    return page;
}

Workspace* MainWindow::showWorkspace(WorkspaceId id) {
    m_tabs->setCurrentIndex(static_cast<int>(id));
    return workspace(id);
}

void MainWindow::showCurrentPage() {
    QWidget* page = workspace(currentId());
    if (kindOf(currentId()).needsRecording && !m_session.recording()) {
        page = m_welcome;
    }
    m_pages->setCurrentWidget(page);
    if (m_tabs->hasFocus() && testAttribute(Qt::WA_KeyboardFocusChange)) {
        return; // The arrow keys are going through the tabs.
    }
    auto* timeline = page->findChild<Timeline*>();
    (timeline != nullptr && timeline->isVisibleTo(page) ? timeline : page)->setFocus();
}

void MainWindow::openPaths(const QStringList& paths) {
    QString audioPath;
    QStringList others;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (!file.exists()) {
            m_session.report(Severity::Failure, tr("%1: there is no such file or folder").arg(path));
        } else if (file.isDir()) {
            addRecentPath(file.absoluteFilePath());
            offerToWorkspaces(file.absoluteFilePath());
        } else if (file.suffix().compare(modelSuffix, Qt::CaseInsensitive) == 0) {
            m_session.networks().setCurrentIndex(m_session.networks().add(path));
        } else if (hasLabelSuffix(path)) {
            others.append(file.absoluteFilePath());
        } else if (audioPath.isEmpty()) {
            audioPath = path;
        }
    }
    if (!audioPath.isEmpty()) {
        m_session.openRecording(audioPath, paths.size() == 2 ? others.value(0) : QString());
        if (!workspace(currentId())->takeRecording()) {
            showWorkspace(WorkspaceId::Annotate);
        }
    } else if (!others.isEmpty()) {
        offerToWorkspaces(others.first());
    }
}

void MainWindow::offerToWorkspaces(const QString& path) {
    for (const WorkspaceId id : {currentId(), WorkspaceId::Annotate}) {
        const WorkspaceId before = currentId();
        if (workspace(id)->openPath(path)) {
            if (currentId() == before) {
                showWorkspace(id);
            }
            return;
        }
    }
    m_session.report(Severity::Failure, tr("%1: open the recording that it belongs to first").arg(path));
}

void MainWindow::chooseFile(const QString& title, const QString& filter) {
    if (const QString path = QFileDialog::getOpenFileName(this, title, lastFolder(), filter); !path.isEmpty()) {
        openPaths({path});
    }
}

void MainWindow::showManual(const QString& page) {
    delete m_manual;
    m_manual = makeManual(page, this);
    m_manual->show();
}

void MainWindow::showKeyReference() {
    ScopeTitles titles;
    for (int index = 0; index < m_tabs->count(); ++index) {
        const bool wasBuilt = m_workspaces[index] != nullptr;
        const Workspace* page = workspace(static_cast<WorkspaceId>(index));
        if (!wasBuilt) { // Building all at once would hold the window.
            QTimer::singleShot(1, this, &MainWindow::showKeyReference);
            return;
        }
        titles.insert(page, m_tabs->tabText(index));
    }
    makeKeyReference(m_actions, titles, this)->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const bool agreed = std::ranges::all_of(m_workspaces, [](Workspace* page) { return !page || page->mayClose(); });
    event->setAccepted(agreed && m_session.mayLeaveRecording());
    if (event->isAccepted()) {
        m_session.transport().pause();
        settings::windowGeometry.set(saveGeometry());
        for (const QSplitter* splitter : namedSplitters(*m_pages)) {
            if (splitter->property("moved").toBool()) {
                settings::splitterStates.set(splitter->objectName(), splitter->saveState());
            }
        }
        m_timelineCommands->saveSettings();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // To accept a move would have the sender delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question about unsaved work does not hold up the program that the files came from.
    QMetaObject::invokeMethod(
        this, [this, paths = localPaths(*event->mimeData())] { openPaths(paths); }, Qt::QueuedConnection);
}

} // namespace flamlab
