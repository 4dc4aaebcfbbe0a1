#include "models/annotate/second_labels.h"

#include "core/labels/recordings.h"
#include "models/settings.h"

#include <QFileInfo>

namespace flamlab {

namespace {

constexpr int compareDelayMs = 100;

Proposal proposalFor(const Difference& difference, const std::vector<Hit>& ours, const Onsets& theirs) {
    const Onset& doubted = difference.first ? ours[*difference.first] : theirs[*difference.second];
    const Onset& other = difference.second ? theirs[*difference.second] : doubted;
    const auto propose = [&](Fix fix, double seconds, const QString& reason) {
        return Proposal{{fix, doubted.seconds, doubted.drum, difference.first, seconds, other.drum},
                        difference.first ? ours[*difference.first].id : 0,
                        reason,
                        difference.second ? std::optional(other) : std::nullopt};
    };
    switch (difference.kind) {
    case Difference::Kind::OnlyInFirst:
        return propose(Fix::Delete, doubted.seconds, SecondLabels::tr("The other file has no such hit."));
    case Difference::Kind::OnlyInSecond:
        return propose(Fix::Add, doubted.seconds, SecondLabels::tr("Only the other file has this hit."));
    case Difference::Kind::OtherDrum:
        return propose(Fix::Relabel, doubted.seconds, SecondLabels::tr("The other file names another drum."));
    case Difference::Kind::OtherTime:
        break;
    }
    return propose(Fix::Move, other.seconds, SecondLabels::tr("The other file has this hit at another time."));
}

} // namespace

SecondLabels::SecondLabels(Document& document, Jobs& jobs, QObject* parent)
    : QObject(parent), m_document(document),
      m_toleranceMs(std::clamp(settings::compareToleranceMs.get(), leastToleranceMs, mostToleranceMs)),
      m_differences(document, FixQueue::Kind::Differences), m_readJob(jobs), m_compareJob(jobs) {
    m_compareTimer.setSingleShot(true);
    connect(&m_compareTimer, &QTimer::timeout, this, &SecondLabels::compare);
    connect(&document, &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::ResetPart)) {
            close();
        } else if (parts.testFlag(Document::OnsetsPart)) {
            m_compareTimer.start(compareDelayMs);
        }
        if (parts.testFlag(Document::ClassesPart)) {
            m_document.classMap().reclassify(m_onsets, std::exchange(m_classMap, m_document.classMap()));
            m_compareTimer.start(compareDelayMs);
        }
    });
}

void SecondLabels::open(const QString& path, const QStringList& midiTracks) {
    m_readJob.start(
        tr("Reading %1").arg(QFileInfo(path).fileName()),
        [path, midiTracks, classMap = m_document.classMap()](const Task&) {
            return isAnnotationPath(path)
                       ? groundTruthOf(readAnnotation(path), classMap)
                       : GroundTruth{path, readLabels(path, {.classMap = classMap, .midiTracks = midiTracks})};
        },
        [this, path](GroundTruth theirs) {
            close();
            m_path = path;
            m_onsets = std::move(theirs.onsets);
            m_labelledSpans = theirs.onlyCheckedSpans ? theirs.checkedSpans : std::vector{allTime};
            compare();
            emit opened();
        });
}

void SecondLabels::close() {
    m_readJob.cancel();
    m_compareJob.cancel();
    m_compareTimer.stop();
    m_path.clear();
    m_onsets.clear();
    m_comparison = {};
    m_differences.setProposals({});
    emit changed();
}

void SecondLabels::setToleranceMs(int milliseconds) {
    m_toleranceMs = milliseconds;
    settings::compareToleranceMs.set(milliseconds);
    compare();
}

void SecondLabels::compare() {
    if (m_path.isEmpty()) {
        return;
    }
    const auto work = [ours = m_document.soundedHits(), theirs = m_onsets, spans = m_labelledSpans,
                       seconds = m_toleranceMs / 1000.0](const Task&) mutable {
        std::erase_if(ours, [&](const Hit& hit) {
            return !spansContain(spans, hit.seconds) &&
                   nearestHit(theirs, hit.seconds, hit.drum, 2 * seconds) == nullptr;
        });
        Comparison comparison = compareAnnotators(ours, theirs, seconds);
        std::vector<Proposal> proposals;
        proposals.reserve(comparison.differences.size());
        for (const Difference& difference : comparison.differences) {
            proposals.push_back(proposalFor(difference, ours, theirs));
        }
        return std::pair(std::move(comparison), std::move(proposals));
    };
    m_compareJob.start({}, work, [this](auto compared) {
        m_comparison = std::move(compared.first);
        m_differences.setProposals(std::move(compared.second));
        emit changed();
    });
}

} // namespace flamlab
