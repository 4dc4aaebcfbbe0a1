#pragma once

#include "core/audio/flaws.h"
#include "core/labels/onset.h"

namespace flamlab {

struct Annotation;

// Version 0.1.0 closed up the gaps in a recording, as many other programs do, so the labels that were made with it lie
// early after each gap. None of this throws Error: labels stay as they are while their recording cannot be read.

enum class GapClock { True, Closed };

/// The gaps that must be opened to put these labels on their hits. The labels are taken to be on the `presumed` clock,
/// unless the other one clearly puts them on more attacks. A lossy recording is decoded for this, once in a process.
SoundFlaws gapsClosedIn(const Onsets& onsets, const QString& audioPath, GapClock presumed);
Onsets reopenGaps(Onsets onsets, const SoundFlaws& gaps);

/// Moves a document that has `gapsClosed`, and clears that. Where version 0.1.0 stopped short of the recording's end,
/// and so do the labels, they no longer count as complete for the rest.
Annotation onTrueClock(Annotation annotation, const QString& audioPath);
/// Moves the hits that were read from a label file, if its receipt says that version 0.1.0 transcribed it.
Onsets onTrueClock(Onsets onsets, const QString& labelPath);

} // namespace flamlab
