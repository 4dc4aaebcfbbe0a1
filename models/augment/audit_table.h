#pragma once

#include "core/augment/audit.h"

#include <QAbstractTableModel>
#include <span>

namespace flamlab {

/// Audited hits, one to a row. Sorting a change puts the largest first or last, whatever its sign.
class AuditTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, DrumColumn, ShiftColumn, LevelColumn, VerdictColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setHits(std::span<const AuditedHit> hits);
    [[nodiscard]] const AuditedHit& hit(int row) const { return m_hits[row]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    static QString describe(Verdict verdict);

private:
    std::vector<AuditedHit> m_hits;
    int m_sortColumn = TimeColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

/// With one decimal, and a sign unless it rounds to zero.
QString formatChange(double value);

} // namespace flamlab
