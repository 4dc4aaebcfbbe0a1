#pragma once

#include "models/results/results.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace flamlab {

/// Says, and chooses, what is scored on what and compared with what.
class SubjectBar : public QWidget {
    Q_OBJECT

public:
    explicit SubjectBar(Session& session, QWidget* parent = nullptr);

    /// At the right end.
    void addTool(QWidget* tool);

signals:
    void folderWanted();

private:
    void refresh();
    void refreshSubjects();
    void refreshStudy();

    Session& m_session;
    Results& m_results;
    /// Those chosen so far, to go back to.
    std::vector<Subject> m_subjects{Subject()};
    QComboBox* m_subject;
    QComboBox* m_rival;
    QComboBox* m_table;
    QLabel* m_first;
    QLabel* m_versus;
    QLabel* m_progress;
    QBoxLayout* m_row;
};

} // namespace flamlab
