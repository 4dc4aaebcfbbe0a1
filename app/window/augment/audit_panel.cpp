#include "app/window/augment/audit_panel.h"

#include "app/window/augment/controls.h"
#include "models/augment/audition.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "widgets/action_button.h"
#include "widgets/empty_state.h"
#include "widgets/panel_table.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QStyledItemDelegate>

namespace flamlab {
namespace {

using namespace augment_ui;

/// Marks the flagged hits.
class VerdictDelegate : public QStyledItemDelegate {
public:
    explicit VerdictDelegate(AuditTable& table) : QStyledItemDelegate(&table), m_table(table) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const bool flagged = m_table.hit(index.row()).verdict != Verdict::Holds;
        option->palette.setColor(QPalette::Text, flagged ? theme().warning : theme().mutedText);
        option->font.setBold(flagged);
    }

private:
    const AuditTable& m_table;
};

} // namespace

AuditPanel::AuditPanel(Audition& audition, const WorkspaceContext& context, QWidget* scope)
    : m_session(context.session), m_audition(audition),
      m_view(new PanelTable(m_table, tr("Audited hits"), AuditTable::DrumColumn)), m_headline(makeLabel({})),
      m_detail(hint({})), m_pages(new QStackedLayout(this)) {
    m_view->setItemDelegateForColumn(AuditTable::VerdictColumn, new VerdictDelegate(m_table));
    m_view->horizontalHeader()->setSectionsClickable(true);
    m_view->setSortingEnabled(true);
    m_view->sortByColumn(AuditTable::VerdictColumn, Qt::DescendingOrder);
    m_view->fitColumn(AuditTable::TimeColumn, formatTime(0, 2));
    m_view->fitColumn(AuditTable::ShiftColumn, formatChange(20));
    m_view->fitColumn(AuditTable::LevelColumn, formatChange(20));
    m_view->fitColumn(AuditTable::VerdictColumn, AuditTable::describe(Verdict::Moved) + "   ");
    connect(m_view, &PanelTable::rowChosen, this, &AuditPanel::play);

    QAction* whole = context.actions.add({"augment.auditAll", tr("Audit the whole recording"), {}, Menu::Tools}, scope,
                                         [&audition] { audition.auditWholeRecording(); });
    m_headline->setWordWrap(true);
    auto* results = new QWidget;
    auto* layout = new QVBoxLayout(results);
    layout->addWidget(m_headline);
    layout->addWidget(m_detail);
    layout->addWidget(m_view, 1);
    layout->addWidget(buttonFor(whole));
    m_pages->addWidget(
        new EmptyState(Icon::Flag, tr("No labels in view"),
                       tr("The audit checks that each labelled hit survives the transformation. Scroll to "
                          "some labels, or add or accept some in Annotate.")));
    m_pages->addWidget(results);
    connect(&audition, &Audition::auditChanged, this, &AuditPanel::refresh);
}

void AuditPanel::refresh() {
    const std::span<const AuditedHit> hits = m_audition.audit();
    m_table.setHits(hits);
    m_pages->setCurrentIndex(hits.empty() ? 0 : 1);
    if (hits.empty()) {
        return;
    }
    const auto flagged = static_cast<int>(hits.size() - std::ranges::count(hits, Verdict::Holds, &AuditedHit::verdict));
    m_headline->setText(m_audition.settings().isNeutral() ? tr("Move a fader to see what it does to each hit.")
                        : flagged == 0 ? tr("Every label holds.")
                                       : tr("%n label(s) in doubt. Click one to hear it.", nullptr, flagged));

    std::vector<double> shifts;
    std::ranges::transform(hits, std::back_inserter(shifts),
                           [](const AuditedHit& hit) { return std::abs(hit.shiftSeconds); });
    const auto ninthTenth = shifts.begin() + std::ssize(shifts) * 9 / 10;
    std::ranges::nth_element(shifts, ninthTenth);
    const auto count = static_cast<int>(hits.size());
    const QString extent = m_audition.auditsWholeRecording() ? tr("%n hit(s) in the whole recording.", nullptr, count)
                                                             : tr("%n hit(s) from %1 to %2.", nullptr, count)
                                                                   .arg(formatTime(hits.front().onset.seconds, 0),
                                                                        formatTime(hits.back().onset.seconds, 0));
    m_detail->setText(
        extent + ' ' +
        tr("Nine in ten attacks moved by at most %1 ms.").arg(locale().toString(1000 * *ninthTenth, 'f', 1)));
}

void AuditPanel::play(int row) {
    const double seconds = m_table.hit(row).onset.seconds;
    m_session.transport().audition(seconds);
    m_session.timeAxis().reveal(seconds);
}

} // namespace flamlab
