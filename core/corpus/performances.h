#pragma once

#include "core/corpus/corpus.h"

namespace flamlab {

/// Gives the same Track::performance to tracks that have the same name, length and hit count, the same audio bytes, or
/// largely the same rhythm down to a few milliseconds, which no drummer plays twice. The last survives renaming,
/// remixing, trimming, shifted labels and other notations. The number is the index of the performance's first track.
void identifyPerformances(std::vector<Track>& tracks, const Task& task = {});

} // namespace flamlab
