#pragma once

#include "core/review/offset.h"
#include "models/annotate/fix_queue.h"
#include "models/jobs.h"

#include <QTimer>

namespace flamlab {

class Session;

/// Looks for mistakes in the session's labels, in the background: doubts, an offset, and odd hits.
class Reviewer : public QObject {
    Q_OBJECT

public:
    /// The search holds the whole MCMS, at 350 MB an hour.
    static constexpr int maximumHours = 4;

    explicit Reviewer(Session& session, QObject* parent = nullptr);

    [[nodiscard]] FixQueue& doubts() { return m_doubts; }
    /// While it is wanted, the queue is renewed after edits, except when the user is at one of its stops.
    void setWanted(bool wanted);
    [[nodiscard]] bool isSearching() const;
    /// Whether the labels as they stand have not been searched.
    [[nodiscard]] bool isStale() const { return m_stale; }
    /// Goes to the next doubt, as soon as there is a queue.
    void advance(int direction);

    /// Answered by offsetEstimated. Imported labels of an ordinary song are examined unasked.
    void examineOffset();
    /// Returns what retimeLabels does.
    int removeOffset(const OffsetEstimate& estimate);

    /// One drum's hits, oddest first.
    void rankHits(const QString& drum, const std::function<void(OnsetIds)>& done);

signals:
    void searchingChanged();
    void offsetEstimated(const flamlab::OffsetEstimate& estimate, bool asked);

private:
    class Evidence;

    [[nodiscard]] bool isReady() const;
    void markStale();
    void search();
    void estimate(bool asked);
    void examineNewLabels();

    Session& m_session;
    std::shared_ptr<Evidence> m_evidence;
    FixQueue m_doubts;
    bool m_wanted = false;
    bool m_stale = true;
    bool m_advanceWhenFound = false;
    bool m_offsetExamined = false;
    QTimer m_searchTimer;
    Job m_searchJob;
    Job m_offsetJob;
    Job m_rankJob;
};

} // namespace flamlab
