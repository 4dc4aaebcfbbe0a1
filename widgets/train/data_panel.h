#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace flamlab {

class TrainingPlan;

/// The folders to train on, with what each holds and what is wrong in it.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    explicit DataPanel(TrainingPlan& plan, QWidget* parent = nullptr);

    void chooseFolder();
    void askToRender();

signals:
    /// The user wants to look at a recording that has a problem.
    void recordingChosen(const QString& audioPath);

private:
    void refresh();
    void removeCurrent();
    void addHitFolder();
    void chooseClassMap();

    TrainingPlan& m_plan;
    QStackedWidget* m_pages;
    QTreeWidget* m_tree;
    QLabel* m_total;
    QPushButton* m_addHits;
    QAction* m_remove = nullptr;
};

} // namespace flamlab
