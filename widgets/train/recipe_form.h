#pragma once

#include "core/learn/recipe.h"

#include <QWidget>

class QFormLayout;

namespace flamlab {

/// A field for each of a recipe's settings, built from their descriptions.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    /// Settings with these keys are edited elsewhere.
    explicit RecipeForm(QStringList leftOut, QWidget* parent = nullptr);

    void setRecipe(const Recipe& recipe);

signals:
    /// The value is of the right type, but the recipe may still refuse it.
    void edited(const QString& key, const QJsonValue& value);

private:
    using Show = std::function<void(const QJsonValue&)>;

    void build(const Recipe& recipe);
    void addSection(const QString& title, const std::vector<RecipeSetting>& settings);
    std::pair<QWidget*, Show> makeNumberField(const RecipeSetting& setting);
    std::pair<QWidget*, Show> makeChecklist(const RecipeSetting& setting);
    std::pair<QWidget*, Show> makeField(const RecipeSetting& setting);

    QStringList m_leftOut;
    QFormLayout* m_form;
    /// The method, and whether it is a study: what decides the fields.
    std::pair<QString, bool> m_shape;
    std::vector<std::pair<QString, Show>> m_fields;
};

/// Rows added this way line up, in one form or in several.
void addFieldRow(QFormLayout& form, const QString& title, QWidget* field, const QString& help = {});
/// Makes the wheel pass over a field that lacks the focus, so that scrolling a form never changes it.
void ignoreStrayWheel(QWidget& field);

} // namespace flamlab
