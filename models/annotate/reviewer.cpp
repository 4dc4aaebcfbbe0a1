#include "models/annotate/reviewer.h"

#include "core/base/error.h"
#include "core/review/oddness.h"
#include "models/annotate/document_store.h"
#include "models/annotate/edits.h"
#include "models/hearing.h"
#include "models/networks.h"
#include "models/session.h"

#include <mutex>
#include <numeric>

namespace flamlab {

namespace {

constexpr int searchDelayMs = 500;
constexpr double longestUnaskedSeconds = 15 * 60;

std::shared_ptr<const Activations> activationsOf(const Session& session) {
    const auto activations = session.hearing().activations();
    return activations ? activations : std::make_shared<const Activations>();
}

} // namespace

/// A recording's MCMS, computed by the first job that needs it.
class Reviewer::Evidence {
public:
    explicit Evidence(RecordingPtr recording) : m_recording(std::move(recording)) {}

    const Features& mcms(const Task& task) {
        if (m_recording->seconds() > maximumHours * 3600) {
            throw Error(m_recording->path(),
                        tr("mistakes are only looked for in recordings of up to %n hour(s)", nullptr, maximumHours));
        }
        const std::scoped_lock lock(m_mutex);
        if (!m_mcms) {
            m_mcms =
                collectFeatures(m_recording->frames()(task.slice(0, 0.5)), FeatureKind::Mcms, m_recording->seconds());
        }
        return *m_mcms;
    }

private:
    RecordingPtr m_recording;
    std::mutex m_mutex;
    std::optional<Features> m_mcms;
};

Reviewer::Reviewer(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_doubts(session.document(), FixQueue::Kind::Doubts),
      m_searchJob(session.jobs()), m_offsetJob(session.jobs()), m_rankJob(session.jobs()) {
    m_searchTimer.setSingleShot(true);
    connect(&m_searchTimer, &QTimer::timeout, this, &Reviewer::search);
    connect(&m_searchJob, &Job::runningChanged, this, &Reviewer::searchingChanged);
    const auto giveUp = [this] {
        m_stale = true;
        m_advanceWhenFound = false;
        emit searchingChanged();
    };
    connect(&m_searchJob, &Job::cancelled, this, giveUp);
    connect(&m_searchJob, &Job::failed, this, [this, giveUp](const QString& message) {
        giveUp();
        m_session.report(Severity::Failure, message);
    });
    connect(&session, &Session::recordingChanged, this,
            [this] { m_evidence = std::make_shared<Evidence>(m_session.recording()); });
    connect(&session.document(), &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::ResetPart)) {
            for (Job* job : {&m_searchJob, &m_offsetJob, &m_rankJob}) {
                job->cancel();
            }
            m_offsetExamined = m_advanceWhenFound = false;
        }
        if (parts.testFlag(Document::OnsetsPart)) {
            markStale();
        }
    });
    const auto resume = [this] {
        markStale();
        examineNewLabels();
    };
    connect(&session, &Session::recordingLoaded, this, resume);
    connect(&session.documentStore(), &DocumentStore::loaded, this, resume);
    connect(&session.hearing(), &Hearing::activationsChanged, this, resume);
}

bool Reviewer::isReady() const {
    return m_evidence && m_session.recording()->isLoaded() && !m_session.documentStore().isLoading();
}

void Reviewer::setWanted(bool wanted) {
    m_wanted = wanted;
    if (wanted && m_stale) {
        search();
    }
}

bool Reviewer::isSearching() const {
    return m_searchJob.isRunning() || m_searchTimer.isActive();
}

void Reviewer::markStale() {
    m_stale = true;
    if (m_wanted) {
        m_searchTimer.start(searchDelayMs);
        emit searchingChanged();
    }
}

void Reviewer::advance(int direction) {
    if (m_doubts.rowCount() == 0 && (m_stale || m_searchJob.isRunning())) {
        m_advanceWhenFound = true;
        if (m_stale) {
            search();
        }
    } else {
        m_doubts.advance(direction);
    }
}

