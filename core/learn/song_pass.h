#pragma once

#include "core/learn/song_evidence.h"

// A network hears a few seconds at a time. This second pass judges each of its peaks beside the rest of the song, with
// a small network of its own.

namespace flamlab {

/// How many weights that network has.
std::size_t songWeightCount();

/// Gives each peak of the standard drums its final height, and flattens what lies between them.
void applySongPass(FirstPass& pass, std::span<const float> weights);

/// Learns the weights from recordings that the first network was not trained on, so that it errs on them as it will on
/// users' songs. Empty if they hold too few peaks to learn from.
std::vector<float> fitSongPass(std::span<const FirstPass> passes, std::span<const Clip> clips, std::uint64_t seed,
                               const Task& task);

} // namespace flamlab
