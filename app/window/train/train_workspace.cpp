#include "app/window/workspace.h"
#include "core/base/error.h"
#include "models/augment/recipe_draft.h"
#include "models/networks.h"
#include "models/results/results.h"
#include "models/train/run_queue.h"
#include "models/train/shared_recipe.h"
#include "models/train/training_plan.h"
#include "models/train/wording.h"
#include "widgets/theme/theme.h"
#include "widgets/train/data_panel.h"
#include "widgets/train/plan_panel.h"
#include "widgets/train/queue_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QShowEvent>
#include <QSplitter>

namespace flamlab {

/// From left to right: what to learn from, how, and the runs.
class TrainWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit TrainWorkspace(const WorkspaceContext& context)
        : Workspace(context), m_plan(session().shared<TrainingPlan>()), m_queue(session().shared<RunQueue>()),
          m_data(new DataPanel(m_plan)), m_recipe(new PlanPanel(m_plan, session().shared<SharedRecipe>())),
          m_runs(new QueuePanel(m_queue)) {
        const RecipeDraft restorer(session()); // Brings back the kept ranges, even if Augment has not been shown.
        addPlanCommands();
        addRunCommands();
        auto* setup = new QWidget;
        makePanel(setup);
        auto* panels = new QHBoxLayout;
        panels->setSpacing(0);
        panels->addWidget(m_data, 4);
        panels->addWidget(m_recipe, 5);
        auto* column = new QVBoxLayout(setup);
        column->setContentsMargins({});
        column->addLayout(panels, 1);
        column->addLayout(makeFooter());
        auto* splitter = new QSplitter;
        splitter->setObjectName("train.sides");
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(setup);
        splitter->addWidget(m_runs);
        splitter->setStretchFactor(1, 1);
        splitter->setSizes({700, 666});
        auto* whole = new QVBoxLayout(this);
        whole->setContentsMargins({});
        whole->addWidget(splitter);

        connect(&m_plan, &TrainingPlan::changed, this, &TrainWorkspace::refreshPlan);
        connect(&m_plan, &TrainingPlan::estimateChanged, this, &TrainWorkspace::refreshPlan);
        connect(&m_queue, &RunQueue::busyChanged, this, &TrainWorkspace::pace);
        connect(m_runs, &QueuePanel::currentChanged, this, &TrainWorkspace::refreshRun);
        connect(m_runs, &QueuePanel::activated, m_results, &QAction::trigger);
        connect(m_recipe, &PlanPanel::refused, this,
                [this](const QString& message) { session().report(Severity::Warning, message); });
        connect(m_data, &DataPanel::recordingChosen, this, [this](const QString& path) {
            session().openRecording(path);
            this->context().showWorkspace(WorkspaceId::Annotate);
        });
        connect(&m_plan.data(), &DataFolders::rendered, this, [this](qint64 recordings, const QStringList& problems) {
            session().report(problems.isEmpty() ? Severity::Information : Severity::Warning,
                             (QStringList{tr("Rendered %Ln recording(s).", nullptr, static_cast<int>(recordings))} +
                              problems.mid(0, 3))
                                 .join(' '));
        });
        refreshRun();
    }

    bool openPath(const QString& path) override {
        const QFileInfo file(path);
        const bool isRecipe = file.suffix() == "json" && !path.endsWith(".flam.json");
        if (file.isDir()) {
            m_plan.data().add(path);
        } else if (isRecipe) {
            m_recipe->load(path);
        }
        return file.isDir() || isRecipe;
    }

