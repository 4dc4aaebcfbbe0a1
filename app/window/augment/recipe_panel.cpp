#include "app/window/augment/recipe_panel.h"

#include "app/window/augment/controls.h"
#include "core/labels/class_map.h"
#include "core/train/recipe.h"
#include "models/annotate/document.h"
#include "models/augment/audition.h"
#include "models/augment/recipe_draft.h"
#include "models/train/wording.h"
#include "widgets/action_button.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace flamlab {

using namespace augment_ui;

RecipePanel::RecipePanel(RecipeDraft& draft, Audition& audition, const WorkspaceContext& context, QWidget* scope)
    : m_session(context.session), m_draft(draft), m_audition(audition), m_layout(new QVBoxLayout(this)),
      m_drums(new QComboBox), m_summary(hint({})), m_copies(new QListWidget) {
    m_layout->setSpacing(4);
    m_drums->setAccessibleName(tr("Whose ranges to edit"));
    m_drums->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_drums->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_copies->setAccessibleName(tr("Copies of each recording"));
    m_copies->setUniformItemSizes(true);
    m_copies->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_copies->setMinimumHeight(40);
    m_copies->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    addTools(context.actions, scope);
    addValueFields();
    m_layout->addWidget(m_summary);
    m_layout->addWidget(m_copies, 1);

    connect(m_copies, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_copies->selectedItems().isEmpty()) {
            m_audition.setSettings(m_draft.augmentation().rangesFor(drum()).settings().at(
                m_copies->row(m_copies->selectedItems().first())));
        }
    });
    connect(m_drums, &QComboBox::currentIndexChanged, this, &RecipePanel::refresh);
    connect(&draft, &RecipeDraft::changed, this, &RecipePanel::listDrums);
    connect(&m_session.document(), &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::ClassesPart)) {
            listDrums();
        }
    });
    listDrums();
}

void RecipePanel::addButtons(const QList<QWidget*>& buttons) {
    m_layout->addLayout(row(buttons));
}

void RecipePanel::addTools(Actions& actions, QWidget* scope) {
    const QString filter = tr("Recipes (*.json)");
    QAction* undo = actions.add({"augment.undo", tr("Undo the change to the recipe"), "Ctrl+Z", Menu::Edit, Icon::Undo},
                                scope, [this] { m_draft.undo(); });
    undo->setEnabled(false);
    connect(&m_draft, &RecipeDraft::changed, undo, [this, undo] { undo->setEnabled(m_draft.canUndo()); });
    QAction* clear = actions.add({"augment.clear", tr("Clear these ranges"), {}, Menu::Edit, Icon::Delete}, scope,
                                 [this] { m_draft.clear(drum()); });
    QAction* paper = actions.add({"augment.paper", tr("Use the ranges of the paper's Table I"), {}, Menu::Edit}, scope,
                                 [this] { m_draft.replace({AugmentRanges::paper()}); });
    QAction* load =
        actions.add({"augment.openRecipe", tr("Open a recipe…"), {}, Menu::File, Icon::Open}, scope, [this, filter] {
            const QString path = QFileDialog::getOpenFileName(this, tr("Open a recipe"),
                                                              QFileInfo(besideRecording(m_session, {})).path(), filter);
            if (!path.isEmpty()) {
                open(path);
            }
        });
    QAction* save = actions.add(
        {"augment.saveRecipe", tr("Save the recipe…"), "Ctrl+Shift+S", Menu::File, Icon::Save}, scope, [this, filter] {
            const QString path = QFileDialog::getSaveFileName(this, tr("Save the recipe"),
                                                              besideRecording(m_session, "-recipe.json"), filter);
            if (!path.isEmpty()) {
                m_session.attempt([&] {
                    saveAugmentation(path, m_draft.augmentation());
                    m_session.report(Severity::Information, tr("Saved %1").arg(path));
                });
            }
        });
    addButtons({m_drums, makeToolButton(undo), makeToolButton(clear)});
    addButtons({buttonFor(paper, tr("Table I")), buttonFor(load, tr("Open…")), buttonFor(save, tr("Save…"))});
}

void RecipePanel::addValueFields() {
    for (const RangeList& list : rangeLists) {
        auto* field = new QLineEdit;
        field->setObjectName(list.key);
        field->setAccessibleName(list.title());
        field->setPlaceholderText(limitsOf(list.parameter).isGain ? tr("Factors, with spaces between")
                                                                  : tr("Cents, with spaces between"));
        field->setMaxLength(200);
        connect(field, &QLineEdit::editingFinished, this, [this, field, &list] {
            if (field->isModified()) {
                field->setModified(false);
                m_session.attempt([&] { m_draft.setValues(drum(), list, field->text()); });
            }
        });
        m_layout->addWidget(makeLabel(list.title(), TextRole::Muted));
        m_layout->addWidget(field);
        m_fields << field;
    }
}

QString RecipePanel::drum() const {
    return m_drums->currentData().toString();
}

void RecipePanel::listDrums() {
    const auto& own = m_draft.augmentation().drums;
    QStringList names = m_session.document().classMap().scoredDrums();
    for (const auto& [name, ranges] : own) {
        names << name;
    }
    names.removeDuplicates();

    const QString shown = drum();
    const QSignalBlocker quiet(m_drums);
    m_drums->clear();
    m_drums->addItem(tr("All drums"), QString());
    for (const QString& name : names) {
        const QString title = drumDisplayName(name);
        m_drums->addItem(drumIcon(name), own.contains(name) ? tr("%1, own ranges").arg(title) : title, name);
    }
    m_drums->setCurrentIndex(std::max(0, m_drums->findData(shown)));
    refresh();
}

void RecipePanel::refresh() {
    for (qsizetype index = 0; index < m_fields.size(); ++index) {
        m_fields[index]->setText(m_draft.valuesText(drum(), rangeLists[index]));
        m_fields[index]->setCursorPosition(0);
    }
    const QSignalBlocker quiet(m_copies);
    m_copies->clear();
    for (const AugmentSettings& settings : m_draft.augmentation().rangesFor(drum()).settings()) {
        m_copies->addItem(settings.description());
    }
    QStringList lines = drum().isEmpty() ? describeOwnRanges(m_draft.augmentation()) : QStringList();
    if (m_copies->count() > 0) {
        lines << tr("%n setting(s). Choose one to hear it.", nullptr, m_copies->count());
    }
    m_summary->setText(
        lines.isEmpty() ? tr("Nothing is kept yet. Set the faders by ear and keep their values, or start from Table I.")
                        : lines.join('\n'));
}

void RecipePanel::keepFaders() {
    m_draft.keep(drum(), m_audition.settings());
}

void RecipePanel::open(const QString& path) {
    m_session.attempt([&] { m_draft.replace(Recipe::load(path).augmentation); });
}

} // namespace flamlab
