#pragma once

#include "app/window/workspace.h"
#include "core/augment/ranges.h"

namespace flamlab {

/// Asks where to export transformed sound, and does it in the background. Several exports may run at once.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Session& session, Workspace* parent);

    /// The open recording, with the document's labels.
    void exportRecording(const AugmentSettings& settings);
    void exportFolder(const Augmentation& augmentation);

private:
    Session& m_session;
    Workspace* m_workspace;
};

} // namespace flamlab
