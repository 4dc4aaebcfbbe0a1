#pragma once

#include "core/eval/scores.h"
#include "core/learn/adaptation.h"
#include "models/jobs.h"

#include <QTimer>

namespace flamlab {

class Session;

/// Keeps the document's predictions in step with the network's activations and the user's thresholds, and adapts the
/// network to what has been checked.
class Predictor : public QObject {
    Q_OBJECT

public:
    explicit Predictor(Session& session, QObject* parent = nullptr);

    void setShown(bool shown);
    /// How many hidden predictions finishing would drop from a draft. 0 where a person has labelled the rest instead.
    [[nodiscard]] int hiddenDraftHits() const;

    /// The drums that the network knows; empty until it has listened.
    [[nodiscard]] QStringList drums() const;
    /// The user's, or else the network's own. The user's are remembered for the recording, and carry over to new ones.
    [[nodiscard]] float threshold(const QString& drum) const;
    void setThreshold(const QString& drum, float threshold);
    void resetThresholds();

    /// Against the labels; for a draft, only where it has been checked.
    [[nodiscard]] Scores scores() const;

    void setLearns(bool learns);
    [[nodiscard]] bool canLearn() const;
    [[nodiscard]] bool isLearning() const { return m_job.isRunning(); }
    /// Null while the chosen network is in use as it is.
    [[nodiscard]] std::shared_ptr<const Network> adapted() const { return m_state.adapted; }
    /// What the update in use changed.
    [[nodiscard]] const QString& summary() const { return m_state.summary; }
    /// Saves the adapted network and makes it the chosen one. Throws Error.
    void saveAdapted(const QString& path);

signals:
    void changed();

private:
    /// What an update replaces, and its undo brings back.
    struct State {
        std::shared_ptr<const Network> adapted;
        std::shared_ptr<const Activations> activations;
        QString summary;
    };

    /// Turns activations into predictions as the settings stood when it was made, on any thread.
    struct Picker;
    /// What learning gave, and how many unchecked predictions that adds and removes.
    struct Update {
        State state;
        int added = 0;
        int removed = 0;
    };

    void takeActivations();
    [[nodiscard]] Picker picker() const;
    void offer();
    void takeDocument();
    [[nodiscard]] QString thresholdsKey() const;
    [[nodiscard]] std::map<QString, float> storedThresholds() const;
    void rememberThresholds() const;
    [[nodiscard]] Corrections corrections() const;
    [[nodiscard]] bool hasNewCorrections() const;
    void learn();
    void update(const QString& title, const std::function<State(const Task&)>& make);
    void finishLearning(Update next);
    void exchange(State& other);

    Session& m_session;
    State m_state;
    std::shared_ptr<const Activations> m_unadapted;
    std::map<QString, float> m_thresholds;
    int m_networkIndex = -1;
    Onsets m_predictions;
    /// Those of the last update, even if it was undone.
    Corrections m_learned;
    /// Counts networks and recordings, so that an old step does not bring back another's activations.
    int m_generation = 0;
    /// A draft that was saved after learning stays until the network has learnt again.
    bool m_keepsSavedDraft = false;
    bool m_shown = true;
    bool m_learns = true;
    QTimer m_learnTimer;
    Job m_job;
};

} // namespace flamlab
