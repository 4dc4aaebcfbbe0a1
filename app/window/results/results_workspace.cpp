#include "app/window/workspace.h"
#include "core/base/error.h"
#include "models/networks.h"
#include "models/results/inspector.h"
#include "models/results/results.h"
#include "models/train/shared_recipe.h"
#include "widgets/banner.h"
#include "widgets/empty_state.h"
#include "widgets/results/explanation_panel.h"
#include "widgets/results/export.h"
#include "widgets/results/hit_panel.h"
#include "widgets/results/outcome_timeline.h"
#include "widgets/results/result_pages.h"
#include "widgets/results/subject_bar.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace flamlab {
namespace {

constexpr int sideWidth = 400;

QSplitter* makeSplitter(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                        const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(0, orientation == Qt::Horizontal ? 1 : 0);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

/// Scores above; below, the hit that one of them led to.
class ResultsWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ResultsWorkspace(const WorkspaceContext& context)
        : Workspace(context), m_results(session().shared<Results>()), m_inspector(new Inspector(session(), this)),
          m_pages(new ResultPages(m_results, session().shared<SharedRecipe>())),
          m_hits(new HitPanel(m_results, *m_inspector)) {
        auto* bar = new SubjectBar(session());
        addCommands(*bar);
        addEmptyState();
        auto* timeline = new OutcomeTimeline(session(), *m_inspector);
        m_body->addWidget(makeSplitter(
            "results.sides", Qt::Horizontal, makeSplitter("results.main", Qt::Vertical, m_pages, timeline, {310, 310}),
            makeSplitter("results.side", Qt::Vertical, m_hits, new ExplanationPanel(*m_inspector), {310, 310}),
            {1366 - sideWidth, sideWidth}));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(bar);
        column->addWidget(m_notices);
        column->addWidget(m_body, 1);

        connect(bar, &SubjectBar::folderWanted, this, &ResultsWorkspace::chooseFolder);
        connect(m_pages, &ResultPages::queried, m_hits, &HitPanel::open);
        connect(&m_results, &Results::changed, this, &ResultsWorkspace::refresh);
        // Until one of the scored recordings is open, the tables and figures have the whole height.
        timeline->hide();
        connect(m_inspector, &Inspector::changed, timeline, [this, timeline] {
            if (m_inspector->judgement()) {
                timeline->setVisible(m_inspector->openTrack().has_value());
            }
        });
        refresh();
    }

    bool openPath(const QString& path) override {
        const bool isFolder = QFileInfo(path).isDir();
        if (isFolder) {
            const Subject subject = Subject::ofFolder(path);
            if (subject.kind == Subject::Kind::Run && RunFolder(path).isFinished()) {
                session().networks().setCurrentIndex(session().networks().add(RunFolder(path).modelPath()));
            }
            m_results.setSubject(subject);
        }
        return isFolder;
    }

    bool takeRecording() override {
        if (m_results.subject().kind != Subject::Kind::Song) {
            m_results.setSubject({});
        }
        return true;
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { setActive(true); }
    void hideEvent(QHideEvent* /*event*/) override { setActive(false); }

private:
    void setActive(bool active) {
        m_results.setActive(active);
        m_inspector->setActive(active);
        refresh();
    }

    void addCommands(SubjectBar& bar) {
        addCommand({"results.folder", tr("Score a folder, run or study…"), "Ctrl+D", Menu::Tools, Icon::Open},
                   [this] { chooseFolder(); });
        addCommand({"results.next", tr("Next hit in the list"), "N", Menu::Tools, Icon::Next},
                   [this] { m_hits->step(1); });
        addCommand({"results.previous", tr("Previous hit in the list"), "P", Menu::Tools, Icon::Previous},
                   [this] { m_hits->step(-1); });
        addCommand({"results.play", tr("Play the hit again"), "A", Menu::Tools, Icon::Play},
                   [this] { m_inspector->play(); });
        const auto evaluateAgain = [this] { m_results.setSubject(Subject(m_results.subject())); };
        bar.addTool(makeToolButton(
            addCommand({"results.again", tr("Evaluate again"), "F5", Menu::Tools, Icon::Loop}, evaluateAgain)));
        m_export = addCommand({"results.export", tr("Export…"), "Ctrl+Shift+E", Menu::File, Icon::Export}, [this] {
            askAndExport(tr("Export this table or figure"),
                         {tr("Table for a spreadsheet (*.csv)"), tr("Table for LaTeX (*.tex)"),
                          tr("Vector picture (*.pdf)"), tr("Picture (*.png)")},
                         [this](const QString& path) { m_pages->exportPage(path); });
        });
        m_exportHits = addCommand({"results.exportHits", tr("Export the listed hits…"), {}, Menu::File}, [this] {
            askAndExport(tr("Export the listed hits"), {tr("Table for a spreadsheet (*.csv)")},
                         [this](const QString& path) { writeFile(path, m_hits->hits().csv()); });
        });
        bar.addTool(makeToolButton(m_export, true));
    }

    void addEmptyState() {
        m_demo = m_empty->addButton(tr("Open the demo song"), [this] { session().openDemo(); });
        m_train = m_empty->addButton(tr("Train a model"), [this] { context().showWorkspace(WorkspaceId::Train); });
        m_folder = m_empty->addButton(tr("Choose a folder…"), [this] { chooseFolder(); });
        m_body->addWidget(m_empty);
    }

    void chooseFolder() {
        openPath(QFileDialog::getExistingDirectory(this, tr("Choose labelled recordings, a run or a study"),
                                                   m_results.subject().path));
    }

    void askAndExport(const QString& title, const QStringList& filters,
                      const std::function<void(const QString&)>& write) {
        auto* dialog = new QFileDialog(this, title);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setNameFilters(filters);
        const auto followFilter = [dialog](const QString& filter) {
            dialog->setDefaultSuffix(filter.section("*.", -1).left(3));
        };
        connect(dialog, &QFileDialog::filterSelected, this, followFilter);
        followFilter(filters.front());
        connect(dialog, &QFileDialog::fileSelected, this, [this, write](const QString& path) {
            try {
                write(path);
                session().report(Severity::Information, tr("Exported %1").arg(path));
            } catch (const Error& error) {
                session().report(Severity::Failure, error.message());
            }
        });
        dialog->open();
    }

    void refresh() {
        const JudgementPtr& judgement = m_results.judgements()[0];
        const bool ready = m_results.failure().isEmpty() && (judgement || m_results.report() != nullptr);
        m_body->setCurrentIndex(ready ? 1 : 0);
        m_export->setEnabled(ready);
        m_exportHits->setEnabled(ready);
        QStringList notices;
        for (const JudgementPtr& side : m_results.judgements()) {
            notices += side ? side->assessment->notices : QStringList();
        }
        notices.removeDuplicates();
        if (notices != m_shownNotices) {
            m_shownNotices = notices;
            const QString more = notices.size() > 1 ? ' ' + tr("(And %Ln more: point here to read them.)", nullptr,
                                                               static_cast<int>(notices.size()) - 1)
                                                    : QString();
            notices.isEmpty() ? m_notices->dismiss()
                              : m_notices->showMessage(Severity::Information, notices.front() + more);
            m_notices->setToolTip(plainToolTip(notices.mid(0, 30).join('\n')));
        }
        const Subject::Kind kind = m_results.subject().kind;
        const bool lacksModel = kind != Subject::Kind::Study && session().networks().currentIndex() < 0;
        const bool lacksSong = !lacksModel && kind == Subject::Kind::Song && !session().recording();
        const bool failed = !m_results.failure().isEmpty();
        if (failed) {
            m_empty->setText(tr("There is no result"), m_results.failure());
        } else if (lacksModel) {
            m_empty->setText(tr("No model is chosen"), tr("Choose one at the top right, or train your own."));
        } else if (lacksSong) {
            m_empty->setText(tr("See what the network hears, and why it errs"),
                             tr("Open a song, or choose a folder of labelled recordings, a run or a study."));
        } else {
            m_empty->setText(tr("Listening…"), tr("This runs in the background, so you can go on working."));
        }
        m_demo->setVisible(lacksSong);
        m_train->setVisible(lacksModel);
        m_folder->setVisible(failed || lacksSong || lacksModel);
    }

    Results& m_results;
    Inspector* m_inspector;
    ResultPages* m_pages;
    HitPanel* m_hits;
    Banner* m_notices = new Banner;
    QStringList m_shownNotices;
    QStackedWidget* m_body = new QStackedWidget;
    EmptyState* m_empty = new EmptyState(Icon::Chart, {}, {});
    QPushButton* m_demo = nullptr;
    QPushButton* m_train = nullptr;
    QPushButton* m_folder = nullptr;
    QAction* m_export = nullptr;
    QAction* m_exportHits = nullptr;
};

Workspace* makeResultsWorkspace(const WorkspaceContext& context) {
    return new ResultsWorkspace(context);
}

} // namespace flamlab

#include "results_workspace.moc"
