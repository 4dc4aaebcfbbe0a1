#pragma once

#include <cstdint>

namespace flamlab {

/// How a drum was struck, or which drum of its class it is. Each has a row in the table of drums.h. Files hold the
/// names that the table gives, never these numbers.
enum class Articulation : std::uint8_t {
    None,
    Rimshot,
    ClosedHat,
    OpenHat,
    PedalHat,
    HighTom,
    MiddleTom,
    FloorTom,
    Ride,
    RideBell,
    Crash,
    China,
    Splash,
    SideStick,
    Clap,
    Cowbell,
    Tambourine,
};

} // namespace flamlab
