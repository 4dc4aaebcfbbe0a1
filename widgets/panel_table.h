#pragma once

#include <QTableView>

namespace flamlab {

/// A table of whole rows without grid or editing, as the side panels use. `stretchColumn` takes the spare width.
class PanelTable : public QTableView {
    Q_OBJECT

public:
    PanelTable(QAbstractItemModel& model, const QString& name, int stretchColumn, QWidget* parent = nullptr);

    /// Makes a column as wide as its heading or this text, without measuring every row.
    void fitColumn(int column, const QString& widestText);
    /// Selects a row and scrolls to it, without `rowChosen`; -1 selects none.
    void showRowAsChosen(int row);

signals:
    /// The user has moved to this row, clicked it, or pressed Return on it.
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// Letters are commands here.
    void keyboardSearch(const QString& /*search*/) override {}
};

} // namespace flamlab