void Reviewer::search() {
    m_searchTimer.stop();
    // A running search is left to finish: on a long recording, edits would otherwise keep it from ever doing so.
    if (!isReady() || m_doubts.current() != nullptr || m_searchJob.isRunning()) {
        emit searchingChanged();
        return;
    }
    m_stale = false;
    const Document& document = m_session.document();
    const auto work = [evidence = m_evidence, activations = activationsOf(m_session), hits = document.soundedHits(),
                       options = ReviewOptions{decisionsOf(document), document.parents()}](const Task& task) {
        std::vector<Proposal> proposals;
        for (const Doubt& doubt : findDoubts(evidence->mcms(task), *activations, hits, options, task.slice(0.5, 1))) {
            proposals.push_back({doubt, doubt.onsetIndex ? hits[*doubt.onsetIndex].id : 0, doubt.reason()});
        }
        return proposals;
    };
    m_searchJob.start(tr("Looking for mistakes"), work, [this](std::vector<Proposal> proposals) {
        m_doubts.setProposals(std::move(proposals));
        if (std::exchange(m_advanceWhenFound, false)) {
            m_doubts.advance(1);
        }
        if (m_stale) {
            markStale();
        }
    });
}

void Reviewer::examineNewLabels() {
    const bool heard = m_session.hearing().activations() || m_session.networks().currentIndex() < 0;
    const Document& document = m_session.document();
    if (!m_offsetExamined && isReady() && heard && m_session.recording()->seconds() <= longestUnaskedSeconds) {
        m_offsetExamined = true;
        if (!document.predictionsAreDraft() && document.checkedSpans().empty()) {
            estimate(false);
        }
    }
}

void Reviewer::examineOffset() {
    m_offsetExamined = true;
    if (m_evidence) {
        estimate(true);
    }
}

void Reviewer::estimate(bool asked) {
    const auto work = [evidence = m_evidence, activations = activationsOf(m_session),
                       labels = m_session.document().labels()](const Task& task) {
        return estimateOffset(evidence->mcms(task), *activations, labels, task.slice(0.5, 1));
    };
    m_offsetJob.start(asked ? tr("Measuring the labels' offset") : QString(), work,
                      [this, asked, revision = m_session.document().revision()](const OffsetEstimate& found) {
                          if (revision != m_session.document().revision() && found.isWorthFixing()) {
                              estimate(asked); // The labels may have been moved meanwhile.
                          } else {
                              emit offsetEstimated(found, asked);
                          }
                      });
}

int Reviewer::removeOffset(const OffsetEstimate& estimate) {
    m_doubts.setProposals({});
    return retimeLabels(m_session.document(), tr("Remove the offset"),
                        [&](double seconds) { return seconds - estimate.offsetAt(seconds); });
}

void Reviewer::rankHits(const QString& drum, const std::function<void(OnsetIds)>& done) {
    if (!m_evidence) {
        return;
    }
    const auto work = [evidence = m_evidence, recording = m_session.recording(),
                       hits = m_session.document().soundedHits(), drum](const Task& task) {
        const std::vector<float> oddness = hitOddness(evidence->mcms(task), hits, task.slice(0.5, 1));
        std::vector<std::size_t> order(hits.size());
        std::iota(order.begin(), order.end(), 0);
        std::erase_if(order, [&](std::size_t index) { return hits[index].drum != drum; });
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return oddness[index]; });
        // The first page's sound is read here, so that painting a long recording's cards does not have to decode it.
        constexpr std::size_t pageCards = 100;
        for (const std::size_t index : std::span(order).first(std::min(order.size(), pageCards))) {
            task.throwIfStopped();
            std::ignore = recording->monoExcerpt({hits[index].seconds - 0.05, hits[index].seconds + 0.2});
        }
        OnsetIds ids;
        std::ranges::transform(order, std::back_inserter(ids), [&](std::size_t index) { return hits[index].id; });
        return ids;
    };
    m_rankJob.start(tr("Sorting hits by oddness"), work, done);
}

} // namespace flamlab
