#include "core/study/passage.h"

#include "core/audio/mono.h"

#include <cmath>

namespace flamlab {

SoundPassage readPassage(const QString& audioPath, TimeSpan span, double marginSeconds) {
    AudioReader reader(audioPath);
    const double startSeconds = std::floor(std::max(0.0, span.startSeconds - marginSeconds));
    AudioBuffer audio{reader.info().rateHz, reader.info().channels};
    audio.samples.resize(std::llround((span.endSeconds + marginSeconds - startSeconds) * audio.rateHz) *
                         audio.channels);
    reader.seek(std::llround(startSeconds * audio.rateHz));
    audio.samples.resize(reader.read(audio.samples) * audio.channels);
    return {startSeconds, toMono(audio)};
}

} // namespace flamlab
