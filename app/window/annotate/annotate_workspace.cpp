#include "app/window/annotate/annotate_workspace.h"

#include "app/window/annotate/commands.h"
#include "app/window/annotate/desk.h"
#include "app/window/annotate/panels.h"
#include "models/hearing.h"
#include "models/settings.h"
#include "models/time_axis.h"
#include "widgets/annotate/contact_sheet.h"
#include "widgets/annotate/edit_layer.h"
#include "widgets/annotate/guide_layers.h"
#include "widgets/banner.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/session_timeline.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace flamlab {

namespace {

constexpr int panelWidth = 350;
constexpr int groupSpacing = 14;

QSplitter* makeSplitter(Qt::Orientation orientation, const char* name, QWidget* main, QWidget* side, int sideSize) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(main);
    splitter->addWidget(side);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({1, sideSize});
    return splitter;
}

} // namespace

AnnotateWorkspace::AnnotateWorkspace(const WorkspaceContext& context)
    : Workspace(context), m_desk(std::make_unique<Desk>(context, *this)),
      m_timeline(new SessionTimeline(context.session)), m_panels(new QTabWidget) {
    addEditCommands(*m_desk);
    addFileCommands(*m_desk);
    addReviewCommands(*m_desk);
    dressTimeline();
    QSplitter* rows = makeSplitter(Qt::Vertical, "annotateRows", m_timeline, makeContactSheet(), 224);
    makePanels();

    auto* editing = new QWidget;
    auto* column = new QVBoxLayout(editing);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeToolBar());
    column->addWidget(&m_desk->banner);
    column->addWidget(rows, 1);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(makeSplitter(Qt::Horizontal, "annotateColumns", editing, m_panels, panelWidth));
}

