#pragma once

#include <QJsonObject>
#include <QStringList>

namespace flamlab {

/// Describes one setting, for checking recipes and for building forms.
struct RecipeSetting {
    /// A path into the recipe's JSON, such as "steps" or "settings.dropout".
    QString key;
    /// Translated.
    QString label;
    QString help;
    /// Also gives the type: a number, a text, a truth value or a list of texts.
    QJsonValue defaultValue;
    double minimum = 0;
    double maximum = 0;
    bool whole = false;
    /// The texts that are allowed; empty for any.
    QStringList choices;
};

/// The settings that every recipe has, then the method's own.
std::vector<RecipeSetting> recipeSettings(const QString& method);
/// The part of those that is the method's own.
std::vector<RecipeSetting> methodSettings(const QString& method);
/// Those of a recipe's "study" section, apart from its list of conditions.
std::vector<RecipeSetting> studySettings();

/// Undefined where the path leads nowhere.
QJsonValue valueAt(const QJsonObject& object, const QString& key);
void setValueAt(QJsonObject& object, const QString& key, const QJsonValue& value);

/// Adds the default of each missing setting. Throws Error for a value of another type or out of range.
void completeSettings(QJsonObject& recipe, const std::vector<RecipeSetting>& settings);

} // namespace flamlab
