#pragma once

#include "core/audio/audio_buffer.h"

#include <optional>

namespace flamlab {

/// Where the strongest attack in a short mono excerpt begins, in seconds from its start; empty if it has none. The
/// margins at both ends only give context. A `low` drum is judged on the whole sound, others on its upper part.
std::optional<double> findAttack(const AudioBuffer& mono, bool low);

/// How far to either side of an onset its attack is looked for.
inline constexpr double attackReachSeconds = 0.04;
inline constexpr double attackMarginSeconds = 0.02;

} // namespace flamlab
