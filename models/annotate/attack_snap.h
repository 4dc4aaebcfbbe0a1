#pragma once

#include "core/audio/audio_buffer.h"

#include <optional>

namespace flamlab {

/// Where the strongest attack in a short mono excerpt begins, in seconds from its start; empty if it has none. The
/// margins at both ends only give context. A `low` drum is judged on the whole sound, others on its upper part.
std::optional<double> findAttack(const AudioBuffer& mono, bool low);

inline constexpr double attackMarginSeconds = 0.02;

} // namespace flamlab
