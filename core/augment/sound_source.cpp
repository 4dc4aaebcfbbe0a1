#include "core/augment/sound_source.h"

#include "core/audio/resampler.h"

namespace flamlab {

SoundSource sourceOf(const AudioBuffer& audio) {
    return [&audio](SampleCount position, std::span<float> interleaved) { copySamples(audio, position, interleaved); };
}

} // namespace flamlab
