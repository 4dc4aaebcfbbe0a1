#pragma once

#include "core/corpus/render/library.h"

namespace flamlab::render {

struct Band {
    Sound sound;
    /// False where it is made of recordings alone, which keep their own time.
    bool followsGrid = false;
};

/// Other instruments for a performance, at no particular level: a bass that follows the kick, strummed chords, parts
/// from one of `songs` in time with the drums, and recorded backing. `playersChance` is that of having more than
/// recordings. Silent where the library has neither instruments nor backing.
Band playBand(const Performance& performance, std::span<const MidiSong* const> songs, const Library& library,
              double playersChance, Random& random);

} // namespace flamlab::render
