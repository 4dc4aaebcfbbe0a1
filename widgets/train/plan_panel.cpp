#include "widgets/train/plan_panel.h"

#include "core/base/error.h"
#include "models/settings.h"
#include "models/train/shared_recipe.h"
#include "models/train/training_plan.h"
#include "models/train/wording.h"
#include "widgets/scrolling.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/train/folder_field.h"
#include "widgets/train/recipe_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace flamlab {
namespace {

constexpr int usualSeconds = 60;

QToolButton* makeTool(Icon picture, const QString& text) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(icon(picture));
    button->setText(text);
    button->setToolTip(text);
    button->setAccessibleName(text);
    return button;
}

} // namespace

PlanPanel::PlanPanel(TrainingPlan& plan, SharedRecipe& shared, QWidget* parent)
    : QWidget(parent), m_plan(plan), m_shared(shared), m_preset(new QComboBox), m_start(new QComboBox),
      m_name(new QLineEdit), m_ranges(new QComboBox), m_rangesText(makeLabel({}, TextRole::Muted)),
      m_baseline(new QCheckBox(tr("Also train without augmentation, to compare"))),
      m_baselineText(makeLabel(
          tr("Both runs leave out the recipe's other augmentation, so they differ in these transformations alone."),
          TextRole::Muted)),
      m_budget(new QSpinBox), m_unit(new QComboBox), m_seed(new QSpinBox), m_runs(new FolderField(tr("Save runs in"))),
      m_form(new RecipeForm({"name", "method", "steps", "startFrom"})) {
    QToolButton* open = makeTool(Icon::Open, tr("Open a recipe…"));
    QToolButton* save = makeTool(Icon::Save, tr("Save the recipe…"));
    connect(open, &QToolButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a recipe"), {}, tr("Recipes (*.json)"));
            !path.isEmpty()) {
            load(path);
        }
    });
    connect(save, &QToolButton::clicked, this, [this] {
        const QString path = QFileDialog::getSaveFileName(this, tr("Save the recipe"), m_plan.recipe().name + ".json",
                                                          tr("Recipes (*.json)"));
        if (!path.isEmpty()) {
            attempt([&] { m_plan.effectiveRecipe().save(path); });
        }
    });
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(12, 8, 12, 0);
    heading->setSpacing(2);
    heading->addWidget(makeLabel(tr("Recipe"), TextRole::Section), 1);
    heading->addWidget(open);
    heading->addWidget(save);

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addStartRows(*form);
    addAugmentationRows(*form);
    addBudgetRows(*form);
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->setContentsMargins(12, 0, 12, 8);
    inner->addLayout(form);
    inner->addWidget(m_form);
    inner->addStretch();
    QWidget* scroll = makeScrolling(content);
    scroll->setMinimumWidth(300);
    makePanel(content);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(scroll, 1);

    connect(m_form, &RecipeForm::edited, this, &PlanPanel::set);
    connect(&plan, &TrainingPlan::settingsChanged, this, &PlanPanel::refresh);
    connect(&shared, &SharedRecipe::augmentationChanged, this, &PlanPanel::followAugment);
    connect(&shared, &SharedRecipe::trainingRequested, this, &PlanPanel::followAugment);
    m_followsAugment = settings::trainFollowsAugment.get();
    followAugment();
}

void PlanPanel::addStartRows(QFormLayout& form) {
    for (const BuiltInRecipe& recipe : Recipe::builtIns()) {
        m_preset->addItem(recipe.title, recipe.name);
    }
    m_preset->setObjectName("preset");
    m_start->addItems({tr("Random weights"), tr("The bundled model"), tr("Another model…")});
    m_start->setObjectName("start");
    addFieldRow(form, tr("Method"), m_preset);
    addFieldRow(form, tr("Start from"), m_start,
                tr("A model that is trained further brings its own method and settings"));
    connect(m_start, &QComboBox::activated, this, [this](int index) { chooseStart(static_cast<Start>(index)); });
    addFieldRow(form, tr("Name"), m_name);
    connect(m_preset, &QComboBox::activated, this, [this] { load(m_preset->currentData().toString()); });
    connect(m_name, &QLineEdit::editingFinished, this, [this] { set("name", m_name->text()); });
}

void PlanPanel::addAugmentationRows(QFormLayout& form) {
    m_ranges->addItems({tr("None"), tr("Mine, from Augment"), tr("The paper's Table I"), tr("The recipe's own")});
    m_ranges->setObjectName("ranges");
    m_baseline->setObjectName("baseline");
    for (QLabel* note : {m_rangesText, m_baselineText}) {
        note->setWordWrap(true);
        note->setIndent(12);
    }
    addFieldRow(form, tr("Augmentation"), m_ranges);
    form.addRow(m_rangesText);
    form.addRow(m_baseline);
    form.addRow(m_baselineText);
    connect(m_ranges, &QComboBox::activated, this, [this](int index) { chooseRanges(static_cast<Ranges>(index)); });
    connect(m_baseline, &QCheckBox::clicked, &m_plan, &TrainingPlan::setWantsBaseline);
}

