#pragma once

#include "core/train/train.h"
#include "models/train/data_folders.h"

#include <QTimer>

namespace flamlab {

class Session;

/// The training that is being set up: its data, recipe and budget. It is remembered from one start to the next.
class TrainingPlan : public QObject {
    Q_OBJECT

public:
    explicit TrainingPlan(Session& session);

    [[nodiscard]] DataFolders& data() { return m_data; }

    [[nodiscard]] const Recipe& recipe() const { return m_recipe; }
    void setRecipe(const Recipe& recipe);
    /// The built-in recipe that this one is most like.
    [[nodiscard]] QString origin() const;

    /// The budget of each run, in place of the recipe's steps.
    [[nodiscard]] std::optional<double> seconds() const { return m_seconds; }
    void setSeconds(std::optional<double> seconds);
    [[nodiscard]] int seed() const { return m_seed; }
    void setSeed(int seed);
    /// Whether an augmented run is followed by the same one without augmentation.
    [[nodiscard]] bool wantsBaseline() const { return m_wantsBaseline; }
    void setWantsBaseline(bool wanted);
    /// Whether that is wanted and possible. Both runs then lack the method's own augmentation, so that they differ in
    /// the transformations alone, over a baseline without any.
    [[nodiscard]] bool compares() const;
    /// The recipe as it will run.
    [[nodiscard]] Recipe effectiveRecipe() const;
    /// Each run gets a new folder in this one.
    [[nodiscard]] const QString& runsFolder() const { return m_runsFolder; }
    void setRunsFolder(const QString& folder);

    /// What must change before it can run; empty if nothing.
    [[nodiscard]] QString obstacle() const;
    /// The run, then its baseline if one is wanted, in folders that neither exist nor are `taken`.
    [[nodiscard]] std::vector<TrainingRequest> requests(const QStringList& taken) const;
    [[nodiscard]] int runCount() const;
    /// The same as one line for a shell.
    [[nodiscard]] QString commandLine(const QStringList& taken) const;
    /// Writes the recipe files that those commands name. Throws Error.
    void saveCommandRecipes() const;

    /// For all of requests(). Empty until it is known.
    [[nodiscard]] std::optional<double> estimatedSeconds() const { return m_estimate; }
    /// Why a few steps could not be tried; the run would fail likewise.
    [[nodiscard]] const QString& estimateFailure() const { return m_estimateFailure; }
    [[nodiscard]] bool isEstimating() const { return m_estimateDelay.isActive() || m_estimating.isRunning(); }
    /// Estimating takes a few seconds of work, so allow it only while it is seen and no run would be disturbed.
    void allowEstimates(bool allowed);

signals:
    /// The settings, or what is known about the data.
    void changed();
    void settingsChanged();
    void estimateChanged();

private:
    void edited();
    void scheduleEstimate();
    void estimate();
    [[nodiscard]] QString builtInNameOf(const Recipe& recipe) const;
    [[nodiscard]] QString commandRecipe(const Recipe& recipe) const;

    DataFolders m_data;
    std::map<QString, Recipe> m_builtIns;
    Recipe m_recipe;
    std::optional<double> m_seconds;
    int m_seed = 0;
    bool m_wantsBaseline = true;
    QString m_runsFolder;
    /// Planning a study checks every condition's recipe, which is too slow to repeat at each question.
    mutable std::optional<int> m_runCount;
    std::optional<double> m_estimate;
    QString m_estimateFailure;
    bool m_estimatesAllowed = false;
    QTimer m_estimateDelay;
    Job m_estimating;
};

} // namespace flamlab
