#pragma once

#include "models/annotate/document.h"

#include <QAbstractTableModel>

namespace flamlab {

/// A document's hits, one to a row. It changes only in `refresh`, so that a view can skip edits while it is hidden.
class OnsetTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, DrumColumn, LabelColumn, VelocityColumn, SourceColumn, ColumnCount };

    explicit OnsetTableModel(const Document& document, QObject* parent = nullptr);

    void refresh();
    /// Null for a row that has gone since the last refresh.
    [[nodiscard]] const Hit* hitAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Document& m_document;
    int m_rows = 0;
};

QString provenanceName(Provenance provenance);

} // namespace flamlab
