#pragma once

#include "core/corpus/render/library.h"
#include "core/corpus/stem_shares.h"

namespace flamlab::render {

struct DrumTrack {
    /// Silence.
    explicit DrumTrack(double seconds) : sound(samplesIn(seconds)) { sources.fill(sound); }

    Sound sound;
    /// The same sound by stems. Hand percussion counts as the band's.
    std::array<Sound, stemCount> sources;
    /// The strokes that sound within the track. One for which the library has nothing of its class is left out.
    /// Their velocities tell how loud each came out.
    Onsets onsets;
};

/// Plays a performance on one random kit as it was recorded, borrowing only the pieces that it lacks.
DrumTrack playPlainly(const Performance& performance, const Library& library, const ClassMap& classMap, Random& random);

/// Plays it on a kit assembled from many, each piece retuned, damped, blended and equalised at random.
/// `metalDb` moves the hi-hat and the cymbals against the drums, as the overhead microphones' fader does.
DrumTrack playVaried(const Performance& performance, const Library& library, const ClassMap& classMap, double metalDb,
                     Random& random);

} // namespace flamlab::render
