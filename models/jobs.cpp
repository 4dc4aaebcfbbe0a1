#include "models/jobs.h"

#include "core/base/error.h"

#include <QElapsedTimer>
#include <QMetaMethod>
#include <QPointer>
#include <QThread>
#include <atomic>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace flamlab {
namespace {

constexpr qint64 progressIntervalMs = 33;
/// One is too few: a run that hangs on a slow disk would hold up every later one.
constexpr int mostStoppingRuns = 2;

/// Qt's thread priorities do nothing under Linux's default scheduler, where niceness is per thread and inherited.
void giveWay([[maybe_unused]] bool background) {
#ifdef Q_OS_LINUX
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + (background ? 8 : 4));
#endif
}

} // namespace

struct Jobs::Run {
    explicit Run(std::type_index type) : workType(type) {}

    /// Each lambda has a type of its own, so this tells the place that started it, whichever Job it used.
    std::type_index workType;
    JobStatus status;
    JobPriority priority = JobPriority::Background;
    /// Null once the result is no longer wanted.
    Job* job = nullptr;
    std::function<void(const Task&)> work;
    std::function<void()> done;
    std::stop_source stop;
    /// Null while it waits its turn.
    std::unique_ptr<QThread> thread;
    std::atomic<qint64> nextProgressMs = 0;
    std::optional<QString> failure;
    bool completed = false;

    void perform(const Task& task) {
        try {
            std::exchange(work, nullptr)(task);
            completed = true;
        } catch (const Cancelled&) {
            completed = false;
        } catch (const std::bad_alloc&) {
            failure = Text::tr("There is not enough memory for this.");
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
    }
};

Jobs::Jobs(QObject* parent) : QObject(parent) {}

Jobs::~Jobs() {
    for (const auto& run : m_runs) {
        run->stop.request_stop();
        if (run->job != nullptr) {
            run->job->m_run.reset();
        }
    }
    for (const auto& run : m_runs) {
        if (const auto thread = std::move(run->thread)) {
            thread->wait();
        }
    }
}

std::vector<JobStatus> Jobs::statuses() const {
    std::vector<JobStatus> shown;
    for (const auto& run : m_runs) {
        if (run->job != nullptr && !run->status.title.isEmpty()) {
            shown.push_back(run->status);
        }
    }
    return shown;
}

bool Jobs::isBusy(JobPriority priority) const {
    return std::ranges::any_of(
        m_runs, [priority](const auto& run) { return run->job != nullptr && run->priority == priority; });
}

void Jobs::cancel(int id) {
    const auto found = std::ranges::find(m_runs, id, [](const auto& run) { return run->status.id; });
    if (found != m_runs.end() && (*found)->job != nullptr) {
        (*found)->job->cancel();
    }
}

void Jobs::startWaitingRuns() {
    for (const auto& run : m_runs) {
        const auto holdsItUp = [&](const auto& other) {
            return other->job == nullptr && other->workType == run->workType;
        };
        if (!run->thread && std::ranges::count_if(m_runs, holdsItUp) < mostStoppingRuns) {
            launch(run);
        }
    }
}

void Jobs::launch(const std::shared_ptr<Run>& run) {
    QElapsedTimer clock;
    clock.start();
    const auto onProgress = [this, run = run.get(), weak = std::weak_ptr(run), clock](double fraction) {
        if (clock.elapsed() < run->nextProgressMs) {
            return;
        }
        run->nextProgressMs = clock.elapsed() + progressIntervalMs;
        QMetaObject::invokeMethod(this, [this, weak, fraction] {
            if (const auto live = weak.lock(); live && live->job != nullptr) {
                live->status.fraction = fraction;
                emit live->job->progressed(fraction);
                emit changed();
            }
        });
    };
    const auto onWarning = [this, weak = std::weak_ptr(run)](const Warning& warning) {
        QMetaObject::invokeMethod(this, [this, weak, warning] {
            if (const auto live = weak.lock(); live && live->job != nullptr) {
                emit warned(warning.message);
            }
        });
    };
    const bool background = run->priority == JobPriority::Background;
    const Task task{run->stop.get_token(), onProgress, onWarning};
    run->thread.reset(QThread::create([this, run, background, task] {
        giveWay(background);
        run->perform(task);
        QMetaObject::invokeMethod(this, [this, run] { conclude(run); });
    }));
    run->thread->start(background ? QThread::LowestPriority : QThread::LowPriority);
}

void Jobs::conclude(const std::shared_ptr<Run>& run) {
    QThread* thread = run->thread.release();
    thread->setParent(this); // It has only its last few instructions to run, and its destructor would wait for them.
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    if (thread->isFinished()) {
        thread->deleteLater();
    }
    std::erase(m_runs, run);
    startWaitingRuns();
    const std::function<void()> done = std::exchange(run->done, nullptr);
    if (const QPointer<Job> job = std::exchange(run->job, nullptr)) {
        job->m_run.reset();
        if (run->completed) {
            done();
        } else if (!run->failure) {
            emit job->cancelled();
        } else if (job->isSignalConnected(QMetaMethod::fromSignal(&Job::failed))) {
            emit job->failed(*run->failure);
        } else {
            emit failed(*run->failure);
        }
        if (job && !job->isRunning()) {
            emit job->runningChanged(false);
        }
    }
    emit changed();
}

Job::Job(Jobs& jobs, JobPriority priority, QObject* parent) : QObject(parent), m_jobs(jobs), m_priority(priority) {}

Job& Job::once(Jobs& jobs, JobPriority priority, QObject* parent) {
    auto* job = new Job(jobs, priority, parent);
    connect(job, &Job::runningChanged, job, [job](bool running) {
        if (!running) {
            job->deleteLater();
        }
    });
    return *job;
}

Job::~Job() {
    abandon();
}

void Job::post(const Task& task, std::function<void()> call) {
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [stop = task.stop, call = std::move(call)] {
            if (!stop.stop_requested()) {
                call();
            }
        },
        Qt::QueuedConnection);
}

void Job::cancel() {
    if (isRunning()) {
        abandon();
        emit m_jobs.changed();
        emit runningChanged(false);
        emit cancelled();
    }
}

void Job::run(const QString& title, std::type_index workType, std::function<void(const Task&)> work,
              std::function<void()> done) {
    const bool wasRunning = isRunning();
    abandon();
    m_run = std::make_shared<Jobs::Run>(workType);
    m_run->status = {++m_jobs.m_lastId, title};
    m_run->priority = m_priority;
    m_run->job = this;
    m_run->work = std::move(work);
    m_run->done = std::move(done);
    m_jobs.m_runs.push_back(m_run);
    m_jobs.startWaitingRuns();
    emit m_jobs.changed();
    if (!wasRunning) {
        emit runningChanged(true);
    }
}

void Job::abandon() {
    if (const auto run = std::exchange(m_run, nullptr)) {
        run->job = nullptr;
        run->done = nullptr;
        run->stop.request_stop();
        if (!run->thread) {
            std::erase(m_jobs.m_runs, run);
        }
    }
}

} // namespace flamlab
