#pragma once

#include "core/base/task.h"
#include "core/train/recipe.h"
#include "core/train/run_folder.h"

namespace flamlab {

/// What one run may spend. It is in steps or in seconds, and the other is 0.
struct Budget {
    qint64 steps = 0;
    double seconds = 0;

    static Budget fromJson(const QJsonValue& json) { return {json["steps"].toInteger(), json["seconds"].toDouble()}; }
    [[nodiscard]] QJsonObject toJson() const;
    bool operator==(const Budget&) const = default;
};

/// What `train` and `experiment` are given.
struct TrainingRequest {
    Recipe recipe;
    QStringList dataFolders;
    QStringList hitFolders;
    /// Empty for the default map.
    QString classMapPath;
    QString outFolder;
    std::uint64_t seed = 0;
    /// The budget of each run: at most one of these. Without either, the recipe's steps.
    std::optional<qint64> steps;
    std::optional<double> seconds;
    /// Replaces a different run in the folder, which is otherwise refused.
    bool restart = false;
    /// Also replaces files of a run's or a report's names in a folder that holds neither.
    bool replacesForeignFiles = false;
    /// Where runs share transformed audio's features; empty for the user's cache folder.
    QString cacheFolder;
    qint64 cacheMegabytes = 4096;
    /// Features beyond this much stay in a temporary file in the run folder.
    qint64 memoryMegabytes = 2048;

    /// Throws Error for both kinds at once, or for one that is not positive.
    [[nodiscard]] Budget budget() const;
};

/// Trains one network into the run folder `outFolder`, or resumes the same request there. A stopped task leaves a
/// checkpoint and throws Cancelled. A run that is already finished just returns its result.
RunResult train(const TrainingRequest& request, const TrainingObserver& observer = {}, const Task& task = {});

/// The words after `flamlab-cli` that make the same request, given where its recipe is saved or its built-in name.
QStringList commandArguments(const TrainingRequest& request, const QString& recipePathOrName);
/// The words as one line for a POSIX shell.
QString shellLine(const QStringList& words);

} // namespace flamlab
