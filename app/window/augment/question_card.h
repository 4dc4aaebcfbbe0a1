#pragma once

#include <QStringList>
#include <QWidget>

class QButtonGroup;
class QGridLayout;
class QLabel;

namespace flamlab {

class ListeningSession;

/// Asks the two questions of a trial, and shows nothing that could give the answer away.
class QuestionCard : public QWidget {
    Q_OBJECT

public:
    explicit QuestionCard(ListeningSession& listening);

    /// The drums to choose among.
    void offer(const QStringList& drums);
    void showTrial(int answersLeft);

private:
    void judge(bool natural);

    ListeningSession& m_listening;
    QStringList m_drums;
    QLabel* m_progress;
    QLabel* m_companions;
    QGridLayout* m_grid;
    QButtonGroup* m_choices;
    QWidget* m_naturalness;
};

} // namespace flamlab
