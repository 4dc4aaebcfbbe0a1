#pragma once

#include "core/train/recipe.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace flamlab {

class FolderField;
class RecipeForm;
class SharedRecipe;
class TrainingPlan;

/// How to train: the few choices that everyone makes, and under them every setting.
class PlanPanel : public QWidget {
    Q_OBJECT

public:
    PlanPanel(TrainingPlan& plan, SharedRecipe& shared, QWidget* parent = nullptr);

    /// Takes a built-in name or a file. A bad one is reported with `refused`.
    void load(const QString& pathOrName);

signals:
    /// A value or a file was not accepted; the recipe is as it was.
    void refused(const QString& message);

private:
    enum Ranges { NoRanges, OwnRanges, PaperRanges, RecipeRanges };
    /// The last row is there only while a file is chosen.
    enum Start { RandomWeights, BundledModel, AskForModel, ChosenModel };

    void addStartRows(QFormLayout& form);
    void addAugmentationRows(QFormLayout& form);
    void addBudgetRows(QFormLayout& form);
    /// Runs an edit that may throw Error.
    void attempt(const std::function<void()>& edit);
    void set(const QString& key, const QJsonValue& value);
    void chooseStart(Start start);
    void showStart(const QString& model);
    void chooseRanges(Ranges ranges);
    void followAugment();
    void refresh();

    TrainingPlan& m_plan;
    SharedRecipe& m_shared;
    /// Whether the recipe's ranges follow those in Augment.
    bool m_followsAugment = false;
    QComboBox* m_preset;
    QComboBox* m_start;
    QLineEdit* m_name;
    QComboBox* m_ranges;
    QLabel* m_rangesText;
    QCheckBox* m_baseline;
    QLabel* m_baselineText;
    QSpinBox* m_budget;
    QComboBox* m_unit;
    QSpinBox* m_seed;
    FolderField* m_runs;
    RecipeForm* m_form;
};

} // namespace flamlab
