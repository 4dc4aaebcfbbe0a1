#include "core/corpus/clip.h"

#include <algorithm>

namespace flamlab {

Onsets onsetsOfFrames(const Onsets& onsets, FrameCount first, FrameCount count) {
    const auto from = [&](FrameCount frame) {
        return std::ranges::lower_bound(onsets, secondsOfFrames(frame) - secondsOfFrames(1) / 2, {}, &Onset::seconds);
    };
    Onsets found(from(first), from(first + count));
    for (Onset& onset : found) {
        onset.seconds = std::max(0.0, onset.seconds - secondsOfFrames(first));
    }
    return found;
}

} // namespace flamlab
