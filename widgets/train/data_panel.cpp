#include "widgets/train/data_panel.h"

#include "models/train/training_plan.h"
#include "models/train/wording.h"
#include "widgets/empty_state.h"
#include "widgets/theme/theme.h"
#include "widgets/train/render_dialog.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace flamlab {
namespace {

constexpr std::size_t mostFindings = 50;
constexpr int pathRole = Qt::UserRole;
constexpr int recordingRole = Qt::UserRole + 1;

QTreeWidgetItem* addSource(QTreeWidget& tree, Icon picture, const QString& path, const QString& amount) {
    auto* item = new QTreeWidgetItem(&tree, {QFileInfo(path).fileName(), amount});
    item->setIcon(0, icon(picture));
    item->setToolTip(0, plainToolTip(QDir::toNativeSeparators(path)));
    item->setData(0, pathRole, path);
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    QFont font = tree.font();
    font.setWeight(QFont::DemiBold);
    item->setFont(0, font);
    return item;
}

QString describeAmount(const CorpusSummary& summary) {
    return DataPanel::tr("%Ln recording(s), %1", nullptr, summary.tracks).arg(roughDuration(summary.labelledSeconds));
}

void addDetail(QTreeWidgetItem& parent, const QIcon& picture, const QString& name, const QString& amount) {
    auto* item = new QTreeWidgetItem(&parent, {name, amount});
    item->setIcon(0, picture);
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
}

void addFolder(QTreeWidget& tree, const DataFolders::Folder& folder) {
    QTreeWidgetItem* item = addSource(tree, Icon::Open, folder.path,
                                      folder.summary ? describeAmount(*folder.summary) : DataPanel::tr("Reading…"));
    if (!folder.summary) {
        return;
    }
    QStringList drums = ClassMap().drums();
    for (const auto& entry : folder.summary->hitsByDrum) {
        drums << entry.first;
    }
    drums.removeDuplicates();
    for (const QString& drum : drums) {
        if (const auto hits = folder.summary->hitsByDrum.find(drum); hits != folder.summary->hitsByDrum.end()) {
            addDetail(*item, drumIcon(drum), drumDisplayName(drum), QLocale().toString(hits->second));
        }
    }
    if (folder.summary->checkedSeconds > 0) {
        addDetail(*item, icon(Icon::Check), DataPanel::tr("Checked"), roughDuration(folder.summary->checkedSeconds));
    }
    if (folder.findings.empty()) {
        return;
    }
    auto* problems = new QTreeWidgetItem(
        item, {DataPanel::tr("%Ln thing(s) to look at", nullptr, static_cast<int>(folder.findings.size()))});
    problems->setIcon(0, icon(Icon::Warning));
    problems->setFirstColumnSpanned(true);
    item->setIcon(0, icon(Icon::Warning));
    for (const Finding& finding : std::span(folder.findings).first(std::min(mostFindings, folder.findings.size()))) {
        auto* line = new QTreeWidgetItem(problems, {finding.text});
        line->setFirstColumnSpanned(true);
        line->setToolTip(
            0, plainToolTip(finding.text + (finding.audioPath.isEmpty()
                                                ? QString()
                                                : '\n' + DataPanel::tr("Double-click to open it in Annotate."))));
        line->setData(0, recordingRole, finding.audioPath);
    }
    problems->setExpanded(folder.findings.size() <= 3);
}

} // namespace

