#pragma once

#include "core/features/features.h"
#include "core/learn/recipe_settings.h"

namespace flamlab {

struct Augmentation;
enum class AugmentStrategy;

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
    [[nodiscard]] QStringList texts(const QString& key) const;
    /// Another method brings its own default settings.
    [[nodiscard]] Recipe with(const QString& key, const QJsonValue& value) const;
    /// With each of an object's keys set to its value.
    [[nodiscard]] Recipe with(const QJsonObject& changes) const;

    [[nodiscard]] QString name() const { return value("name").toString(); }
    /// "cnn", "pvt" or "bundled".
    [[nodiscard]] QString method() const { return value("method").toString(); }
    [[nodiscard]] FeatureKind features() const;
    [[nodiscard]] QStringList drums() const { return texts("drums"); }
    [[nodiscard]] qint64 steps() const { return value("steps").toInteger(); }
    /// The method's own.
    [[nodiscard]] QJsonObject settings() const { return value("settings").toObject(); }
    /// Set it with `with("augmentation", ranges.toJson())`.
    [[nodiscard]] Augmentation augmentation() const;
    /// Those that training uses.
    [[nodiscard]] std::vector<AugmentStrategy> strategies() const;
    /// Whether a run would transform its recordings.
    [[nodiscard]] bool isAugmented() const;
    /// Whether it is for `experiment` rather than `train`.
    [[nodiscard]] bool isStudy() const { return m_json.contains("study"); }

    bool operator==(const Recipe&) const = default;

private:
    explicit Recipe(QJsonObject json) : m_json(std::move(json)) {}

    QJsonObject m_json;
};

} // namespace flamlab
