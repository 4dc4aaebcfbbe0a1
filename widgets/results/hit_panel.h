#pragma once

#include "models/results/outcome_list.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeView;

namespace flamlab {

class Inspector;
class Results;

/// The hits behind the number that was last chosen, with filters. Choosing one hands it to the inspector.
class HitPanel : public QWidget {
    Q_OBJECT

public:
    HitPanel(Results& results, Inspector& inspector, QWidget* parent = nullptr);

    [[nodiscard]] const OutcomeList& hits() const { return *m_hits; }
    /// Asks for these hits, and inspects the first once they are there.
    void open(const HitQuery& query);
    /// Inspects the next hit, or with -1 the previous one.
    void step(int direction);

private:
    void refresh();
    void fitColumns();
    void refreshFilters(const JudgementPair& judgements);
    void applyFilters();
    void followInspector();
    [[nodiscard]] QString describeQuery() const;

    Results& m_results;
    Inspector& m_inspector;
    OutcomeList* m_hits;
    QComboBox* m_kind;
    QComboBox* m_drum;
    QComboBox* m_side;
    QLabel* m_summary;
    QTreeView* m_view;
    bool m_opensFirst = false;
    bool m_following = false;
};

} // namespace flamlab
