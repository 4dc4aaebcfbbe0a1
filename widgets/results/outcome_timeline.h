#pragma once

#include "widgets/timeline/session_timeline.h"

namespace flamlab {

class Inspector;

/// The open recording with what became of each hit in it, and what the network relied on for the inspector's hit.
/// A click in a lane asks about that moment.
class OutcomeTimeline : public SessionTimeline {
    Q_OBJECT

public:
    OutcomeTimeline(Session& session, Inspector& inspector, QWidget* parent = nullptr);

    [[nodiscard]] LanesTrack& outcomes() const { return *m_outcomes; }

private:
    LanesTrack* m_outcomes;
};

} // namespace flamlab
