#include "widgets/annotate/onset_table.h"

#include "models/annotate/editor.h"
#include "models/time_axis.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace flamlab {

namespace {

constexpr int refreshDelayMs = 30;
/// Qt draws a scattered selection in a time that grows with its pieces.
constexpr qsizetype mostSelectedRuns = 2000;

} // namespace

OnsetTable::OnsetTable(Editor& editor, OnsetTableModel& model, QWidget* parent)
    : PanelTable(model, tr("Onsets"), OnsetTableModel::DrumColumn, parent), m_editor(editor), m_model(model) {
    setSelectionMode(ExtendedSelection);
    fitColumn(OnsetTableModel::TimeColumn, formatTime(3600));
    fitColumn(OnsetTableModel::LabelColumn, "open hi-hat");
    fitColumn(OnsetTableModel::VelocityColumn, "127");
    fitColumn(OnsetTableModel::SourceColumn, provenanceName(Provenance::Predicted));

    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &OnsetTable::refresh);
    connect(&editor.document(), &Document::changed, this, [this](Document::Parts parts) {
        m_selectionMoved = m_selectionMoved || parts.testFlag(Document::SelectionPart);
        if (isVisible() && !m_refreshing && !m_refreshTimer.isActive()) {
            m_refreshTimer.start(refreshDelayMs);
        }
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &OnsetTable::takeSelection);
    connect(this, &PanelTable::rowChosen, this, [this](int row) {
        if (const Hit* hit = m_model.hitAt(row)) {
            m_editor.visit(hit->seconds);
        }
    });
}

void OnsetTable::showEvent(QShowEvent* event) {
    PanelTable::showEvent(event);
    refresh();
}

void OnsetTable::refresh() {
    const QScopedValueRollback refreshing(m_refreshing, true);
    const Document& document = m_editor.document();
    m_model.refresh();
    // There is room for one of the two, and a mark's tooltip gives its label too.
    const bool hasVelocities = std::ranges::any_of(document.hits(), &Hit::velocity);
    setColumnHidden(OnsetTableModel::VelocityColumn, !hasVelocities);
    setColumnHidden(OnsetTableModel::LabelColumn,
                    hasVelocities || std::ranges::all_of(document.hits(), &QString::isEmpty, &Hit::label));

    std::vector<int> rows;
    for (int row = 0; row < m_model.rowCount() && rows.size() < document.selection().size(); ++row) {
        if (document.isSelected(document.hits()[row].id)) {
            rows.push_back(row);
        }
    }
    QItemSelection selection;
    for (auto first = rows.begin(); first != rows.end() && selection.size() < mostSelectedRuns;) {
        auto last = std::adjacent_find(first, rows.end(), [](int row, int next) { return next != row + 1; });
        last = last == rows.end() ? last - 1 : last;
        selection.append({m_model.index(*first, 0), m_model.index(*last, OnsetTableModel::ColumnCount - 1)});
        first = last + 1;
    }
    selectionModel()->clearSelection();
    selectionModel()->select(selection, QItemSelectionModel::Select);
    if (std::exchange(m_selectionMoved, false) && !rows.empty() &&
        !std::ranges::binary_search(rows, currentIndex().row())) {
        selectionModel()->setCurrentIndex(m_model.index(rows.front(), 0), QItemSelectionModel::NoUpdate);
    }
}

void OnsetTable::takeSelection() {
    if (m_refreshing) {
        return;
    }
    const QScopedValueRollback refreshing(m_refreshing, true);
    OnsetIds ids;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && m_model.hitAt(row) != nullptr; ++row) {
            ids.push_back(m_model.hitAt(row)->id);
        }
    }
    m_editor.document().select(std::move(ids));
}

} // namespace flamlab
