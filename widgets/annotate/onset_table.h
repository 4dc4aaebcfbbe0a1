#pragma once

#include "models/annotate/onset_table_model.h"
#include "widgets/panel_table.h"

#include <QTimer>

namespace flamlab {

class Editor;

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
