#include "core/eval/peaks.h"

#include "core/eval/matching.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace flamlab {
namespace {

/// Those that are the same stroke as none of the others.
std::vector<Peak> peaksApartFrom(const std::vector<Peak>& peaks, const std::vector<Peak>& others) {
    const auto times = std::views::transform(&Peak::seconds) | std::ranges::to<std::vector>();
    const Matching matching = matchTimes(peaks | times, others | times);
    return matching.misses | std::views::transform([&](std::size_t index) { return peaks[index]; }) |
           std::ranges::to<std::vector>();
}

} // namespace

std::vector<Peak> findPeaks(const DrumActivation& activation, float threshold, const PeakOptions& options) {
    const std::vector<float>& values = activation.probability;
    const FrameCount frames = std::ssize(values);
    const auto timeOf = [&](FrameCount frame) {
        const double offset = frame < std::ssize(activation.offsetSeconds) ? activation.offsetSeconds[frame] : 0;
        return static_cast<double>(frame) / framesPerSecond + offset;
    };

    std::vector<Peak> peaks;
    const auto nextCandidate = [&, least = std::max(threshold, std::numeric_limits<float>::min())](FrameCount from) {
        return std::find_if(values.begin() + from, values.end(), [=](float value) { return value >= least; }) -
               values.begin();
    };
    for (FrameCount first = nextCandidate(0), end = 0; first < frames; first = nextCandidate(end)) {
        const float height = values[first];
        end = first + 1;
        while (end < frames && values[end] == height) {
            ++end;
        }
        // Of two equal tops within the radius, the earlier one wins.
        const auto at = [&](FrameCount frame) { return values.begin() + std::clamp<FrameCount>(frame, 0, frames); };
        if (std::all_of(at(first - options.radiusFrames), at(first), [&](float value) { return value < height; }) &&
            std::all_of(at(end), at(end + options.radiusFrames), [&](float value) { return value <= height; })) {
            const FrameCount middle = (first + end - 1) / 2;
            const double seconds = (timeOf(middle) + timeOf((first + end) / 2)) / 2;
            peaks.push_back({std::max(peaks.empty() ? 0.0 : peaks.back().seconds, seconds), height, middle});
        }
    }
    return peaks;
}

Onsets pickOnsets(const Activations& activations, const PeakOptions& options) {
    std::map<QString, std::vector<Peak>> peaks;
    for (const DrumActivation& activation : activations) {
        const auto chosen = options.thresholds.find(activation.drum);
        const float threshold = chosen != options.thresholds.end() ? chosen->second : activation.threshold;
        peaks[activation.drum] = findPeaks(activation, threshold, options);
    }
    for (const DrumActivation& activation : activations) {
        if (const auto parent = peaks.find(activation.parent); parent != peaks.end()) {
            parent->second = peaksApartFrom(parent->second, peaks.at(activation.drum));
        }
    }
    Onsets onsets;
    for (const DrumActivation& activation : activations) {
        for (const Peak& peak : peaks.at(activation.drum)) {
            onsets.push_back({.seconds = peak.seconds,
                              .drum = activation.drum,
                              .velocity = activation.velocity.empty() ? 0 : activation.velocity[peak.frame],
                              .provenance = Provenance::Predicted,
                              .articulation = activation.articulation.empty() ? Articulation::None
                                                                              : activation.articulation[peak.frame]});
        }
    }
    sortByTime(onsets);
    return onsets;
}

int velocityNear(const DrumActivation& activation, double seconds) {
    constexpr FrameCount reach = 3;
    const FrameCount frame = std::llround(seconds * framesPerSecond);
    if (frame >= std::ssize(activation.velocity)) {
        return 0;
    }
    const auto begin = activation.probability.begin();
    const auto likeliest = std::max_element(begin + std::max(frame - reach, 0L),
                                            begin + std::min(frame + reach + 1, std::ssize(activation.velocity)));
    return activation.velocity[*likeliest > activation.probability[frame] ? likeliest - begin : frame];
}

const DrumActivation* activationOf(const Activations& activations, const QString& drum) {
    const auto found = std::ranges::find(activations, drum, &DrumActivation::drum);
    return found == activations.end() ? nullptr : &*found;
}

} // namespace flamlab
