#pragma once

#include "core/augment/listening.h"
#include "models/jobs.h"

namespace flamlab {

class Session;

/// Runs a ListeningTest on the open recording. Answers are saved as they are given, and add up over recordings.
class ListeningSession : public QObject {
    Q_OBJECT

public:
    explicit ListeningSession(Session& session, QObject* parent = nullptr);

    [[nodiscard]] const ListeningTest& test() const { return m_test; }
    /// The drums that the open recording has labels for.
    [[nodiscard]] QStringList labelledDrums() const;

    /// Plays trials of one of rangeLists until every question is settled.
    void start(int list, const QStringList& drums);
    void stop();
    /// None unless it is running.
    [[nodiscard]] const std::optional<Trial>& trial() const { return m_trial; }
    /// At least this many answers are still needed.
    [[nodiscard]] int answersLeft(int list, const QStringList& drums) const;

    void replay();
    void answer(const QString& heardDrum, bool natural);
    void takeBackAnswer();
    void forgetAnswers();

signals:
    void changed();

private:
    void nextTrial();
    void save();

    Session& m_session;
    /// Empty if the saved answers could not be read, so that they are not overwritten.
    QString m_path;
    ListeningTest m_test;
    Random m_random;
    int m_list = 0;
    QStringList m_drums;
    std::optional<Trial> m_trial;
    Job m_soundJob;
};

} // namespace flamlab
