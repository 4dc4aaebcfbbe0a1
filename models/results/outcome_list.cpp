#include "models/results/outcome_list.h"

#include "core/base/error.h"
#include "core/labels/csv_writer.h"
#include "models/results/score_views.h"
#include "models/time_axis.h"

namespace flamlab {

QString describeOutcome(const HitOutcome& hit, bool labelled) {
    switch (hit.outcome) {
    case Outcome::Matched:
        return Text::tr("found");
    case Outcome::Missed:
        return Text::tr("missed");
    case Outcome::Confused:
        return Text::tr("taken for %1").arg(drumDisplayName(hit.estimatedDrum));
    case Outcome::FalseHit:
        break;
    }
    return labelled ? Text::tr("invented") : Text::tr("heard");
}

void OutcomeList::setHits(const JudgementPair& judgements, const HitQuery& query) {
    beginResetModel();
    m_judgements = judgements;
    m_side = query.side;
    m_hits = findHits(judgements, query);
    endResetModel();
}

const HitOutcome& OutcomeList::hit(int row) const {
    return judgement()->tracks[at(row).track].outcomes[at(row).outcome];
}

int OutcomeList::rowOf(HitIndex hit) const {
    const auto found = std::ranges::find(m_hits, hit);
    return found == m_hits.end() ? -1 : static_cast<int>(found - m_hits.begin());
}

QString OutcomeList::text(int row, int column) const {
    const HeardTrack& track = judgement()->assessment->tracks[at(row).track];
    switch (column) {
    case DrumColumn:
        return drumDisplayName(drumOf(hit(row)));
    case TimeColumn:
        return formatTime(hit(row).seconds, 2);
    case OutcomeColumn:
        return describeOutcome(hit(row), track.isLabelled());
    case RecordingColumn:
        return track.name;
    default:
        break;
    }
    const JudgementPtr& rival = m_judgements[1 - m_side];
    const Judgement::Track* other = rival ? sameTrack(*judgement(), at(row).track, *rival) : nullptr;
    if (other == nullptr || !rival->assessment->drums.contains(drumOf(hit(row)))) {
        return {};
    }
    const HitOutcome* theirs = counterpart(hit(row), *other);
    return theirs == nullptr
               ? tr("not heard")
               : describeOutcome(hit(row).outcome == Outcome::FalseHit ? hit(row) : *theirs, track.isLabelled());
}

QByteArray OutcomeList::csv() const {
    CsvWriter writer;
    const QString byHand = handThresholds(m_judgements).values;
    writer.row(QStringList{"recording", "seconds", "labelled", "heard", "error_seconds"} +
               QStringList(byHand.isEmpty() ? 0 : 1, HandThresholds::csvKey));
    for (int row = 0; row < rowCount(); ++row) {
        const HitOutcome& listed = hit(row);
        const bool paired = listed.outcome == Outcome::Matched || listed.outcome == Outcome::Confused;
        writer.text(judgement()->assessment->tracks[at(row).track].name).number(listed.seconds);
        writer.text(listed.referenceDrum).text(listed.estimatedDrum).number(paired ? listed.errorSeconds : NAN);
        (byHand.isEmpty() ? writer : writer.text(byHand)).endRow();
    }
    return writer.bytes();
}

int OutcomeList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_hits.size());
}

int OutcomeList::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant OutcomeList::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole ? text(index.row(), index.column()) : QVariant();
}

QVariant OutcomeList::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    const QString outcome = m_judgements[1] ? tr("Model %1").arg(sideLetter(m_side)) : tr("Outcome");
    return QStringList{isCrowded() ? QString() : tr("Drum"), tr("Time"), outcome,
                       tr("Model %1").arg(sideLetter(1 - m_side)), tr("Recording")}
        .value(section);
}

} // namespace flamlab
