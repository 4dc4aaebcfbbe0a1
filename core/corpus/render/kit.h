#pragma once

#include "core/corpus/render/library.h"

namespace flamlab::render {

struct DrumTrack {
    Sound sound;
    /// The strokes that sound within the track. One for which the library has nothing of its class is left out.
    Onsets onsets;
};

/// Plays a performance on one random kit as it was recorded, borrowing only the pieces that it lacks.
DrumTrack playPlainly(const Performance& performance, const Library& library, const ClassMap& classMap, Random& random);

/// Plays it on a kit assembled from many, each piece retuned, damped, blended and equalised at random.
/// `metalDb` moves the hi-hat and the cymbals against the drums, as the overhead microphones' fader does.
DrumTrack playVaried(const Performance& performance, const Library& library, const ClassMap& classMap, double metalDb,
                     Random& random);

} // namespace flamlab::render
