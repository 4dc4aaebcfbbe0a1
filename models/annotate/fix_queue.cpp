#include "models/annotate/fix_queue.h"

#include "core/eval/matching.h"
#include "models/annotate/edits.h"
#include "models/time_axis.h"

#include <QLocale>
#include <algorithm>

namespace flamlab {

namespace {

/// A label that has moved less than this is still the one that was doubted.
constexpr double samePlaceSeconds = 0.015;

bool isSame(const Doubt& first, const Doubt& second) {
    return first.fix == second.fix && first.drum == second.drum &&
           std::abs(first.seconds - second.seconds) < samePlaceSeconds;
}

bool holdsHit(const Onsets& sorted, const Onset& hit) {
    return std::ranges::contains(hitsWithin(sorted, {hit.seconds - samePlaceSeconds, hit.seconds + samePlaceSeconds}),
                                 hit.drum, &Onset::drum);
}

} // namespace

Decisions decisionsOf(const Document& document) {
    Onsets decided = document.dismissed();
    decided.append_range(document.rejected());
    return {document.checkedSpans(), std::move(decided)};
}

FixQueue::FixQueue(Document& document, Kind kind, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_kind(kind) {
    connect(&document, &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::ResetPart)) {
            setProposals({});
        } else if (parts != Document::SelectionPart && !m_all.empty()) {
            if (std::vector<int> open = listOpen(); open != m_open) {
                beginResetModel();
                m_open = std::move(open);
                endResetModel();
                emit currentChanged();
            }
        }
    });
}

std::vector<int> FixQueue::listOpen() const {
    const Decisions decisions = m_kind == Kind::Doubts ? decisionsOf(m_document) : Decisions();
    Onsets kept = m_document.kept();
    Onsets declined = m_document.declined();
    sortByTime(kept);
    sortByTime(declined);
    const auto isOpen = [&](const Proposal& proposal) {
        const Doubt& doubt = proposal.doubt;
        const Hit* hit = m_document.find(proposal.id);
        if (doubt.fix == Fix::Add) {
            const Hit* added = m_document.nearest(doubt.seconds, doubt.drum, samePlaceSeconds);
            if (added != nullptr && added->provenance == Provenance::Checked) {
                return false;
            }
        } else if (hit == nullptr || hit->drum != doubt.drum ||
                   std::abs(hit->seconds - doubt.seconds) >= samePlaceSeconds) {
            return false;
        }
        if (m_kind == Kind::Doubts) {
            return !decisions.settle(doubt, proposal.id);
        }
        // Each side is decided by itself, since another tolerance pairs the hits otherwise.
        return (hit != nullptr && !holdsHit(kept, *hit)) || (proposal.theirs && !holdsHit(declined, *proposal.theirs));
    };
    std::vector<int> open;
    for (int index = 0; index < std::ssize(m_all); ++index) {
        if (isOpen(m_all[index])) {
            open.push_back(index);
        }
    }
    return open;
}

void FixQueue::setProposals(std::vector<Proposal> proposals) {
    int place = -1;
    if (m_place >= 0 && (m_atPlace || m_kind == Kind::Differences)) {
        const Doubt& old = m_all[m_place].doubt;
        const auto same = std::ranges::find_if(proposals, [&](const auto& next) { return isSame(next.doubt, old); });
        m_atPlace = m_atPlace && same != proposals.end();
        if (same != proposals.end()) {
            place = static_cast<int>(same - proposals.begin());
        } else if (m_kind == Kind::Differences) {
            const auto isEarlier = [&](const Proposal& next) { return next.doubt.seconds < old.seconds; };
            place = static_cast<int>(std::ranges::count_if(proposals, isEarlier)) - 1;
        }
    }
    beginResetModel();
    m_all = std::move(proposals);
    m_place = place;
    m_open = listOpen();
    endResetModel();
    emit currentChanged();
}

