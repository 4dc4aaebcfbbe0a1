#pragma once

#include "core/augment/audit.h"
#include "core/augment/findings.h"
#include "models/recording.h"

namespace flamlab {

/// A passage of a recording, transformed in mono, to be seen and measured. What is heard comes from the transport.
struct Preview {
    AugmentSettings settings;
    /// In the recording's time. Both sounds start at its start.
    TimeSpan span;
    AudioBuffer original;
    AudioBuffer transformed;
    /// `transformed`, for a timeline.
    RecordingPtr picture;
    std::shared_ptr<const Findings> findings;
    std::vector<AuditedHit> audit;
    /// Makes the transformed sound as loud as the original.
    double matchingGain = 1;
    /// For both versions, so that neither clips at equal loudness.
    double headroom = 1;
};

using PreviewPtr = std::shared_ptr<const Preview>;

/// Loudness is matched over `loudnessSpan`, which lies inside `span`. `earlier` may be null; what is still true of it
/// is not computed again.
Preview makePreview(const Recording& recording, TimeSpan span, TimeSpan loudnessSpan, const AugmentSettings& settings,
                    const Onsets& onsets, const PreviewPtr& earlier, const Task& task);

/// Audits every label, a passage at a time.
std::vector<AuditedHit> auditRecording(const Recording& recording, const AugmentSettings& settings,
                                       const Onsets& onsets, const Task& task);

/// The span and what the engine and the audit need to know of the sound around it.
TimeSpan withContext(TimeSpan span);

} // namespace flamlab
