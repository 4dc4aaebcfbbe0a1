#pragma once

#include "core/corpus/render/performance.h"

namespace flamlab::render {

/// A plain beat for empty bars, of the kind that most songs have and that solo performances rarely hold for
/// long: a backbeat or a jazz ride, with a fill now and then. The strokes are in no order.
std::vector<Stroke> steadyBeat(const Performance& bars, Random& random);

} // namespace flamlab::render
