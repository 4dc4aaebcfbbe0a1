#pragma once

#include "core/audio/audio_buffer.h"

#include <functional>
#include <span>

namespace flamlab {

/// Fills `interleaved` with the sample frames from `position` on. The position may lie before the sound's start or
/// past its end, where there is silence.
using SoundSource = std::function<void(SampleCount position, std::span<float> interleaved)>;

/// `audio` must outlive the source.
SoundSource sourceOf(const AudioBuffer& audio);

} // namespace flamlab
