#pragma once

#include "models/annotate/onset_table_model.h"

#include <QTableView>
#include <QTimer>

namespace flamlab {

class Editor;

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
    /// The user has moved to this row, or clicked it.
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// Letters are commands here.
    void keyboardSearch(const QString& /*search*/) override {}
};

/// The document's hits, sharing its selection.
class OnsetTable : public PanelTable {
    Q_OBJECT

public:
    OnsetTable(Editor& editor, OnsetTableModel& model, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void takeSelection();

    Editor& m_editor;
    OnsetTableModel& m_model;
    QTimer m_refreshTimer;
    bool m_refreshing = false;
    bool m_selectionMoved = false;
};

} // namespace flamlab