void PlanPanel::addBudgetRows(QFormLayout& form) {
    m_budget->setRange(1, 1'000'000'000);
    m_budget->setObjectName("budget");
    m_budget->setAccessibleName(tr("Budget of each run"));
    m_budget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_unit->addItems({tr("steps"), tr("seconds")});
    m_unit->setAccessibleName(tr("Unit of the budget"));
    m_unit->setToolTip(tr("In steps, a seed gives the same model every time"));
    auto* budget = new QWidget;
    auto* row = new QHBoxLayout(budget);
    row->setContentsMargins({});
    row->addWidget(m_budget, 1);
    row->addWidget(m_unit);
    ignoreStrayWheel(*m_budget);
    ignoreStrayWheel(*m_unit);
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_budget->setKeyboardTracking(false);
    m_seed->setKeyboardTracking(false);
    addFieldRow(form, tr("Budget"), budget);
    addFieldRow(form, tr("Seed"), m_seed);
    addFieldRow(form, tr("Save runs in"), m_runs);
    connect(m_budget, &QSpinBox::valueChanged, this,
            [this](int value) { m_plan.seconds() ? m_plan.setSeconds(value) : set("steps", value); });
    connect(m_unit, &QComboBox::activated, this, [this](int index) {
        m_plan.setSeconds(index == 0 ? std::nullopt : std::optional(m_plan.seconds().value_or(usualSeconds)));
    });
    connect(m_seed, &QSpinBox::valueChanged, &m_plan, &TrainingPlan::setSeed);
    connect(m_runs, &FolderField::edited, this,
            [this] { m_runs->path().isEmpty() ? refresh() : m_plan.setRunsFolder(m_runs->path()); });
}

void PlanPanel::attempt(const std::function<void()>& edit) {
    try {
        edit();
    } catch (const Error& error) {
        emit refused(error.message());
        refresh();
    }
}

void PlanPanel::load(const QString& pathOrName) {
    attempt([&] {
        Recipe recipe = Recipe::load(pathOrName);
        // Ranges chosen by ear outlast a change of method; a file or a study brings its own.
        m_followsAugment = m_followsAugment && Recipe::builtInNames().contains(pathOrName) && !recipe.study;
        settings::trainFollowsAugment.set(m_followsAugment);
        if (m_followsAugment) {
            recipe.augmentation = m_shared.augmentation();
        }
        m_plan.setRecipe(recipe);
    });
}

void PlanPanel::set(const QString& key, const QJsonValue& value) {
    attempt([&] {
        if (const Recipe changed = m_plan.recipe().with({{key, value}}); changed != m_plan.recipe()) {
            m_plan.setRecipe(changed);
        }
    });
}

void PlanPanel::chooseStart(Start start) {
    const QString model = start == BundledModel  ? bundledModelName
                          : start == AskForModel ? QFileDialog::getOpenFileName(this, tr("Start from a model"), {},
                                                                                tr("Models (*.safetensors)"))
                                                 : QString();
    if (start == RandomWeights || !model.isEmpty()) {
        attempt([&] { m_plan.setRecipe(m_plan.recipe().startingFrom(model)); });
    }
    refresh();
}

void PlanPanel::showStart(const QString& model) {
    const Start start = model.isEmpty() ? RandomWeights : model == bundledModelName ? BundledModel : ChosenModel;
    m_start->removeItem(ChosenModel);
    if (start == ChosenModel) {
        m_start->addItem(model.section('/', -2)); // Runs give their models one name, so the folder tells more.
    }
    m_start->setCurrentIndex(start);
}

void PlanPanel::chooseRanges(Ranges ranges) {
    m_followsAugment = ranges == OwnRanges;
    settings::trainFollowsAugment.set(m_followsAugment);
    if (ranges != RecipeRanges) {
        const Augmentation chosen =
            ranges == OwnRanges ? m_shared.augmentation()
                                : Augmentation{ranges == PaperRanges ? AugmentRanges::paper() : AugmentRanges()};
        set("augmentation", chosen.toJson());
    }
    refresh();
}

void PlanPanel::followAugment() {
    m_shared.takeRequest() || m_followsAugment ? chooseRanges(OwnRanges) : refresh();
}

void PlanPanel::refresh() {
    const Recipe recipe = m_plan.effectiveRecipe();
    const Augmentation& augmentation = recipe.augmentation;
    const std::array quiet{QSignalBlocker(m_budget), QSignalBlocker(m_seed)};

    m_preset->setCurrentIndex(m_preset->findData(m_plan.origin()));
    showStart(recipe.startFrom);
    if (!m_name->hasFocus()) {
        m_name->setText(recipe.name);
    }
    m_ranges->setCurrentIndex(m_followsAugment                                       ? OwnRanges
                              : augmentation == Augmentation()                       ? NoRanges
                              : augmentation == Augmentation{AugmentRanges::paper()} ? PaperRanges
                                                                                     : RecipeRanges);
    const QString ranges = describeAugmentation(augmentation);
    m_rangesText->setText(ranges.isEmpty() ? tr("Nothing is kept yet. Choose values by ear in Augment.") : ranges);
    m_rangesText->setVisible(m_followsAugment || !ranges.isEmpty());
    m_baseline->setVisible(recipe.isAugmented() && !recipe.study);
    m_baseline->setChecked(m_plan.wantsBaseline());
    m_baselineText->setVisible(m_plan.compares());
    m_budget->setValue(static_cast<int>(m_plan.seconds().value_or(recipe.steps)));
    m_budget->setSingleStep(m_plan.seconds() ? 10 : 100);
    m_unit->setCurrentIndex(m_plan.seconds() ? 1 : 0);
    m_seed->setValue(m_plan.seed());
    m_runs->setPath(m_plan.runsFolder());
    m_form->setRecipe(recipe, m_plan.compares());
}

} // namespace flamlab
