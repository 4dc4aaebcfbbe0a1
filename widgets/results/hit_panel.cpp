#include "widgets/results/hit_panel.h"

#include "models/results/inspector.h"
#include "models/results/results.h"
#include "models/results/score_views.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTreeView>

namespace flamlab {
namespace {

constexpr int shapeColumnWidth = 26;
constexpr int crowdedOutcomeWidth = 80;

class OutcomeListWithShapes : public OutcomeList {
public:
    using OutcomeList::OutcomeList;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::ToolTipRole) {
            return plainToolTip(OutcomeList::data(index, Qt::DisplayRole).toString());
        }
        if (index.column() == DrumColumn && role == Qt::DecorationRole) {
            return drumIcon(drumOf(hit(index.row())));
        }
        return OutcomeList::data(index, role);
    }
};

} // namespace

HitPanel::HitPanel(Results& results, Inspector& inspector, QWidget* parent)
    : QWidget(parent), m_results(results), m_inspector(inspector), m_hits(new OutcomeListWithShapes(this)),
      m_kind(new QComboBox), m_drum(new QComboBox), m_side(new QComboBox), m_summary(makeLabel({}, TextRole::Muted)),
      m_view(new QTreeView) {
    makePanel(this);
    auto* filters = new QHBoxLayout;
    for (const auto& [box, name] :
         {std::pair(m_kind, tr("Kind of hit")), std::pair(m_drum, tr("Drum")), std::pair(m_side, tr("Model"))}) {
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(7);
        connect(box, &QComboBox::activated, this, &HitPanel::applyFilters);
        filters->addWidget(box, box == m_kind ? 3 : 2);
    }
    m_summary->setObjectName("hitSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_view->setAccessibleName(tr("Hits"));
    m_view->setModel(m_hits);
    m_view->setRootIsDecorated(false);
    m_view->setTextElideMode(Qt::ElideLeft);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->header()->setMinimumSectionSize(shapeColumnWidth);
    m_view->header()->setResizeContentsPrecision(30);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->addLayout(filters);
    column->addWidget(m_summary);
    column->addWidget(m_view, 1);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty() && !m_following) {
                    m_inspector.inspect(m_hits->at(chosen.first().top()));
                }
            });
    connect(m_view, &QTreeView::activated, &inspector, &Inspector::play);
    connect(&results, &Results::queryChanged, this, &HitPanel::refresh);
    connect(&inspector, &Inspector::changed, this, &HitPanel::followInspector);
    refresh();
}

void HitPanel::open(const HitQuery& query) {
    m_opensFirst = true;
    m_results.setQuery(query);
}

void HitPanel::step(int direction) {
    if (const int count = m_hits->rowCount(); count > 0) {
        const int row = m_view->selectionModel()->hasSelection() ? m_view->currentIndex().row() + direction : 0;
        m_view->setCurrentIndex(m_hits->index((row + count) % count, 0));
    }
}

void HitPanel::refresh() {
    const JudgementPair judgements = m_results.queried();
    m_hits->setHits(judgements, m_results.query());
    refreshFilters(judgements);
    m_summary->setText(describeQuery());
    m_summary->setToolTip(plainToolTip(m_summary->text()));
    fitColumns();
    m_inspector.setJudgement(m_hits->judgement());
    followInspector();
    if (m_hits->judgement() && std::exchange(m_opensFirst, false) && m_hits->rowCount() > 0) {
        m_view->clearSelection();
        step(1);
    }
}

void HitPanel::fitColumns() {
    m_view->setColumnHidden(OutcomeList::RivalColumn, !m_hits->hasRival());
    m_view->setColumnHidden(OutcomeList::RecordingColumn, !m_hits->hasSeveralRecordings());
    for (int column = 0; column < OutcomeList::RecordingColumn; ++column) {
        m_view->resizeColumnToContents(column);
    }
    if (m_hits->isCrowded()) {
        m_view->setColumnWidth(OutcomeList::DrumColumn, shapeColumnWidth);
        for (const int column : {OutcomeList::OutcomeColumn, OutcomeList::RivalColumn}) {
            m_view->setColumnWidth(column, std::min(m_view->columnWidth(column), crowdedOutcomeWidth));
        }
    }
}

