#pragma once

#include "app/window/workspace.h"

class QTabWidget;

namespace flamlab {

class Desk;
class SessionTimeline;

/// Where labels are corrected: a tool bar and the timeline, with the contact sheet below and the panels beside it.
class AnnotateWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit AnnotateWorkspace(const WorkspaceContext& context);
    ~AnnotateWorkspace() override;

    bool openPath(const QString& path) override;

    [[nodiscard]] Desk& desk() const { return *m_desk; }

private:
    void dressTimeline();
    QWidget* makeContactSheet();
    void makePanels();
    QWidget* makeSnapChooser();
    QWidget* makeToolBar();

    std::unique_ptr<Desk> m_desk;
    SessionTimeline* m_timeline;
    QTabWidget* m_panels;
};

} // namespace flamlab
