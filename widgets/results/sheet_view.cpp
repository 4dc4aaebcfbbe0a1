#include "widgets/results/sheet_view.h"

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScrollBar>

namespace flamlab {
namespace {

constexpr int widestSpacing = 90;
constexpr int lowestRow = 22;
constexpr int tallestRow = 32;

class StyledSheetModel : public SheetModel {
public:
    using SheetModel::SheetModel;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Cell& shown = cell(index);
        if (role == Qt::DecorationRole && !shown.drum.isEmpty()) {
            return drumIcon(shown.drum);
        }
        if (role == Qt::BackgroundRole && shown.shade != 0) {
            return withAlpha(shown.shade > 0 ? theme().good : theme().bad, 0.06 + 0.26 * std::abs(shown.shade));
        }
        if (role == Qt::ForegroundRole && !shown.query) {
            return theme().mutedText;
        }
        if (role == Qt::FontRole && shown.strong) {
            QFont font = themeFont(TextRole::Body);
            font.setWeight(QFont::DemiBold);
            return font;
        }
        return role == Qt::ToolTipRole && !shown.tip.isEmpty() ? plainToolTip(shown.tip)
                                                               : SheetModel::data(index, role);
    }
};

} // namespace

SheetView::SheetView(const QString& accessibleName, QWidget* parent)
    : QTableView(parent), m_model(new StyledSheetModel(this)) {
    setAccessibleName(accessibleName);
    setModel(m_model);
    setFrameShape(NoFrame);

    setShowGrid(false);
    setWordWrap(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(lowestRow);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QTableView::clicked, this, &SheetView::ask);
}

void SheetView::setSheet(Sheet sheet) {
    m_model->setSheet(std::move(sheet));
    fitColumns();
}

void SheetView::fitColumns() {
    const int columns = m_model->columnCount();
    if (columns == 0) {
        return;
    }
    const int room = height() - horizontalHeader()->sizeHint().height();
    verticalHeader()->setDefaultSectionSize(std::clamp(room / std::max(1, m_model->rowCount()), lowestRow, tallestRow));
    resizeColumnsToContents();
    const int spare = contentsRect().width() - verticalScrollBar()->sizeHint().width() - horizontalHeader()->length();
    for (int column = 0; column < columns; ++column) {
        setColumnWidth(column, columnWidth(column) + std::clamp(spare / columns, 0, widestSpacing));
    }
}

void SheetView::ask(const QModelIndex& index) {
    if (index.isValid() && m_model->cell(index).query) {
        emit queried(HitQuery(*m_model->cell(index).query));
    }
}

bool SheetView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) { // Elsewhere these keys move the playhead.
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Left || key == Qt::Key_Right);
        return true;
    }
    return QTableView::event(event);
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    viewport()->setCursor(index.isValid() && m_model->cell(index).query ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTableView::mouseMoveEvent(event);
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? ask(currentIndex())
                                                                    : QTableView::keyPressEvent(event);
}

void SheetView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
    scrollTo(currentIndex());
}

} // namespace flamlab
