#include "models/augment/audit_table.h"

#include "core/labels/class_map.h"
#include "core/labels/drums.h"
#include "models/time_axis.h"

#include <QLocale>
#include <cmath>

namespace flamlab {

QString formatChange(double value) {
    const double rounded = std::round(10 * value) / 10;
    return (rounded > 0 ? "+" : "") + QLocale().toString(rounded == 0 ? 0 : rounded, 'f', 1);
}

void AuditTable::setHits(std::span<const AuditedHit> hits) {
    std::vector<std::tuple<double, double, const AuditedHit*>> order;
    for (const AuditedHit& hit : hits) {
        const std::array<double, ColumnCount> keys{hit.onset.seconds, static_cast<double>(drumLook(hit.onset.drum)),
                                                   std::abs(hit.shiftSeconds), std::abs(hit.levelChangeDb),
                                                   static_cast<double>(hit.verdict)};
        order.emplace_back(m_sortOrder == Qt::AscendingOrder ? keys[m_sortColumn] : -keys[m_sortColumn],
                           hit.onset.seconds, &hit);
    }
    std::ranges::sort(order);
    std::vector<AuditedHit> sorted;
    std::ranges::transform(order, std::back_inserter(sorted), [](const auto& entry) { return *std::get<2>(entry); });
    beginResetModel();
    m_hits = std::move(sorted);
    endResetModel();
}

void AuditTable::sort(int column, Qt::SortOrder order) {
    m_sortColumn = std::max(0, column);
    m_sortOrder = order;
    setHits(m_hits);
}

int AuditTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_hits.size());
}

int AuditTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString AuditTable::describe(Verdict verdict) {
    return verdict == Verdict::Moved ? tr("Moved") : verdict == Verdict::Faded ? tr("Faded") : tr("Holds");
}

QVariant AuditTable::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const AuditedHit& shown = hit(index.row());
    switch (index.column()) {
    case TimeColumn:
        return formatTime(shown.onset.seconds, 2);
    case DrumColumn:
        return drumDisplayName(shown.onset.drum);
    case ShiftColumn:
        return formatChange(1000 * shown.shiftSeconds);
    case LevelColumn:
        return formatChange(shown.levelChangeDb);
    default:
        return describe(shown.verdict);
    }
}

QVariant AuditTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        const bool isChange = section == ShiftColumn || section == LevelColumn;
        return (Qt::AlignVCenter | (isChange                   ? Qt::AlignRight
                                    : section == VerdictColumn ? Qt::AlignHCenter
                                                               : Qt::AlignLeft))
            .toInt();
    }
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Time"), tr("Drum"), tr("ms"), tr("dB"), tr("Label")}.value(section);
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole) {
        return QStringList{{},
                           {},
                           tr("How far the attack moved against its label"),
                           tr("How much the hit's first 30 ms changed in level"),
                           tr("Whether the label still holds")}
            .value(section);
    }
    return {};
}

} // namespace flamlab
