#pragma once

#include "core/augment/settings.h"
#include "widgets/timeline/session_timeline.h"

namespace flamlab {

class Audition;
class FindingsLayer;

/// The original above its labels and the transformed sound below them, aligned in musical time. The version being heard
/// is marked, and so are the hits that the audit flags; a click on one plays it.
class ComparisonTimeline : public SessionTimeline {
    Q_OBJECT

public:
    ComparisonTimeline(Session& session, Audition& audition, QWidget* parent = nullptr);

    /// Dims the original's MCMS except where the engine found this part.
    void setHighlight(Solo part);

private:
    FindingsLayer* m_findings;
};

} // namespace flamlab
