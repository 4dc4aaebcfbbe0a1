#pragma once

#include "core/features/features.h"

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

/// How to train a network, or a study of them. It is a JSON object that is always valid and complete: every way of
/// making one fills in the defaults, and throws Error for an unknown key or a value out of range.
class Recipe {
public:
    /// The built-in paper-cnn.
    Recipe();

    static const QStringList& builtInNames();
    /// A built-in name or a JSON file. A file gives only what differs from the built-in that its "base" names.
    static Recipe load(const QString& pathOrName);
    /// `path` is for messages.
    static Recipe fromJson(const QJsonObject& object, const QString& path);
    [[nodiscard]] const QJsonObject& toJson() const { return m_json; }
    void save(const QString& path) const;

    /// Keys are paths, as in RecipeSetting.
    [[nodiscard]] QJsonValue value(const QString& key) const;
    [[nodiscard]] Recipe with(const QString& key, const QJsonValue& value) const;

    [[nodiscard]] QString name() const { return value("name").toString(); }
    /// "cnn", "pvt" or "bundled".
    [[nodiscard]] QString method() const { return value("method").toString(); }
    [[nodiscard]] FeatureKind features() const;
    [[nodiscard]] QStringList drums() const { return value("drums").toVariant().toStringList(); }
    [[nodiscard]] qint64 steps() const { return value("steps").toInteger(); }
    /// The method's own. Those of a method without a description in recipeSettings are free-form.
    [[nodiscard]] QJsonObject settings() const { return value("settings").toObject(); }
    /// Whether it is for `experiment` rather than `train`.
    [[nodiscard]] bool isStudy() const { return m_json.contains("study"); }

    bool operator==(const Recipe&) const = default;

private:
    explicit Recipe(QJsonObject json) : m_json(std::move(json)) {}

    QJsonObject m_json;
};

} // namespace flamlab
