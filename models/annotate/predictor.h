#pragma once

#include "core/eval/scores.h"
#include "core/labels/annotation.h"

#include <QTimer>

namespace flamlab {

class Document;
class Hearing;
class Session;

/// Hands what has been checked to the session's Hearing, and gives the document the predictions that follow from the
/// activations and the thresholds. Neither is a step of the undo history: both follow from the labels.
class Predictor : public QObject {
    Q_OBJECT

public:
    explicit Predictor(Session& session, QObject* parent = nullptr);

    /// The drums that the network knows; empty until it has listened.
    [[nodiscard]] QStringList drums() const;
    /// The user's, or else the network's own. The user's are kept in the document, and carry over to new recordings.
    [[nodiscard]] float threshold(const QString& drum) const;
    void setThreshold(const QString& drum, float threshold);
    void resetThresholds();

    /// Against the labels, in the labelled time.
    [[nodiscard]] Scores scores() const;

    void setLearns(bool learns);
    /// What the latest learning changed.
    [[nodiscard]] const QString& summary() const { return m_summary; }
    /// Saves the adapted network and makes it the chosen one. Throws Error.
    void saveAdapted(const QString& path);

signals:
    void changed();

private:
    [[nodiscard]] bool isReady() const;
    [[nodiscard]] DrumThresholds thresholds() const;
    void begin();
    void learn();
    void offer();
    void takeLearning();

    Session& m_session;
    Document& m_document;
    Hearing& m_hearing;
    /// The last recording's, by the network's identity.
    std::map<QString, DrumThresholds> m_carriedThresholds;
    /// Changes of one drum's threshold in a row are one step.
    QString m_tunedDrum;
    int m_tuningKey = 0;
    Onsets m_predictions;
    QString m_summary;
    /// Whether the predictions on offer are an adapted network's.
    bool m_offersAdapted = false;
    /// A draft that was saved after learning stays until the network has learnt again.
    bool m_keepsSavedDraft = false;
    bool m_learns = true;
    QTimer m_learnTimer;
};

} // namespace flamlab