void HitPanel::refreshFilters(const JudgementPair& judgements) {
    const HitQuery& query = m_results.query();
    const JudgementPtr& judgement = m_hits->judgement();
    const bool labelled = judgement && judgement->assessment->isLabelled();
    const std::array kinds{std::tuple(HitKind::Errors, tr("Errors"), labelled),
                           std::tuple(HitKind::Missed, tr("Missed"), labelled),
                           std::tuple(HitKind::Invented, tr("Invented"), labelled),
                           std::tuple(HitKind::OwnErrors, tr("Errors of this model only"), labelled && judgements[1]),
                           std::tuple(HitKind::Found, tr("Found"), labelled),
                           std::tuple(HitKind::Labelled, tr("Labelled"), labelled),
                           std::tuple(HitKind::Heard, tr("Heard"), true),
                           std::tuple(HitKind::All, tr("All hits"), labelled),
                           std::tuple(HitKind::Pair, tr("Confusion cell"), false)};
    m_kind->clear();
    for (const auto& [kind, name, offered] : kinds) {
        if (offered || kind == query.kind) {
            m_kind->addItem(name, static_cast<int>(kind));
        }
    }
    m_kind->setCurrentIndex(m_kind->findData(static_cast<int>(query.kind)));
    m_drum->clear();
    m_drum->addItem(tr("All drums"), QString());
    for (const QString& drum : judgement ? judgement->assessment->drums : QStringList()) {
        m_drum->addItem(drumIcon(drum), drumDisplayName(drum), drum);
    }
    m_drum->setCurrentIndex(std::max(0, m_drum->findData(query.drum)));
    m_side->clear();
    m_side->addItems({tr("Model %1").arg(sideLetter(0)), tr("Model %1").arg(sideLetter(1))});
    m_side->setCurrentIndex(query.side);
    m_side->setVisible(judgements[1] != nullptr);
    m_kind->setEnabled(judgements[0] != nullptr);
    m_drum->setEnabled(judgements[0] != nullptr);
}

void HitPanel::applyFilters() {
    m_results.setQuery({.kind = static_cast<HitKind>(m_kind->currentData().toInt()),
                        .drum = m_drum->currentData().toString(),
                        .side = m_side->currentIndex(),
                        .heardAs = m_results.query().heardAs,
                        .point = m_results.query().point});
}

QString HitPanel::describeQuery() const {
    if (!m_hits->judgement()) {
        return {};
    }
    const HitQuery& query = m_results.query();
    QStringList parts{tr("%Ln hit(s)", nullptr, m_hits->rowCount())};
    if (query.track && *query.track < m_hits->judgement()->tracks.size()) {
        parts << m_hits->judgement()->assessment->tracks[*query.track].name;
    }
    if (query.timing) {
        parts << tr("%L1 to %L2 ms late").arg(1000 * query.timing->startSeconds).arg(1000 * query.timing->endSeconds);
    }
    if (query.point) {
        parts << describePoint(m_results.robustness().at(*query.point));
    }
    if (m_results.table() != nullptr) {
        parts << (query.side == 0 ? m_results.condition() : m_results.table()->baseline) << query.fold;
    }
    parts.removeAll({});
    return parts.join(" · ");
}

void HitPanel::followInspector() {
    const QScopedValueRollback guard(m_following, true);
    const int row = m_inspector.hit() ? m_hits->rowOf(*m_inspector.hit()) : -1;
    row >= 0 ? m_view->setCurrentIndex(m_hits->index(row, 0)) : m_view->clearSelection();
}

} // namespace flamlab
