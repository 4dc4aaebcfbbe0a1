#pragma once

#include "core/corpus/render/library.h"

// What makes many drums of one one-shot.

namespace flamlab::render {

/// How a piece sits in a mix, and how far it can be changed and remain that piece.
struct Character {
    double levelDb;
    double levelSpreadDb;
    double lowestCents;
    double highestCents;
    double shortestDecaySeconds;
    double lowestHz;
};

Character characterOf(Piece piece);

inline bool isCymbal(Piece piece) {
    return piece == Piece::Crash || piece == Piece::Ride || piece == Piece::RideBell;
}

inline bool isMetal(Piece piece) {
    return isHat(piece) || isCymbal(piece);
}

/// The microphones that pick up all of one kit's metal, as a shelf.
struct Overheads {
    double cornerHz;
    double highsDb;
};

/// Stands in for other shells, heads, damping and microphones. `blend` is another drum's one-shot, or empty. Both have
/// a Sample's lead and level, and so has the result.
void reshape(Sound& layer, Sound blend, Piece piece, const Overheads& overheads, Random& random);

/// No two strokes are alike, and soft ones are duller. `force` is from 0 to 1.
Sound humanise(const Sound& layer, double force, Random& random);

/// The strongest partial of a drum's ringing.
double pitchHzOf(const Sound& sound);

} // namespace flamlab::render
