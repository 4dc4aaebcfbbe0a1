#pragma once

#include "models/results/hit_query.h"

#include <QAbstractTableModel>

namespace flamlab {

/// The hits that a query names, one to a row.
class OutcomeList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { DrumColumn, TimeColumn, OutcomeColumn, RivalColumn, RecordingColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setHits(const JudgementPair& judgements, const HitQuery& query);
    /// Null while there is none.
    [[nodiscard]] const JudgementPtr& judgement() const { return m_judgements[m_side]; }
    [[nodiscard]] HitIndex at(int row) const { return m_hits.at(row); }
    [[nodiscard]] const HitOutcome& hit(int row) const;
    /// -1 for a hit that is not listed.
    [[nodiscard]] int rowOf(HitIndex hit) const;
    [[nodiscard]] bool hasRival() const { return m_judgements[1] != nullptr; }
    [[nodiscard]] bool hasSeveralRecordings() const { return m_judgements[0] && m_judgements[0]->tracks.size() > 1; }
    /// All five columns would leave the recordings no room, so the drums' then has only their shapes.
    [[nodiscard]] bool isCrowded() const { return hasRival() && hasSeveralRecordings(); }
    /// The same in every language.
    [[nodiscard]] QByteArray csv() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString text(int row, int column) const;

    JudgementPair m_judgements;
    int m_side = 0;
    std::vector<HitIndex> m_hits;
};

/// A few words, such as "missed" or "taken for Tom".
QString describeOutcome(const HitOutcome& hit, bool labelled);

} // namespace flamlab
