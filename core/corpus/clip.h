#pragma once

#include "core/corpus/stored_features.h"
#include "core/labels/onset.h"

#include <optional>

namespace flamlab {

/// Immutable mono sound, in memory or in a mapped file.
struct StoredSound {
    int rateHz = 0;
    /// Where the first sample lies, relative to its clip's frame 0.
    double startSeconds = 0;
    std::span<const float> samples;
    std::shared_ptr<const void> owner;
};

struct Beat {
    double seconds = 0;
    bool isDownbeat = false;
};

/// A stretch of a recording whose labels are complete, ready to learn from or to score. It has at least one frame.
struct Clip {
    /// Its track's Corpus::idOf.
    QString id;
    QString audioPath;
    /// Where frame 0 lies in the recording.
    FrameCount firstFrame = 0;
    StoredFeatures features;
    /// Relative to frame 0, of every class. May be empty.
    Onsets onsets;
    /// Only where the clip is to be transformed; it reaches a little beyond both ends.
    StoredSound sound;
    /// Relative to frame 0. None where the recording has no file of beats beside it.
    std::optional<std::vector<Beat>> beats;
    /// As in StemShares, for every frame; or empty.
    std::span<const std::uint8_t> shares;
    std::shared_ptr<const void> sharesOwner;
};

constexpr double secondsOfFrames(FrameCount frames) {
    return static_cast<double>(frames) / framesPerSecond;
}

/// The onsets that are nearest to one of the frames, relative to the first.
Onsets onsetsOfFrames(const Onsets& onsets, FrameCount first, FrameCount count);

} // namespace flamlab
