#pragma once

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QPlainTextEdit;
class QStackedWidget;
class QTreeView;

namespace flamlab {

class Chart;
class PlayerPicture;
class RunQueue;
struct QueuedRun;

/// The runs, and for the chosen one its curves, its player and its messages.
class QueuePanel : public QWidget {
    Q_OBJECT

public:
    explicit QueuePanel(RunQueue& queue, QWidget* parent = nullptr);

    /// -1 for none.
    [[nodiscard]] int currentRow() const;
    void setCurrentRow(int row);
    /// Beside the heading.
    void addTool(QWidget* tool);

signals:
    /// Another run is chosen, or the chosen one changed.
    void currentChanged();
    void activated();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followQueue(int row);
    void refresh();

    RunQueue& m_queue;
    QBoxLayout* m_heading;
    QStackedWidget* m_pages;
    QTreeView* m_view;
    QLabel* m_stage;
    Chart* m_curves;
    PlayerPicture* m_player;
    QPlainTextEdit* m_log;
    /// The folder of the run that was last seen to be active.
    QString m_activeFolder;
    /// However fast points arrive, the curves are drawn a few times a second.
    QTimer m_redraw;
};

} // namespace flamlab
