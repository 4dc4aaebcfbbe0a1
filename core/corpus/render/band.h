#pragma once

#include "core/corpus/render/library.h"

namespace flamlab::render {

/// Other instruments for a performance, at no particular level: a bass that follows the kick, strummed chords, parts
/// from one of `songs` in time with the drums, and recorded backing. Silent where the library has neither instruments
/// nor backing.
Sound playBand(const Performance& performance, std::span<const MidiSong* const> songs, const Library& library,
               Random& random);

} // namespace flamlab::render