AnnotateWorkspace::~AnnotateWorkspace() {
    // The views use the desk, which as a member would otherwise go before them.
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

bool AnnotateWorkspace::openPath(const QString& path) {
    return openLabelsOrFolder(*m_desk, path);
}

void AnnotateWorkspace::dressTimeline() {
    Desk& desk = *m_desk;
    LanesTrack& lanes = m_timeline->lanes();
    m_timeline->addTrack(new CheckedTrack(desk.document, desk.reviewer.doubts(), session().timeAxis()));
    m_timeline->addLayer(new GuideLayer(desk.editor));
    m_timeline->addLayer(new ProposalLayer(lanes, desk.reviewer.doubts(), desk.secondLabels), &lanes);
    auto* editLayer = new EditLayer(desk.editor, lanes);
    m_timeline->addLayer(editLayer, &lanes);
    connect(editLayer, &EditLayer::menuRequested, &desk, [&desk](const QPoint& at) { showOnsetMenu(desk, at); });

    const auto showCurrentLane = [&desk, &lanes] {
        lanes.setCurrentLane(static_cast<int>(lanes.drums().indexOf(desk.editor.currentDrum())));
    };
    showCurrentLane();
    connect(&desk.editor, &Editor::currentDrumChanged, &lanes, showCurrentLane);
    connect(&desk.document, &Document::changed, &lanes, showCurrentLane);
    connect(&lanes, &LanesTrack::currentLaneChanged, &desk, [&desk, &lanes](int lane) {
        if (lane >= 0) {
            desk.editor.setCurrentDrum(lanes.drums()[lane]);
        }
    });
    const auto showThresholds = [&desk, &lanes] {
        for (const QString& drum : desk.predictor.drums()) {
            lanes.setThreshold(drum, desk.predictor.threshold(drum));
        }
    };
    connect(&desk.predictor, &Predictor::changed, &lanes, showThresholds);
    connect(&desk.session.hearing(), &Hearing::activationsChanged, &lanes, showThresholds);
    // Screen readers announce this as the selection steps, moves or changes its drum.
    connect(&desk.document, &Document::changed, m_timeline, [this, &desk] {
        const OnsetIds& ids = desk.document.selection();
        const Hit* hit = ids.size() == 1 ? desk.document.find(ids.front()) : nullptr;
        m_timeline->setAccessibleDescription(
            hit != nullptr ? tr("%1 at %2").arg(hitDisplayName(hit->drum, hit->articulation), formatTime(hit->seconds))
                           : QString());
    });
}

QWidget* AnnotateWorkspace::makeContactSheet() {
    auto* sheet = new ContactSheet(m_desk->editor, m_desk->reviewer);
    sheet->hide();
    QAction* toggle = m_desk->add({"contactSheet", tr("Contact sheet"), "H", Menu::Tools, Icon::Table}, [] {});
    toggle->setCheckable(true);
    toggle->setToolTip(tr("See all hits of one drum side by side, oddest first"));
    connect(toggle, &QAction::toggled, sheet, [this, sheet](bool isOn) {
        sheet->setVisible(isOn);
        (isOn ? static_cast<QWidget*>(sheet) : m_timeline)->setFocus();
    });
    connect(sheet, &ContactSheet::menuRequested, this, [this](const QPoint& at) { showOnsetMenu(*m_desk, at); });
    sheet->addControl(makeToolButton(m_desk->action("relabel"), true));
    sheet->addControl(makeToolButton(m_desk->action("toAttack"), true));
    sheet->addControl(makeToolButton(m_desk->action("delete"), true));
    return sheet;
}

void AnnotateWorkspace::makePanels() {
    Desk& desk = *m_desk;
    makePanel(m_panels);
    m_panels->setAccessibleName(tr("Side panel"));
    m_panels->tabBar()->setAccessibleName(tr("Side panel"));
    m_panels->setDocumentMode(true);
    m_panels->setUsesScrollButtons(false);
    m_panels->tabBar()->setExpanding(true);
    m_panels->addTab(makeOnsetsPanel(desk), tr("Onsets"));
    m_panels->addTab(makeModelPanel(desk), tr("Model"));
    m_panels->addTab(makeReviewPanel(desk), tr("Review"));
    m_panels->addTab(makeComparePanel(desk), tr("Compare"));
    m_panels->addTab(makeFolderPanel(desk), tr("Folder"));

    QAction* shown = desk.addSwitch({"sidePanel", tr("Side panel"), "F9", Menu::View, Icon::Table}, true,
                                    [this](bool isOn) { m_panels->setHidden(!isOn); });
    connect(&desk, &Desk::panelRequested, m_panels, [this, shown](Panel panel) {
        m_panels->setCurrentIndex(static_cast<int>(panel));
        shown->setChecked(true);
    });
    desk.add({"nextPanel", tr("Next page of the side panel"), "F6", Menu::View}, [this] {
        emit m_desk->panelRequested(static_cast<Panel>((m_panels->currentIndex() + 1) % m_panels->count()));
    });
}

QWidget* AnnotateWorkspace::makeSnapChooser() {
    using enum Snap::Target;
    const QList<std::pair<QString, Snap>> choices{
        {tr("No snapping"), {Nothing}},        {tr("Snap to attacks"), {Attack}},
        {tr("Snap to beats"), {Grid, 1}},      {tr("Snap to eighths"), {Grid, 2}},
        {tr("Snap to triplets"), {Grid, 3}},   {tr("Snap to sixteenths"), {Grid, 4}},
        {tr("Snap to sextuplets"), {Grid, 6}}, {tr("Snap to thirty-seconds"), {Grid, 8}}};
    auto* chooser = new QComboBox;
    chooser->setObjectName("snap");
    chooser->setAccessibleName(tr("Snapping"));
    chooser->setToolTip(tr("Where added and dragged onsets land. Hold Alt to place one freely."));
    chooser->setFocusPolicy(Qt::TabFocus);
    for (const auto& choice : choices) {
        chooser->addItem(icon(choice.second.target == Grid ? Icon::Grid : Icon::Magnet), choice.first);
    }
    connect(chooser, &QComboBox::currentIndexChanged, this, [this, choices](int index) {
        const Snap snap = choices.value(index).second;
        m_desk->editor.setSnap(snap);
        settings::snapIndex.set(index);
        emit m_timeline->lanes().changed();
        if (snap.target == Grid && m_desk->editor.isReady() && m_desk->document.beatSeconds().size() < 2) {
            m_desk->say(tr("There is no beat grid yet. Tap %1 in time while the recording plays, or import beats.")
                            .arg(m_desk->keyOf("tapBeat")));
        }
    });
    chooser->setCurrentIndex(std::clamp(settings::snapIndex.get(), 0, chooser->count() - 1));
    m_desk->add({"snap", tr("Next way of snapping"), "G", Menu::Edit, Icon::None, tr("Move")},
                [chooser] { chooser->setCurrentIndex((chooser->currentIndex() + 1) % chooser->count()); });
    return chooser;
}

QWidget* AnnotateWorkspace::makeToolBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(3);
    const auto addGroup = [&](std::initializer_list<const char*> ids, bool withText = false) {
        for (const char* id : ids) {
            row->addWidget(makeToolButton(m_desk->action(id), withText));
        }
        row->addSpacing(groupSpacing);
    };
    addGroup({"save", "export"});
    addGroup({"undo", "redo"});
    addGroup({"previous", "hear", "next"});
    row->addWidget(makeSnapChooser());
    row->addStretch();
    addGroup({"contactSheet"}, true);
    QPushButton* check = m_desk->button("check", tr("Mark as checked"));
    makePrimary(check);
    row->addWidget(check);
    return bar;
}

Workspace* makeAnnotateWorkspace(const WorkspaceContext& context) {
    return new AnnotateWorkspace(context);
}

} // namespace flamlab
