#pragma once

#include "core/corpus/stem_shares.h"
#include "core/labels/articulation.h"

#include <array>

// What a network that hears the whole drum part gives beside the hits. Arrays by drum follow standardDrums().

namespace flamlab {

inline constexpr int standardDrumCount = stemCount - 1;

/// Three for each of the hi-hat, the toms and the cymbals, which are the last three standard drums.
inline constexpr std::array heardArticulations{Articulation::ClosedHat, Articulation::OpenHat,   Articulation::PedalHat,
                                               Articulation::HighTom,   Articulation::MiddleTom, Articulation::FloorTom,
                                               Articulation::Ride,      Articulation::RideBell,  Articulation::Crash};
inline constexpr int articulationsPerDrum = 3;
inline constexpr int firstArticulatedDrum = 2;

/// How a stroke sounds, by which strokes are compared with each other.
struct StrokeSound {
    static constexpr int traitCount = 48;

    /// Of length 1. Their product is high for strokes that the network finds alike.
    std::array<float, traitCount> traits;
    /// In nepers: how loud each drum's band is just after the frame, and how much louder than just before.
    std::array<float, standardDrumCount> bandLevel;
    std::array<float, standardDrumCount> bandRise;
};

/// One frame, laid out as the last dimension of the network's tensor of details.
struct FrameDetails {
    static constexpr int pulseCount = 16;

    float sideStickLogit;
    float sideStickOffsetFrames;
    /// How loud a hit of each drum is here, in nepers from an origin that is the same throughout a recording.
    std::array<float, standardDrumCount> level;
    std::array<float, heardArticulations.size()> articulationLogit;
    /// What the beats are found from.
    std::array<float, pulseCount> pulse;
    StrokeSound sound;
};

/// The beats are sought in windows of this length, which is also how long the excerpts of training are.
inline constexpr FrameCount beatWindowFrames = 1500;

} // namespace flamlab
