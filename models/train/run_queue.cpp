#include "models/train/run_queue.h"

#include "core/study/study.h"
#include "models/networks.h"
#include "models/session.h"
#include "models/train/queue_store.h"
#include "models/train/wording.h"

#include <QFileInfo>

namespace flamlab {
namespace {

constexpr qsizetype longestLog = 200;
/// The time left is told once the pace has been watched for this long.
constexpr qint64 paceMs = 3000;

} // namespace

QString QueuedRun::name() const {
    return QFileInfo(request.outFolder).fileName();
}

bool QueuedRun::isActive() const {
    return state == RunState::Running || state == RunState::Paused || state == RunState::Stopping;
}

RunQueue::RunQueue(Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_runs(rememberedRuns()), m_job(session.jobs()),
      m_recalling(session.jobs(), JobPriority::Interactive) {
    connect(&m_job, &Job::runningChanged, this, [this] { emit busyChanged(isBusy()); });
    connect(&m_job, &Job::cancelled, this, [this] { conclude(RunState::Stopped); });
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        amend([&](QueuedRun& run) { run.log << message; });
        m_session.report(Severity::Failure, tr("Training failed. %1").arg(message));
        conclude(RunState::Failed);
    });
    connect(&m_job, &Job::progressed, this, [this](double fraction) {
        if (const int row = activeRow(); row >= 0 && fraction > m_runs[row].fraction) {
            m_runs[row].fraction = fraction;
            if (!m_clock.isValid() && !m_runs[row].points.empty()) {
                m_clock.start();
                m_clockFraction = fraction;
            }
            emit dataChanged(index(row, ProgressColumn), index(row, StatusColumn));
        }
    });
}

QStringList RunQueue::folders() const {
    QStringList result;
    for (const QueuedRun& run : m_runs) {
        result << run.request.outFolder;
    }
    return result;
}

int RunQueue::enqueue(const std::vector<TrainingRequest>& requests) {
    const int first = rowCount();
    beginInsertRows({}, first, first + static_cast<int>(requests.size()) - 1);
    for (const TrainingRequest& request : requests) {
        m_runs.push_back({request});
    }
    if (requests.size() == 2) {
        m_runs[first].baselineFolder = requests.back().outFolder;
    }
    endInsertRows();
    rememberRuns(m_runs);
    advance();
    return first;
}

void RunQueue::pause(int row) {
    if (m_runs.at(row).state == RunState::Running) {
        m_pause->set(true);
        setState(row, RunState::Paused);
    }
}

void RunQueue::resume(int row) {
    const RunState state = m_runs.at(row).state;
    if (state == RunState::Paused) {
        m_pause->set(false);
        m_clock.invalidate();
        setState(row, RunState::Running);
    } else if (state == RunState::Stopped || state == RunState::Failed) {
        setState(row, RunState::Waiting);
        advance();
    }
}

void RunQueue::stop(int row) {
    if (m_runs.at(row).isActive()) {
        m_stop.request_stop();
        setState(row, RunState::Stopping);
    } else if (m_runs[row].state == RunState::Waiting) {
        setState(row, RunState::Stopped);
    }
}

void RunQueue::forget(int row) {
    if (!m_runs.at(row).isActive()) {
        m_recalling.cancel();
        beginRemoveRows({}, row, row);
        m_runs.erase(m_runs.begin() + row);
        endRemoveRows();
        rememberRuns(m_runs);
    }
}

void RunQueue::recall(int row) {
    const auto isBlank = [this, row] { return m_runs.at(row).points.empty() && !m_runs[row].isActive(); };
    if (isBlank() && !m_runs[row].request.recipe.study) {
        const auto work = [folder = RunFolder(m_runs[row].request.outFolder)](const Task&) {
            return folder.readCurves();
        };
        m_recalling.start({}, work, [this, row, isBlank](std::vector<TrainingPoint> points) {
            if (isBlank() && !points.empty()) {
                m_runs[row].points = std::move(points);
                announce(row);
            }
        });
    }
}

void RunQueue::advance() {
    const auto next = std::ranges::find(m_runs, RunState::Waiting, &QueuedRun::state);
    if (activeRow() < 0 && next != m_runs.end()) {
        start(static_cast<int>(next - m_runs.begin()));
    }
}

/// Called on the training thread. The queue is only used by the posted calls, which are dropped once the job is stale.
TrainingObserver RunQueue::observer(RunQueue* queue, const Task& task, const std::shared_ptr<Pause>& hold) {
    const auto post = [queue, task](const std::function<void(QueuedRun&)>& change) {
        Job::post(task, [queue, change] { queue->amend(change); });
    };
    const auto onNotice = [post](const QString& text) {
        post([text](QueuedRun& run) {
            if (!run.log.contains(text) && run.log.size() < longestLog) {
                run.log << text;
            }
        });
    };
    const auto onPoint = [post](const TrainingPoint& point) {
        post([point](QueuedRun& run) { run.points.push_back(point); });
    };
    const auto onPlayer = [post](const PlayerView& view) {
        post([shared = std::make_shared<const PlayerView>(view)](QueuedRun& run) { run.player = shared; });
    };
    return {onNotice, onPoint, onPlayer, hold};
}

