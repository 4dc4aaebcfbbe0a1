#pragma once

#include "app/window/workspace.h"
#include "models/augment/audit_table.h"

class QLabel;
class QStackedLayout;
class QTableView;

namespace flamlab {

class Audition;

/// The audit as a table, flagged hits first. Choosing a row plays its hit.
class AuditPanel : public QWidget {
    Q_OBJECT

public:
    AuditPanel(Audition& audition, const WorkspaceContext& context, QWidget* scope);

private:
    void refresh();
    void play(const QModelIndex& index);

    Session& m_session;
    Audition& m_audition;
    AuditTable m_table;
    QTableView* m_view;
    QLabel* m_headline;
    QLabel* m_detail;
    QStackedLayout* m_pages;
};

} // namespace flamlab
