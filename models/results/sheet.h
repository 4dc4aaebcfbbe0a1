#pragma once

#include "models/results/hit_query.h"

#include <QAbstractTableModel>

namespace flamlab {

struct Cell {
    /// Stands alone, or follows the number.
    QString text;
    std::optional<double> number;
    int decimals = 0;
    std::optional<HitQuery> query;
    /// The drum whose shape goes with it.
    QString drum;
    /// How strongly its background is tinted: up to 1 for good, down to -1 for bad.
    double shade = 0;
    bool strong = false;
    QString tip;
    /// Stands for the text in a CSV file, which is the same in every language. Without it, the drum does.
    QString key;

    /// With the number in the locale's form.
    [[nodiscard]] QString shown() const;
};

/// A table whose numbers lead to the hits behind them. Every row is as long as the header.
struct Sheet {
    QStringList header;
    std::vector<std::vector<Cell>> rows;
    /// How to read it.
    QString caption;
    /// The header of a CSV file.
    QStringList keys;

    [[nodiscard]] QByteArray csv() const;
    [[nodiscard]] QString latex() const;
    [[nodiscard]] QString html() const;
};

class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    /// A sheet of the same shape keeps the view's selection.
    void setSheet(Sheet sheet);
    [[nodiscard]] const Cell& cell(const QModelIndex& index) const {
        return m_sheet.rows.at(index.row()).at(index.column());
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Sheet m_sheet;
};

} // namespace flamlab
