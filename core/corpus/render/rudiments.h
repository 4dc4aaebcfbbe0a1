#pragma once

#include "core/corpus/render/performance.h"

namespace flamlab::render {

// What performances seldom hold, and a network must still have heard.

/// Replaces a second or so of one drum's playing with fast, even strokes, and leaves the strokes in no order.
void addRoll(Performance& performance, Random& random);

/// Puts a grace note before some of the loud strokes on the snare and the toms, and leaves them in no order.
void addFlams(Performance& performance, Random& random);

/// Single loud strokes and bare runs of fast ones, with silence between them and no pulse.
std::vector<Stroke> soundCheck(double seconds, Random& random);

} // namespace flamlab::render
