#include "models/annotate/fix_queue.h"

#include "core/eval/matching.h"
#include "models/annotate/edits.h"
#include "models/time_axis.h"

#include <QLocale>

namespace flamlab {

namespace {

/// A label that has moved less than this is still the one that was doubted.
constexpr double samePlaceSeconds = 0.015;

bool isSame(const Doubt& first, const Doubt& second) {
    return first.fix == second.fix && first.drum == second.drum &&
           std::abs(first.seconds - second.seconds) < samePlaceSeconds;
}

} // namespace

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
    Onsets dismissed = m_document.dismissed();
    sortByTime(dismissed);
    const auto isOpen = [&](const Proposal& proposal) {
        const Doubt& doubt = proposal.doubt;
        const auto isHere = [&](const Onset& onset) {
            return std::abs(onset.seconds - doubt.seconds) < samePlaceSeconds && onset.drum == doubt.drum;
        };
        const auto from = [&](double seconds) {
            return std::ranges::lower_bound(dismissed, seconds, {}, &Onset::seconds);
        };
        if (m_kind == Kind::Doubts &&
            (spansContain(m_document.checkedSpans(), doubt.seconds) ||
             std::any_of(from(doubt.seconds - samePlaceSeconds), from(doubt.seconds + samePlaceSeconds), isHere))) {
            return false;
        }
        if (doubt.fix != Fix::Add) {
            const Hit* hit = m_document.find(proposal.id);
            return hit != nullptr && isHere(*hit);
        }
        const Hit* added = m_document.nearest(doubt.seconds, doubt.drum, samePlaceSeconds);
        return added == nullptr || added->provenance != Provenance::Checked;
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
    const Doubt doubt = current()->doubt;
    const OnsetId id = current()->id;
    m_document.group(doubt.proposal(), [&] {
        if (doubt.fix == Fix::Add) {
            addOnset(m_document, doubt.seconds, doubt.drum);
        } else if (doubt.fix == Fix::Delete) {
            m_document.edit({}, {.removed = {id}});
        } else {
            Hit hit = *m_document.find(id);
            hit.seconds = doubt.proposedSeconds;
            hit.drum = doubt.proposedDrum;
            hit.provenance = Provenance::Checked;
            m_document.edit({}, {.changed = {hit}});
        }
        if (m_kind == Kind::Doubts) { // A person has decided, so the next search must not propose the opposite.
            const bool changed = doubt.fix == Fix::Move || doubt.fix == Fix::Relabel;
            m_document.dismiss({}, changed ? Onset{doubt.proposedSeconds, doubt.proposedDrum}
                                           : Onset{doubt.seconds, doubt.drum});
        }
    });
    advance(1);
}

void FixQueue::reject() {
    if (current() != nullptr && m_kind == Kind::Doubts) {
        const Doubt doubt = current()->doubt;
        const OnsetId id = current()->id;
        m_document.group(tr("Dismiss a doubt"), [&] {
            const Hit* offered = m_document.nearest(doubt.seconds, doubt.drum, scoringToleranceSeconds);
            if (doubt.fix != Fix::Add) {
                acceptOnsets(m_document, {id});
            } else if (offered != nullptr && offered->isPrediction() && !m_document.predictionsAreDraft()) {
                m_document.edit({}, {.removed = {offered->id}});
            }
            m_document.dismiss({}, {doubt.seconds, doubt.drum});
        });
    }
    advance(1);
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