DataPanel::DataPanel(TrainingPlan& plan, QWidget* parent)
    : QWidget(parent), m_plan(plan), m_pages(new QStackedWidget), m_tree(new QTreeWidget),
      m_total(makeLabel({}, TextRole::Muted)),
      m_addHits(new QPushButton(icon(Icon::Add), tr("Add one-shots for the player…"))) {
    auto* empty = new EmptyState(
        Icon::Open, tr("Add recordings"),
        tr("A folder of audio files, each with a label file of the same name. You can also drop one here."));
    empty->addButton(tr("Add a folder…"), [this] { chooseFolder(); });
    empty->addButton(tr("Render…"), [this] { askToRender(); });
    m_pages->addWidget(empty);
    m_pages->addWidget(m_tree);
    m_tree->setAccessibleName(tr("Data folders"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(14);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(makeLabel(tr("Recordings"), TextRole::Section), 1);
    const auto addTool = [this, heading](Icon picture, const QString& text, auto onTrigger) {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setAccessibleName(text);
        button->setDefaultAction(new QAction(icon(picture), text, this));
        connect(button->defaultAction(), &QAction::triggered, this, onTrigger);
        heading->addWidget(button);
        return button->defaultAction();
    };
    addTool(Icon::Add, tr("Add a folder…"), &DataPanel::chooseFolder);
    addTool(Icon::Sparkle, tr("Render more from MIDI and one-shots…"), &DataPanel::askToRender);
    addTool(Icon::Table, tr("Choose a class map…"), &DataPanel::chooseClassMap);
    m_remove = addTool(Icon::Remove, tr("Take it off the list"), &DataPanel::removeCurrent);
    m_remove->setShortcut(QKeySequence::Delete);
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addAction(m_remove);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->addLayout(heading);
    column->addWidget(m_pages, 1);
    column->addWidget(m_addHits);
    column->addWidget(m_total);

    connect(m_addHits, &QPushButton::clicked, this, &DataPanel::addHitFolder);
    connect(m_tree, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { m_remove->setEnabled(item != nullptr); });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const QString path = item->data(0, recordingRole).toString(); !path.isEmpty()) {
            emit recordingChosen(path);
        }
    });
    connect(&plan.data(), &DataFolders::changed, this, &DataPanel::refresh);
    const auto followMethod = [this] { m_addHits->setVisible(m_plan.recipe().method->player != nullptr); };
    connect(&plan, &TrainingPlan::changed, this, followMethod);
    followMethod();
    refresh();
}

void DataPanel::chooseFolder() {
    const QString start = QFileInfo(m_plan.data().paths().value(0)).path();
    if (const QString path = QFileDialog::getExistingDirectory(this, tr("Add a folder of labelled recordings"), start);
        !path.isEmpty()) {
        m_plan.data().add(path);
    }
}

void DataPanel::addHitFolder() {
    if (const QString path = QFileDialog::getExistingDirectory(this, tr("Add a folder of one-shots"));
        !path.isEmpty()) {
        m_plan.data().setHitFolders(m_plan.data().hitFolders() + QStringList{path});
    }
}

void DataPanel::chooseClassMap() {
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose a class map")); !path.isEmpty()) {
        m_plan.data().setClassMapPath(path);
    }
}

void DataPanel::askToRender() {
    makeRenderDialog(m_plan.data(), m_plan.runsFolder(), this)->open();
}

void DataPanel::removeCurrent() {
    const QTreeWidgetItem* item = m_tree->currentItem();
    while (item->parent() != nullptr) {
        item = item->parent();
    }
    DataFolders& folders = m_plan.data();
    const QString path = item->data(0, pathRole).toString();
    if (path == DataFolders::chosenClassMapPath()) {
        folders.setClassMapPath({});
    } else if (QStringList hits = folders.hitFolders(); hits.removeOne(path)) {
        folders.setHitFolders(hits);
    } else {
        folders.remove(path);
    }
}

void DataPanel::refresh() {
    const DataFolders& folders = m_plan.data();
    m_tree->clear();
    for (const DataFolders::Folder& folder : folders.folders()) {
        addFolder(*m_tree, folder);
        m_tree->topLevelItem(m_tree->topLevelItemCount() - 1)->setExpanded(true);
    }
    for (const QString& path : folders.hitFolders()) {
        addSource(*m_tree, Icon::Click, path, tr("one-shots"));
    }
    if (const QString path = DataFolders::chosenClassMapPath(); !path.isEmpty()) {
        addSource(*m_tree, Icon::Table, path, tr("class map"));
    }
    m_pages->setCurrentIndex(m_tree->topLevelItemCount() > 0 ? 1 : 0);
    m_remove->setEnabled(false);
    const std::optional<CorpusSummary> total = folders.total();
    m_total->setVisible(total && folders.folders().size() > 1);
    m_total->setText(total ? tr("In all: %1").arg(describeAmount(*total)) : QString());
}

} // namespace flamlab
