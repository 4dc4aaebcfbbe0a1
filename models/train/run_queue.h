#pragma once

#include "core/train/train.h"
#include "models/jobs.h"

#include <QAbstractTableModel>
#include <QElapsedTimer>

namespace flamlab {

class Session;

enum class RunState { Waiting, Running, Paused, Stopping, Stopped, Failed, Finished };

/// A single run or a whole study.
struct QueuedRun {
    TrainingRequest request;
    /// The folder of the same run without augmentation, if there is one.
    QString baselineFolder;
    RunState state = RunState::Waiting;
    double fraction = 0;
    /// The pooled validation F of a finished single run.
    std::optional<double> f;
    /// Within a study, the run that the curves belong to.
    QString stage;
    std::vector<TrainingPoint> points;
    std::shared_ptr<const PlayerView> player;
    /// Notices from the trainer; after a failure, its cause is the last.
    QStringList log;

    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isActive() const;
};

/// Trains one thing after another in the background, and lists each finished model among the session's networks. The
/// list is remembered, so what a restart interrupted can be resumed.
class RunQueue : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ProgressColumn, StatusColumn, ColumnCount };

    explicit RunQueue(Session& session, QObject* parent = nullptr);

    [[nodiscard]] const std::vector<QueuedRun>& runs() const { return m_runs; }
    [[nodiscard]] QStringList folders() const;
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

    /// Queues a run, and after it its baseline if there are two. Returns the first one's row.
    int enqueue(const std::vector<TrainingRequest>& requests);
    void pause(int row);
    /// Goes on after a pause, or from the last checkpoint after a stop or a failure.
    void resume(int row);
    /// Leaves a checkpoint.
    void stop(int row);
    /// Takes a run that is not active off the list. Its files stay.
    void forget(int row);
    /// Reads the curves of a run from an earlier start of the program.
    void recall(int row);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    /// The progress column holds the fraction under Qt::UserRole.
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Its state, curves, player or log.
    void runChanged(int row);
    void busyChanged(bool busy);

private:
    void advance();
    void start(int row);
    [[nodiscard]] static TrainingObserver observer(RunQueue* queue, const Task& task,
                                                   const std::shared_ptr<Pause>& hold);
    void conclude(RunState state, std::optional<double> f = {});
    /// Changes the active run.
    void amend(const std::function<void(QueuedRun&)>& change);
    void setState(int row, RunState state);
    void announce(int row);
    [[nodiscard]] int activeRow() const;
    [[nodiscard]] QString statusOf(const QueuedRun& run) const;

    Session& m_session;
    std::vector<QueuedRun> m_runs;
    std::stop_source m_stop;
    std::shared_ptr<Pause> m_pause;
    /// Held by the training thread, so that a run never starts while an abandoned one still holds its folder.
    std::shared_ptr<std::mutex> m_turn = std::make_shared<std::mutex>();
    /// Since the progress was `m_clockFraction`, for the time that is left.
    QElapsedTimer m_clock;
    double m_clockFraction = 0;
    Job m_job;
    Job m_recalling;
};

} // namespace flamlab
