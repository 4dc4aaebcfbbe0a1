#include "widgets/train/queue_panel.h"

#include "models/train/curves.h"
#include "models/train/run_queue.h"
#include "widgets/empty_state.h"
#include "widgets/results/chart.h"
#include "widgets/theme/theme.h"
#include "widgets/train/player_picture.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace flamlab {
namespace {

constexpr int redrawMs = 250;

class ProgressDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar(option.rect.left() + 4, option.rect.center().y() - 2, option.rect.width() - 16, 6);
        const double fraction = index.data(Qt::UserRole).toDouble();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().border);
        painter->drawRoundedRect(bar, 3, 3);
        bar.setWidth(bar.width() * fraction);
        painter->setBrush(fraction < 1 ? theme().accent : theme().good);
        painter->drawRoundedRect(bar, 3, 3);
        painter->restore();
    }
};

} // namespace

QueuePanel::QueuePanel(RunQueue& queue, QWidget* parent)
    : QWidget(parent), m_queue(queue), m_heading(new QHBoxLayout), m_pages(new QStackedWidget), m_view(new QTreeView),
      m_stage(makeLabel({}, TextRole::Muted)), m_curves(new Chart(tr("Training curves"))), m_player(new PlayerPicture),
      m_log(new QPlainTextEdit) {
    m_heading->setSpacing(2);
    m_heading->addWidget(makeLabel(tr("Runs"), TextRole::Section), 1);
    m_view->setAccessibleName(tr("Runs"));
    m_view->setModel(&queue);
    m_view->setRootIsDecorated(false);
    m_view->setAllColumnsShowFocus(true);
    m_view->setHeaderHidden(true);
    m_view->setFixedHeight(112);
    m_view->setItemDelegateForColumn(RunQueue::ProgressColumn, new ProgressDelegate(this));
    m_view->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_stage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_log->setAccessibleName(tr("Messages of this run"));
    m_log->setReadOnly(true);
    m_log->setFont(themeFont(TextRole::Muted));
    m_log->setFixedHeight(56);

    auto* details = new QWidget;
    auto* inner = new QVBoxLayout(details);
    inner->setContentsMargins({});
    inner->addWidget(m_view);
    inner->addWidget(m_stage);
    inner->addWidget(m_curves, 5);
    inner->addWidget(m_player, 4);
    inner->addWidget(m_log);
    m_pages->addWidget(new EmptyState(Icon::Network, tr("No runs yet"),
                                      tr("Add recordings, choose a recipe and press Train. Its curves appear here, and "
                                         "you can go on playing and labelling meanwhile.")));
    m_pages->addWidget(details);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 10);
    column->addLayout(m_heading);
    column->addWidget(m_pages, 1);

    m_redraw.setSingleShot(true);
    connect(&m_redraw, &QTimer::timeout, this, &QueuePanel::refresh);
    connect(&queue, &RunQueue::runChanged, this, &QueuePanel::followQueue);
    connect(&queue, &RunQueue::rowsRemoved, this, [this] { setCurrentRow(currentRow()); });
    connect(m_view, &QTreeView::activated, this, &QueuePanel::activated);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        m_redraw.start(0); // While a row is being removed, the rows are not yet as they will be.
        emit currentChanged();
    });
    setCurrentRow(queue.rowCount() - 1);
}

int QueuePanel::currentRow() const {
    return m_view->currentIndex().row();
}

void QueuePanel::setCurrentRow(int row) {
    m_view->setCurrentIndex(m_queue.index(row, 0));
    refresh();
    emit currentChanged();
}

void QueuePanel::addTool(QWidget* tool) {
    m_heading->addWidget(tool);
}

void QueuePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void QueuePanel::followQueue(int row) {
    // Whoever watched the last run goes on to watch the next.
    if (const QueuedRun& run = m_queue.runs()[row]; run.isActive() && run.request.outFolder != m_activeFolder) {
        const QString last = std::exchange(m_activeFolder, run.request.outFolder);
        if (currentRow() >= 0 && m_queue.runs()[currentRow()].request.outFolder == last) {
            setCurrentRow(row);
        }
    }
    if (row == currentRow()) {
        emit currentChanged();
        if (!m_redraw.isActive() && isVisible()) {
            m_redraw.start(redrawMs);
        }
    }
}

void QueuePanel::refresh() {
    m_pages->setCurrentIndex(currentRow() < 0 ? 0 : 1);
    if (currentRow() < 0) {
        return;
    }
    m_queue.recall(currentRow());
    const QueuedRun& run = m_queue.runs()[currentRow()];
    m_stage->setText(run.stage);
    m_stage->setVisible(!run.stage.isEmpty());
    m_curves->setFigure(curvesFigure(run.points));
    m_player->setView(run.player);
    m_player->setVisible(run.player != nullptr);
    if (const QString log = run.log.join('\n'); log != m_log->toPlainText()) {
        m_log->setPlainText(log);
        m_log->moveCursor(QTextCursor::End);
    }
    m_log->setVisible(!run.log.isEmpty());
}

} // namespace flamlab
