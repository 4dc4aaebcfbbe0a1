#include "app/window/augment/audit_panel.h"
#include "app/window/augment/controls.h"
#include "app/window/augment/exports.h"
#include "app/window/augment/fader_panel.h"
#include "app/window/augment/findings_panel.h"
#include "app/window/augment/listening_page.h"
#include "app/window/augment/recipe_panel.h"
#include "core/train/recipe.h"
#include "models/augment/audition.h"
#include "models/augment/recipe_draft.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "widgets/action_button.h"
#include "widgets/augment/comparison_timeline.h"
#include "widgets/scrolling.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabWidget>

namespace flamlab {
namespace {

using namespace augment_ui;

/// What a view of a long recording narrows to, so that single hits can be seen.
constexpr double closeViewSeconds = 8;

QWidget* scrolling(QWidget* panel) {
    QWidget* area = makeScrolling(panel);
    area->setMinimumWidth(panel->minimumSizeHint().width() + 12);
    makePanel(panel);
    return area;
}

class AugmentWorkspace : public Workspace {
    Q_DECLARE_TR_FUNCTIONS(flamlab::AugmentWorkspace)

public:
    explicit AugmentWorkspace(const WorkspaceContext& context)
        : Workspace(context), m_audition(context.session), m_draft(context.session),
          m_exports(new Exports(context.session, this)), m_pages(new QStackedLayout(this)), m_bench(new QSplitter),
          m_faders(new FaderPanel(m_audition, context.actions, m_bench)),
          m_timeline(new ComparisonTimeline(context.session, m_audition)), m_tabs(new QTabWidget),
          m_recipe(new RecipePanel(m_draft, m_audition, context, m_bench)),
          m_listening(new ListeningPage(m_draft, context)) {
        addFaderCommands();
        addRecipeCommands();
        layOut();
        connect(m_listening, &ListeningPage::left, this, [this](bool recipeChanged) {
            m_pages->setCurrentWidget(m_bench);
            m_timeline->setFocus();
            if (recipeChanged) {
                showRecipe();
            }
        });
        connect(&session(), &Session::recordingChanged, this, [this] {
            m_isNewRecording = true;
            narrowView();
        });
    }

    /// The children refer to the members, so they must go first.
    ~AugmentWorkspace() override {
        delete m_bench;
        delete m_listening;
    }

    bool openPath(const QString& path) override {
        try {
            m_draft.replace(Recipe::load(path).augmentation);
        } catch (const Error&) {
            return false;
        }
        showRecipe();
        return true;
    }

    bool takeRecording() override { return true; }

protected:
    bool event(QEvent* event) override {
        if ((event->type() == QEvent::Show || event->type() == QEvent::Hide) && !event->spontaneous()) {
            narrowView();
            m_audition.setActive(event->type() == QEvent::Show);
        }
        return Workspace::event(event);
    }

private:
    QAction* addBenchCommand(const ActionSpec& spec, const std::function<void()>& run) {
        return context().actions.add(spec, m_bench, run);
    }

    void addFaderCommands() {
        QAction* keep = addBenchCommand({"augment.keep", tr("Keep these values"), "Ctrl+Return", Menu::Edit}, [this] {
            m_recipe->keepFaders();
            showRecipe();
        });
        const auto follow = [this, keep] { keep->setEnabled(!m_audition.settings().isNeutral()); };
        connect(&m_audition, &Audition::controlsChanged, keep, follow);
        follow();
        QAction* exportOne = addBenchCommand(
            {"augment.export", tr("Export the transformed recording…"), "Ctrl+Shift+E", Menu::File, Icon::Export},
            [this] { m_exports->exportRecording(m_audition.settings()); });
        QAction* listen =
            addBenchCommand({"augment.listen", tr("Listening test"), "T", Menu::Tools, Icon::Speaker}, [this] {
                session().transport().pause();
                m_pages->setCurrentWidget(m_listening);
            });
        addBenchCommand({"augment.deselect", tr("Select nothing"), "Esc", Menu::Edit},
                        [this] { session().timeAxis().select({}); });

        QPushButton* keepButton = buttonFor(keep);
        makePrimary(keepButton);
        m_faders->addButtons({keepButton});
        m_faders->addButtons({buttonFor(listen), buttonFor(exportOne, tr("Export…"))});
    }

    void addRecipeCommands() {
        QAction* exportAll =
            addBenchCommand({"augment.exportFolder", tr("Export a folder through the recipe…"), {}, Menu::File},
                            [this] { m_exports->exportFolder(m_draft.augmentation()); });
        QAction* train =
            addBenchCommand({"augment.train", tr("Train with this recipe"), {}, Menu::Tools, Icon::Network}, [this] {
                m_draft.useForTraining();
                context().showWorkspace(WorkspaceId::Train);
            });
        const auto follow = [this, exportAll, train] {
            exportAll->setEnabled(!m_draft.augmentation().everySetting().empty());
            train->setEnabled(!m_draft.augmentation().everySetting().empty());
        };
        connect(&m_draft, &RecipeDraft::changed, this, follow);
        follow();
        m_recipe->addButtons({buttonFor(exportAll, tr("Export a folder…")), buttonFor(train, tr("Train"))});
    }

    void layOut() {
        auto* findings = new FindingsPanel(m_audition, session());
        connect(findings, &FindingsPanel::highlightChanged, m_timeline, &ComparisonTimeline::setHighlight);
        m_tabs->setDocumentMode(true);
        m_tabs->setAccessibleName(tr("Tools"));
        m_tabs->addTab(new AuditPanel(m_audition, context(), m_bench), tr("Audit"));
        m_tabs->addTab(findings, tr("Findings"));
        m_tabs->addTab(scrolling(m_recipe), tr("Recipe"));
        makePanel(m_tabs);

        m_bench->setObjectName("augment");
        m_bench->addWidget(scrolling(m_faders));
        m_bench->addWidget(m_timeline);
        m_bench->addWidget(m_tabs);
        m_bench->setChildrenCollapsible(false);
        m_bench->setStretchFactor(1, 1);
        m_bench->setSizes({250, 780, 330});
        m_pages->addWidget(m_bench);
        m_pages->addWidget(m_listening);
        setFocusProxy(m_timeline);
    }

    void showRecipe() { m_tabs->setCurrentIndex(m_tabs->count() - 1); }

    void narrowView() {
        TimeAxis& axis = session().timeAxis();
        if (isVisible() && std::exchange(m_isNewRecording, false) && axis.view().seconds() > 2 * closeViewSeconds) {
            const double start = session().transport().positionSeconds();
            axis.fit(axis.selection().value_or(TimeSpan{start, start + closeViewSeconds}));
        }
    }

    Audition m_audition;
    RecipeDraft m_draft;
    Exports* m_exports;
    QStackedLayout* m_pages;
    QSplitter* m_bench;
    FaderPanel* m_faders;
    ComparisonTimeline* m_timeline;
    QTabWidget* m_tabs;
    RecipePanel* m_recipe;
    ListeningPage* m_listening;
    bool m_isNewRecording = true;
};

} // namespace

Workspace* makeAugmentWorkspace(const WorkspaceContext& context) {
    return new AugmentWorkspace(context);
}

} // namespace flamlab
