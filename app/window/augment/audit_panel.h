#pragma once

#include "app/window/workspace.h"
#include "models/augment/audit_table.h"

class QLabel;
class QStackedLayout;

namespace flamlab {

class Audition;
class PanelTable;

/// The audit as a table, flagged hits first. Choosing a row plays its hit.
class AuditPanel : public QWidget {
    Q_OBJECT

public:
    AuditPanel(Audition& audition, const WorkspaceContext& context, QWidget* scope);

private:
    void refresh();
    void play(int row);

    Session& m_session;
    Audition& m_audition;
    AuditTable m_table;
    PanelTable* m_view;
    QLabel* m_headline;
    QLabel* m_detail;
    QStackedLayout* m_pages;
};

} // namespace flamlab