int FixQueue::currentRow() const {
    const auto found = std::ranges::lower_bound(m_open, m_place);
    return m_atPlace && found != m_open.end() && *found == m_place ? static_cast<int>(found - m_open.begin()) : -1;
}

const Proposal* FixQueue::current() const {
    return currentRow() < 0 ? nullptr : &at(currentRow());
}

void FixQueue::setCurrentRow(int row) {
    if (row < 0 || row >= rowCount()) {
        leave();
        return;
    }
    // Whoever shows the proposal changes the selection, which would otherwise count as leaving it.
    m_atPlace = false;
    m_place = m_open[row];
    emit arrived(at(row));
    m_atPlace = true;
    emit currentChanged();
}

void FixQueue::leave() {
    if (std::exchange(m_atPlace, false)) {
        emit currentChanged();
    }
}

void FixQueue::advance(int direction) {
    const auto next = direction > 0 ? std::ranges::upper_bound(m_open, m_place) - m_open.begin()
                                    : std::ranges::lower_bound(m_open, m_place) - m_open.begin() - 1;
    setCurrentRow(m_open.empty() ? -1 : static_cast<int>((next + rowCount()) % rowCount()));
}

void FixQueue::accept() {
    if (current() == nullptr) {
        return;
    }
    const Proposal proposal = *current();
    const Doubt& doubt = proposal.doubt;
    m_document.group(doubt.proposal(), [&] {
        if (doubt.fix == Fix::Delete) {
            m_document.edit({}, {.removed = {proposal.id}});
            return;
        }
        if (doubt.fix == Fix::Add) {
            addOnset(m_document, doubt.seconds, doubt.drum);
        }
        Hit hit = *m_document.find(doubt.fix == Fix::Add ? m_document.selection().front() : proposal.id);
        if (doubt.fix != Fix::Add) {
            hit.seconds = doubt.proposedSeconds;
            setDrumByHand(hit, doubt.proposedDrum);
        }
        if (proposal.theirs && doubt.fix != Fix::Move) {
            hit.articulation = proposal.theirs->articulation;
            hit.velocity = hit.velocity > 0 ? hit.velocity : proposal.theirs->velocity;
        }
        m_document.edit({}, {.changed = {hit}});
    });
    advance(1);
}

void FixQueue::reject() {
    if (current() != nullptr) {
        const Proposal proposal = *current();
        m_kind == Kind::Doubts ? dismiss(proposal) : keepOurs(proposal);
    }
    advance(1);
}

void FixQueue::dismiss(const Proposal& proposal) {
    const Doubt& doubt = proposal.doubt;
    m_document.group(tr("Dismiss a doubt"), [&] {
        const Hit* offered = m_document.nearest(doubt.seconds, doubt.drum, scoringToleranceSeconds);
        if (doubt.fix != Fix::Add) {
            acceptOnsets(m_document, {proposal.id});
        } else if (offered != nullptr && offered->isPrediction() && !m_document.predictionsAreDraft()) {
            m_document.edit({}, {.removed = {offered->id}});
        }
        m_document.dismiss({}, {doubt.seconds, doubt.drum});
    });
}

void FixQueue::keepOurs(const Proposal& proposal) {
    m_document.group(tr("Keep mine"), [&] {
        acceptOnsets(m_document, {proposal.id});
        const Hit* ours = m_document.find(proposal.id);
        m_document.keep({}, ours != nullptr ? std::optional(*ours) : std::nullopt, proposal.theirs);
    });
}

int FixQueue::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_open.size());
}

int FixQueue::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_kind == Kind::Doubts ? 3 : 2;
}

QVariant FixQueue::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const Doubt& doubt = at(index.row()).doubt;
    return index.column() == TimeColumn       ? formatTime(doubt.seconds)
           : index.column() == ProposalColumn ? doubt.proposal()
                                              : tr("%L1 %").arg(qRound(100 * doubt.strength));
}

QVariant FixQueue::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Time"), tr("Proposal"), tr("Doubt")}.value(section);
}

} // namespace flamlab
