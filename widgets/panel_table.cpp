#include "widgets/panel_table.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace flamlab {

PanelTable::PanelTable(QAbstractItemModel& model, const QString& name, int stretchColumn, QWidget* parent)
    : QTableView(parent) {
    QTableView::setModel(&model);
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    viewport()->setAutoFillBackground(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setFocusPolicy(Qt::TabFocus);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(stretchColumn, QHeaderView::Stretch);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { emit rowChosen(index.row()); });
}

void PanelTable::fitColumn(int column, const QString& widestText) {
    const QString heading = model()->headerData(column, Qt::Horizontal).toString();
    setColumnWidth(
        column, std::max(fontMetrics().horizontalAdvance(widestText), fontMetrics().horizontalAdvance(heading)) + 16);
}

void PanelTable::showRowAsChosen(int row) {
    selectionModel()->setCurrentIndex(model()->index(row, 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void PanelTable::keyPressEvent(QKeyEvent* event) {
    const int before = currentIndex().row();
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    QTableView::keyPressEvent(event);
    if (currentIndex().row() != before || (enters && before >= 0)) {
        emit rowChosen(currentIndex().row());
    }
}

} // namespace flamlab
