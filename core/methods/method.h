#pragma once

#include "core/features/features.h"

#include <QJsonObject>
#include <QStringList>
#include <functional>

namespace flamlab {

class ClassMap;
class SettingTable;
struct Task;
struct TrainingSetup;

/// A file NAME.json in a method's folder `recipes`.
struct BuiltInRecipe {
    QString name;
    /// Translated.
    QString title;
};

/// A row of a study's table: a name, and the settings in which its runs differ from the study's recipe.
struct Condition {
    QString name;
    /// Values by their keys.
    QJsonObject changes;
    /// A condition that it is tested against besides the baseline, or empty.
    QString rival;
    /// It runs however the study is narrowed. A table's last control is its baseline.
    bool isControl = false;

    bool operator==(const Condition&) const = default;
};

/// What a method needs whose player adds one-shots from hits folders to its excerpts. Each throws Error.
struct PlayerSupport {
    /// Gives the one-shots to a setup that has its drums and clips.
    void (*gatherOneShots)(TrainingSetup& setup, const QStringList& hitFolders, const ClassMap& classMap,
                           const std::function<void(const QString&)>& notice, const Task& task);
    /// Refuses folders that lack an unobserved instrument which the settings take from them.
    void (*requireUnobservedShots)(const QJsonObject& settings, const QStringList& hitFolders,
                                   const ClassMap& classMap);
    /// The rows of a study of unobserved instruments, on drum recordings or on mixes.
    std::vector<Condition> (*unobservedConditions)(bool mixes);
};

/// A network and its way of learning, as far as they can be known without LibTorch. All of a method lies in one folder
/// beside this file, and other code asks these members instead of testing its name.
struct Method {
    /// As recipes and models give it.
    const char* name;
    FeatureKind features;
    /// Declares a fresh struct of its settings, whose keys begin with "settings.".
    void (*declareSettings)(SettingTable& table);
    std::vector<BuiltInRecipe> (*recipes)();
    /// The default of its recipes' "validation.thresholdSlack".
    double thresholdSlack = 0.02;
    /// Whether it learns from corrections, by Architecture::adapt.
    bool adapts = false;
    /// Whether a network with these settings gives what drum_part.h describes. Null where none does.
    bool (*hearsWholePart)(const QJsonObject& settings) = nullptr;
    /// The settings, with spaces between them, that a run takes from the model that it starts from.
    const char* shapeSettings = "";
    /// Whether each drum has a network to itself, so that each may come from another run.
    bool hasNetworkPerDrum = false;
    /// Null for a method without a player.
    const PlayerSupport* player = nullptr;

    [[nodiscard]] QJsonObject defaultSettings() const;
};

/// The first is the default.
std::span<const Method* const> methods();
/// Null for an unknown name.
const Method* findMethod(const QString& name);

} // namespace flamlab
