#pragma once

#include "core/eval/activations.h"
#include "core/labels/onset.h"

#include <map>

namespace flamlab {

struct Peak {
    /// With the network's offset, where it gives one. Never negative.
    double seconds = 0;
    float height = 0;
    FrameCount frame = 0;
};

struct PeakOptions {
    /// A peak is the highest value this many frames to either side.
    int radiusFrames = 2;
    /// For pickOnsets: by drum, in place of the network's own.
    std::map<QString, float> thresholds;
};

/// The peaks at or above `threshold`, in time order. A flat top is one peak, at its middle. Raising the threshold only
/// removes peaks, so a live threshold can filter the result of a low one.
std::vector<Peak> findPeaks(const DrumActivation& activation, float threshold, const PeakOptions& options = {});

/// Every drum's peaks at its threshold, as predicted onsets. A subclass takes the place of its parent's peak.
Onsets pickOnsets(const Activations& activations, const PeakOptions& options = {});

/// Of the likeliest hit within a few frames of a label; 0 where the network gives no velocities.
int velocityNear(const DrumActivation& activation, double seconds);

/// Null for a drum that the network does not know.
const DrumActivation* activationOf(const Activations& activations, const QString& drum);

} // namespace flamlab
