#pragma once

#include "core/audio/audio_buffer.h"
#include "core/labels/onset.h"

namespace flamlab {

/// A part of a recording with the sound around it that networks and transformations take into account.
struct SoundPassage {
    /// A whole second, so that its frames are the recording's.
    double startSeconds = 0;
    AudioBuffer mono;
};

/// Decodes only what it needs. Throws Error.
SoundPassage readPassage(const QString& audioPath, TimeSpan span, double marginSeconds);

} // namespace flamlab
