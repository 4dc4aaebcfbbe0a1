#pragma once

#include "core/train/recipe.h"

#include <QSet>
#include <QWidget>

class QFormLayout;

namespace flamlab {

/// A field for each of a recipe's settings, built from their descriptions, in groups that start folded.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    /// Settings with these keys are edited elsewhere.
    explicit RecipeForm(QStringList leftOut, QWidget* parent = nullptr);

    /// The method's own augmentation can be shown without being open to change.
    void setRecipe(const Recipe& recipe, bool locksOwnAugmentation);

signals:
    /// The value is of the right type, but the recipe may still refuse it.
    void edited(const QString& key, const QJsonValue& value);

private:
    struct Field {
        QWidget* widget;
        std::function<void(const QJsonValue&)> show;
    };

    void build(const std::vector<Setting>& settings);
    QFormLayout* addGroup(const QString& title);
    Field makeNumberField(const Setting& setting);
    Field makeChecklist(const Setting& setting);
    Field makeField(const Setting& setting);

    QStringList m_leftOut;
    /// Holds all the groups.
    QWidget* m_groups = nullptr;
    /// Titles. A group stays open when another recipe has it too.
    QSet<QString> m_openGroups;
    /// The method, and whether it is a study: what decides the fields.
    std::pair<const Method*, bool> m_shape;
    /// One for each setting, in their order.
    std::vector<Field> m_fields;
};

/// Rows added this way line up, in one form or in several.
void addFieldRow(QFormLayout& form, const QString& title, QWidget* field, const QString& help = {});
/// Makes the wheel pass over a field that lacks the focus, so that scrolling a form never changes it.
void ignoreStrayWheel(QWidget& field);

} // namespace flamlab