    bool mayClose() override {
        return !m_queue.isBusy() ||
               QMessageBox::question(this, tr("Training is not finished"),
                                     tr("Stop it and quit? You can resume it the next time."),
                                     QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes;
    }

protected:
    void showEvent(QShowEvent* event) override {
        if (!event->spontaneous()) {
            m_plan.data().refresh();
        }
        pace();
    }
    void hideEvent(QHideEvent* /*event*/) override { pace(); }

private:
    void addPlanCommands() {
        addCommand({"train.addFolder", tr("Add a folder to train on…"), "Ctrl+D", Menu::Tools, Icon::Add},
                   [this] { m_data->chooseFolder(); });
        addCommand({"train.render", tr("Render recordings…"), {}, Menu::Tools, Icon::Sparkle},
                   [this] { m_data->askToRender(); });
        m_start = addCommand({"train.start", tr("Train"), "Ctrl+Return", Menu::Tools, Icon::Play}, [this] {
            commitTyping();
            m_runs->setCurrentRow(m_queue.enqueue(m_plan.requests(m_queue.folders())));
            refreshPlan();
        });
        m_start->setAutoRepeat(false); // A held key would queue runs without end.
        m_copy = addCommand({"train.copy", tr("Copy the command"), "Ctrl+Shift+C", Menu::Edit, Icon::Copy}, [this] {
            commitTyping();
            try {
                m_plan.saveCommandRecipes();
                QApplication::clipboard()->setText(m_plan.commandLine(m_queue.folders()));
                session().report(Severity::Information, tr("Copied the command."));
            } catch (const Error& error) {
                session().report(Severity::Failure, error.message());
            }
        });
    }

    void addRunCommands() {
        const auto add = [this](const ActionSpec& spec, bool withText, const std::function<void(int row)>& onTrigger) {
            QAction* action = addCommand(spec, [this, onTrigger] { onTrigger(m_runs->currentRow()); });
            m_runs->addTool(makeToolButton(action, withText));
            return action;
        };
        m_pause = add({"train.pause", tr("Pause"), {}, Menu::Tools, Icon::Pause, tr("Run")}, false,
                      [this](int row) { m_queue.pause(row); });
        m_resume = add({"train.resume", tr("Resume"), {}, Menu::Tools, Icon::Play, tr("Run")}, false,
                       [this](int row) { m_queue.resume(row); });
        m_stop = add({"train.stop", tr("Stop"), "Ctrl+.", Menu::Tools, Icon::Stop, tr("Run")}, false,
                     [this](int row) { m_queue.stop(row); });
        m_forget =
            add({"train.forget", tr("Take off the list, and keep its files"), {}, Menu::Tools, Icon::Close, tr("Run")},
                false, [this](int row) { m_queue.forget(row); });
        m_use =
            add({"train.use", tr("Use in Annotate"), {}, Menu::Tools, Icon::Pencil, tr("Run")}, true, [this](int row) {
                chooseNetwork(m_queue.runs()[row].request.outFolder);
                context().showWorkspace(WorkspaceId::Annotate);
            });
        m_results = add({"train.results", tr("See results"), "Ctrl+R", Menu::Tools, Icon::Chart, tr("Run")}, true,
                        [this](int row) { showResults(row); });
    }

    QLayout* makeFooter() {
        // It is copied by the button only, which also saves the recipe that it names.
        m_command->setReadOnly(true);
        m_command->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_command->setFocusPolicy(Qt::NoFocus);
        m_command->setAccessibleName(tr("The same as a command"));
        m_command->setPlaceholderText(m_command->accessibleName());
        m_command->setFont(themeFont(TextRole::Muted));
        m_status->setObjectName("estimate");
        m_status->setWordWrap(true);
        makePrimary(m_startButton);
        m_startButton->setMinimumSize(140, 32);
        connect(m_startButton, &QPushButton::clicked, m_start, &QAction::trigger);
        auto* command = new QHBoxLayout;
        command->addWidget(m_command, 1);
        command->addWidget(makeToolButton(m_copy));
        auto* start = new QHBoxLayout;
        start->addWidget(m_status, 1);
        start->addWidget(m_startButton);
        auto* footer = new QVBoxLayout;
        footer->setContentsMargins(12, 0, 12, 10);
        footer->addLayout(command);
        footer->addLayout(start);
        return footer;
    }

    /// Buttons take no focus, so a field that is being typed in has not reported its value yet.
    void commitTyping() {
        if (QWidget* field = QApplication::focusWidget(); m_recipe->isAncestorOf(field)) {
            field->clearFocus();
        }
    }

    void chooseNetwork(const QString& runFolder) {
        session().networks().setCurrentIndex(session().networks().add(RunFolder(runFolder).modelPath()));
    }

    void showResults(int row) {
        const std::vector<QueuedRun>& runs = m_queue.runs();
        // A run and its baseline are always shown together, the run first.
        const auto owner = std::ranges::find(runs, runs[row].request.outFolder, &QueuedRun::baselineFolder);
        const QueuedRun& run = owner != runs.end() && owner->state == RunState::Finished ? *owner : runs[row];
        auto& results = session().shared<Results>();
        if (!run.request.recipe.study) {
            const RunFolder baseline(run.baselineFolder);
            const bool compared = !run.baselineFolder.isEmpty() && baseline.isFinished();
            if (compared) {
                session().networks().add(baseline.modelPath());
            }
            chooseNetwork(run.request.outFolder);
            results.setRivalPath(compared ? baseline.modelPath() : QString());
        }
        results.setSubject(
            {run.request.recipe.study ? Subject::Kind::Study : Subject::Kind::Run, run.request.outFolder});
        context().showWorkspace(WorkspaceId::Results);
    }

    void pace() {
        m_plan.allowEstimates(isVisible() && !m_queue.isBusy());
        refreshPlan();
    }

    void refreshPlan() {
        const QString obstacle = m_plan.obstacle();
        const bool ready = obstacle.isEmpty();
        for (QAction* action : {m_start, m_copy}) {
            action->setEnabled(ready);
        }
        m_startButton->setEnabled(ready);
        m_startButton->setText(m_queue.isBusy()        ? tr("Add to the queue")
                               : m_plan.recipe().study ? tr("Run the study")
                                                       : tr("Train"));
        m_command->setText(ready ? m_plan.commandLine(m_queue.folders()) : QString());
        m_command->setCursorPosition(0);

        if (!ready) {
            m_status->setText(obstacle);
        } else if (const std::optional<double> seconds = m_plan.estimatedSeconds()) {
            m_status->setText(
                tr("%Ln run(s), about %1 on this computer.", nullptr, m_plan.runCount()).arg(roughDuration(*seconds)));
        } else {
            m_status->setText(m_plan.isEstimating() ? tr("Estimating the time…") : m_plan.estimateFailure());
        }
    }

    void refreshRun() {
        const int row = m_runs->currentRow();
        const auto isIn = [this, row](std::initializer_list<RunState> states) {
            return row >= 0 && std::ranges::find(states, m_queue.runs()[row].state) != states.end();
        };
        const bool study = row >= 0 && m_queue.runs()[row].request.recipe.study;
        m_pause->setEnabled(isIn({RunState::Running}));
        m_resume->setEnabled(isIn({RunState::Paused, RunState::Stopped, RunState::Failed}));
        m_stop->setEnabled(isIn({RunState::Running, RunState::Paused, RunState::Waiting}));
        m_forget->setEnabled(row >= 0 && !m_queue.runs()[row].isActive());
        m_use->setEnabled(isIn({RunState::Finished}) && !study);
        m_results->setEnabled(isIn({RunState::Finished}) || (study && m_queue.runs()[row].fraction > 0));
    }

    TrainingPlan& m_plan;
    RunQueue& m_queue;
    DataPanel* m_data;
    PlanPanel* m_recipe;
    QueuePanel* m_runs;
    QLineEdit* m_command = new QLineEdit;
    QLabel* m_status = makeLabel({}, TextRole::Muted);
    QPushButton* m_startButton = new QPushButton;
    QAction* m_start = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_resume = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_forget = nullptr;
    QAction* m_use = nullptr;
    QAction* m_results = nullptr;
};

Workspace* makeTrainWorkspace(const WorkspaceContext& context) {
    return new TrainWorkspace(context);
}

} // namespace flamlab

#include "train_workspace.moc"
