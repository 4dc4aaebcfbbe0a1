#pragma once

#include "core/base/task.h"

#include <QObject>
#include <memory>
#include <optional>
#include <typeindex>
#include <vector>

namespace flamlab {

enum class JobPriority {
    /// Someone is waiting to see the result.
    Interactive,
    /// Gives way to playback, drawing and interactive jobs.
    Background,
};

struct JobStatus {
    int id = 0;
    QString title;
    /// Negative until the job reports any.
    double fraction = -1;
};

/// The threads behind every Job, and the list of them that the status bar shows. It lives on the GUI thread, and waits
/// for its threads only when it is destroyed.
class Jobs : public QObject {
    Q_OBJECT

public:
    explicit Jobs(QObject* parent = nullptr);
    ~Jobs() override;

    /// The running jobs that have a title, oldest first.
    [[nodiscard]] std::vector<JobStatus> statuses() const;
    /// Whether a result of this priority is still to come.
    [[nodiscard]] bool isBusy(JobPriority priority) const;
    [[nodiscard]] bool isIdle() const { return !isBusy(JobPriority::Interactive) && !isBusy(JobPriority::Background); }
    void cancel(int id);

signals:
    /// A job started, ended or made progress.
    void changed();
    /// From a job whose own `failed` signal has no listener.
    void failed(const QString& message);
    /// From the Task of a job whose result is still wanted. The same message may come again.
    void warned(const QString& message);

private:
    friend class Job;
    struct Run;

    void startWaitingRuns();
    void launch(const std::shared_ptr<Run>& run);
    void conclude(const std::shared_ptr<Run>& run);

    std::vector<std::shared_ptr<Run>> m_runs;
    int m_lastId = 0;
};

/// One kind of background work, where the latest request wins: starting again, cancelling or destroying the Job stops
/// the earlier work and drops its result, without waiting. Keep it as a member of whatever the result is for.
/// While two stopped runs of the same `work` have yet to end, a new one waits its turn without a thread. So however
/// fast requests come, they hold two threads and their memory at most.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(Jobs& jobs, JobPriority priority = JobPriority::Background, QObject* parent = nullptr);
    ~Job() override;

    /// A job to start once, which deletes itself when it ends.
    static Job& once(Jobs& jobs, JobPriority priority, QObject* parent);

    /// Runs `work(const Task&)` on a thread, then hands its result, if it has one, to `done` on the GUI thread. `work`
    /// may outlive the Job, so it must capture values, never `this`. With an empty title the status bar stays quiet.
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done) {
        using Result = std::invoke_result_t<Work&, const Task&>;
        if constexpr (std::is_void_v<Result>) {
            run(title, typeid(Work), std::move(work), std::move(done));
        } else {
            const auto result = std::make_shared<std::optional<Result>>();
            run(
                title, typeid(Work),
                [work = std::move(work), result](const Task& task) mutable { result->emplace(work(task)); },
                [done = std::move(done), result]() mutable { done(std::move(**result)); });
        }
    }

    /// From inside `work`, runs `call` on the GUI thread unless the job is stale by then: for partial results.
    static void post(const Task& task, std::function<void()> call);

    void cancel();
    [[nodiscard]] bool isRunning() const { return m_run != nullptr; }

signals:
    void runningChanged(bool running);
    /// At most 30 times a second.
    void progressed(double fraction);
    /// `work` threw. Without a listener, the message goes to the window's banner.
    void failed(const QString& message);
    /// By cancel(), or from the status bar.
    void cancelled();

private:
    friend class Jobs;

    void run(const QString& title, std::type_index workType, std::function<void(const Task&)> work,
             std::function<void()> done);
    void abandon();

    Jobs& m_jobs;
    JobPriority m_priority;
    std::shared_ptr<Jobs::Run> m_run;
};

} // namespace flamlab
