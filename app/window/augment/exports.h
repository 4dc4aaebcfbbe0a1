#pragma once

#include "core/augment/settings.h"
#include "models/jobs.h"

namespace flamlab {

class Session;

/// Asks where to export transformed sound, and does it in the background. Several exports may run at once.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Session& session, QWidget* parent);

    /// The open recording, with the document's labels.
    void exportRecording(const AugmentSettings& settings);
    void exportFolder(const std::vector<AugmentSettings>& settings);
    [[nodiscard]] bool isRunning() const;

private:
    /// Deletes itself when it has ended.
    Job& newJob();

    Session& m_session;
    QWidget* m_dialogParent;
};

} // namespace flamlab
