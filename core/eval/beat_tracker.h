#pragma once

#include "core/eval/activations.h"
#include "core/labels/beats.h"
#include "core/labels/onset.h"

namespace flamlab {

/// The grid that a network's beats imply. Its beats lie on the `hits` where a drummer keeps the time, and are exactly
/// steady where the song was played to a click. It has no beats where the recording has no pulse.
BeatGrid trackBeats(const BeatActivation& activation, const Onsets& hits);

} // namespace flamlab
