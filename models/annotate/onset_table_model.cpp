#include "models/annotate/onset_table_model.h"

#include "core/labels/class_map.h"
#include "models/time_axis.h"

#include <QLocale>

namespace flamlab {

QString provenanceName(Provenance provenance) {
    return provenance == Provenance::Imported    ? OnsetTableModel::tr("Imported")
           : provenance == Provenance::Predicted ? OnsetTableModel::tr("Predicted")
                                                 : OnsetTableModel::tr("Checked");
}

OnsetTableModel::OnsetTableModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document) {}

void OnsetTableModel::refresh() {
    // Unlike a reset, this keeps a view where it is.
    if (const auto rows = static_cast<int>(m_document.hits().size()); rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (m_rows > 0) {
        emit dataChanged(index(0, 0), index(m_rows - 1, ColumnCount - 1));
    }
}

const Hit* OnsetTableModel::hitAt(int row) const {
    return row >= 0 && row < std::ssize(m_document.hits()) ? &m_document.hits()[row] : nullptr;
}

int OnsetTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

int OnsetTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant OnsetTableModel::data(const QModelIndex& index, int role) const {
    const Hit* hit = hitAt(index.row());
    if (hit == nullptr || role != Qt::DisplayRole) {
        return {};
    }
    switch (index.column()) {
    case TimeColumn:
        return formatTime(hit->seconds);
    case DrumColumn:
        return hitDisplayName(hit->drum, hit->articulation);
    case LabelColumn:
        return hit->label;
    case VelocityColumn:
        return hit->velocity > 0 ? QLocale().toString(hit->velocity) : QString();
    default:
        return provenanceName(hit->provenance);
    }
}

QVariant OnsetTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Time"), tr("Drum"), tr("Label"), tr("Vel.", "velocity"), tr("Source")}.value(section);
}

} // namespace flamlab