void RunQueue::start(int row) {
    m_stop = {};
    m_pause = std::make_shared<Pause>();
    m_clock.invalidate();
    m_runs[row].points.clear();
    m_runs[row].log.clear();
    const auto work = [this, request = m_runs[row].request, stop = m_stop, hold = m_pause,
                       turn = m_turn](const Task& job) mutable {
        // The queue's own stop lets the job run on until the checkpoint is written, and so tells when that is.
        const std::stop_callback link(job.stop, [&stop] { stop.request_stop(); });
        const Task task{stop.get_token(), job.onProgress, job.onWarning};
        const std::scoped_lock lock(*turn);
        if (!request.recipe.study) {
            return std::optional(pooledScores(train(request, observer(this, job, hold), task).validation).pooled().f());
        }
        const auto onRunStarted = [this, &job, count = planStudy(request).size()](const StudyRun& started) {
            const QString stage = tr("Run %L1 of %L2: %3, tested on %4")
                                      .arg(started.number + 1)
                                      .arg(count)
                                      .arg(started.condition, started.fold);
            Job::post(job, [this, stage] {
                amend([&](QueuedRun& run) {
                    run.stage = stage;
                    run.points.clear();
                    run.player.reset();
                });
            });
        };
        runStudy(request, {}, {onRunStarted, observer(this, job, hold)}, task);
        return std::optional<double>();
    };
    m_runs[row].state = RunState::Running;
    m_job.start(tr("Training %1").arg(m_runs[row].name()), work,
                [this](std::optional<double> f) { conclude(RunState::Finished, f); });
    announce(row);
}

void RunQueue::conclude(RunState state, std::optional<double> f) {
    const int row = activeRow();
    QueuedRun& run = m_runs.at(row);
    if (state == RunState::Finished) {
        run.fraction = 1;
        run.f = f;
        if (!run.request.recipe.study) {
            m_session.networks().add(RunFolder(run.request.outFolder).modelPath(), run.name());
        }
        m_session.report(Severity::Information, tr("%1 is finished.").arg(run.name()));
    }
    setState(row, state);
    advance();
}

void RunQueue::amend(const std::function<void(QueuedRun&)>& change) {
    if (const int row = activeRow(); row >= 0) {
        change(m_runs[row]);
        announce(row);
    }
}

void RunQueue::setState(int row, RunState state) {
    m_runs[row].state = state;
    rememberRuns(m_runs);
    announce(row);
}

void RunQueue::announce(int row) {
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    emit runChanged(row);
}

int RunQueue::activeRow() const {
    const auto found = std::ranges::find_if(m_runs, &QueuedRun::isActive);
    return found == m_runs.end() ? -1 : static_cast<int>(found - m_runs.begin());
}

QString RunQueue::statusOf(const QueuedRun& run) const {
    switch (run.state) {
    case RunState::Waiting:
        return tr("Waiting");
    case RunState::Paused:
        return tr("Paused");
    case RunState::Stopping:
        return tr("Stopping…");
    case RunState::Stopped:
        return tr("Stopped");
    case RunState::Failed:
        return tr("Failed");
    case RunState::Finished:
        return run.f ? tr("Finished, F %L1").arg(*run.f, 0, 'f', 3) : tr("Finished");
    case RunState::Running:
        break;
    }
    if (m_clock.isValid() && m_clock.hasExpired(paceMs) && run.fraction > m_clockFraction) {
        const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
        return tr("%1 left").arg(roughDuration(seconds * (1 - run.fraction) / (run.fraction - m_clockFraction)));
    }
    return run.points.empty() ? tr("Preparing…") : tr("Training");
}

int RunQueue::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int RunQueue::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RunQueue::data(const QModelIndex& index, int role) const {
    const QueuedRun& run = m_runs.at(index.row());
    if (index.column() == ProgressColumn) {
        return role == Qt::UserRole             ? QVariant(run.fraction)
               : role == Qt::AccessibleTextRole ? QVariant(tr("%L1 %").arg(qRound(100 * run.fraction)))
                                                : QVariant();
    }
    return role != Qt::DisplayRole ? QVariant() : QVariant(index.column() == NameColumn ? run.name() : statusOf(run));
}

QVariant RunQueue::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Run"), tr("Progress"), tr("Status")}.value(section);
}

} // namespace flamlab
