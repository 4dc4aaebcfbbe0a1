#pragma once

#include "core/augment/ranges.h"
#include "core/labels/drums.h"
#include "core/methods/method.h"
#include "core/methods/setting.h"

#include <optional>

// The values here are the defaults. recipe_settings.cpp gives each member its key, range, unit, group and help.

namespace flamlab {

struct ValidationSettings {
    enum class Keep { BestF, LowestLoss, Last };

    double share = 0.15;
    QString pattern;
    bool allowSharedPerformances = false;
    double maximumMinutes = 30;
    int rounds = 15;
    Keep keep = Keep::BestF;
    int patience = 6;
    /// Each method has its own default.
    double thresholdSlack = methods().front()->thresholdSlack;
    double moderateThreshold = 0.4;
    bool sharedThreshold = false;
    bool adaptiveThreshold = false;

    void declare(SettingTable& table);
    bool operator==(const ValidationSettings&) const = default;
};

struct TransformationSettings {
    std::vector<AugmentStrategy> strategies{augmentStrategies.begin(), augmentStrategies.end()};
    double originalShare = 0.25;
    double reuse = 4;

    void declare(SettingTable& table);
    bool operator==(const TransformationSettings&) const = default;
};

struct StudySettings {
    enum class Design { Databases, Unobserved };
    enum class Context { Drums, Mixes };
    enum class Splits { Random, Subset };

    Design design = Design::Databases;
    int seeds = 3;
    QStringList only;
    std::vector<Context> contexts{Context::Drums, Context::Mixes};
    std::vector<Splits> splits{Splits::Random, Splits::Subset};
    QString mixWord = "mix";
    /// The baseline first. Empty where the recipe lists none.
    std::vector<Condition> conditions;

    void declare(SettingTable& table);
    bool operator==(const StudySettings&) const = default;
};

inline constexpr const char* bundledModelName = "bundled";

/// How to train a network, or a study of them. A fresh one is the built-in paper-cnn. Every function that reads one
/// fills in the defaults, and throws Error for an unknown key or a value out of range.
struct Recipe {
    QString name = "paper-cnn";
    /// Never null. Change it through with(), which brings the new method's settings.
    const Method* method = methods().front();
    /// Complete and checked. Only the method reads them, into its own struct.
    QJsonObject methodSettings = method->defaultSettings();
    QStringList drums = paperDrums();
    qint64 steps = 3000;
    bool checkedSpansOnly = false;
    /// A path, bundledModelName, or empty.
    QString startFrom;
    bool halfPrecision = false;
    ValidationSettings validation;
    Augmentation augmentation;
    TransformationSettings transformations;
    /// Set in a recipe that is for `experiment` rather than `train`.
    std::optional<StudySettings> study;

    static std::vector<BuiltInRecipe> builtIns();
    static QStringList builtInNames();
    /// A built-in name or a JSON file. A file gives only what differs from the built-in that its "base" names.
    static Recipe load(const QString& pathOrName);
    /// `path` is for messages.
    static Recipe fromJson(const QJsonObject& object, const QString& path);
    /// Complete, so it needs no base.
    [[nodiscard]] QJsonObject toJson() const;
    void save(const QString& path) const;

    /// Every setting that it has, with its value, in the order of forms and of the manual.
    [[nodiscard]] std::vector<Setting> settings() const;
    /// With new values for some keys, which are paths as in Setting.
    [[nodiscard]] Recipe with(const QJsonObject& changes) const;
    /// The same from words like "settings.dropout=0.5".
    [[nodiscard]] Recipe withAssignments(const QStringList& assignments) const;

    /// Whether a run would transform its recordings.
    [[nodiscard]] bool isAugmented() const;
    /// With the method's own augmentation turned off, so that the transformations are the only one.
    [[nodiscard]] Recipe withoutOwnAugmentation() const;

    /// The file that startFrom names, or empty.
    [[nodiscard]] QString startingModelPath() const;
    /// Trains that model further, with its method and settings. `model` is as startFrom.
    [[nodiscard]] Recipe startingFrom(const QString& model) const;

    void declare(SettingTable& table);
    bool operator==(const Recipe&) const = default;
};

/// Replaces that section of a recipe file and keeps the rest as it is. A new file becomes a recipe based on the
/// default.
void saveAugmentation(const QString& recipePath, const Augmentation& augmentation);

} // namespace flamlab
