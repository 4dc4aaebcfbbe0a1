#pragma once

#include "core/audio/audio_buffer.h"
#include "core/augment/settings.h"
#include "core/base/task.h"
#include "core/labels/onset.h"

namespace flamlab {

/// Whether a label still describes its hit after a transformation.
enum class Verdict {
    Holds,
    /// The attack lies more than one feature frame from where it should.
    Moved,
    /// A hit that stood out from what came before it no longer does, or has all but vanished.
    Faded,
};

struct AuditedHit {
    /// At its time in the original.
    Onset onset;
    /// Positive if the attack is now later against its label.
    double shiftSeconds = 0;
    /// Over the hit's first 30 ms, in the part of the spectrum where its drum lives.
    double levelChangeDb = 0;
    Verdict verdict = Verdict::Holds;
};

/// Compares each labelled hit of a mono sound with the same hit in `transformed`, which `settings` made of it.
std::vector<AuditedHit> auditHits(const AudioBuffer& original, const AudioBuffer& transformed, const Onsets& onsets,
                                  const AugmentSettings& settings, const Task& task = {});

} // namespace flamlab
