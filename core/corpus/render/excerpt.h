#pragma once

#include "core/corpus/render/library.h"
#include "core/corpus/stem_shares.h"

namespace flamlab::render {

/// A finished recording, with all that is known of it.
struct Take {
    Sound sound;
    Onsets onsets;
    /// None where they are unknown, and empty where the sound has no pulse.
    std::optional<BeatGrid> beats;
    /// Empty where they are unknown, or were not asked for.
    StemShares shares;
};

/// What excerpts are made from.
struct Material {
    /// Each song with drums, as often as it should be drawn.
    std::span<const MidiSong* const> drumSongs;
    std::span<const MidiSong* const> bandSongs;
    const Library& library;
    const ClassMap& classMap;
};

/// Random playing on a random kit, mostly with a band, through a random studio.
Take produceExcerpt(const Material& material, double seconds, bool withShares, Random& random);

} // namespace flamlab::render
