#include "core/eval/peaks.h"

#include <algorithm>
#include <array>

namespace flamlab {
namespace {

std::vector<float> smoothed(const std::vector<float>& values) {
    constexpr std::array window{0.08F / 2.24F, 0.54F / 2.24F, 1 / 2.24F, 0.54F / 2.24F, 0.08F / 2.24F};
    const auto frames = std::ssize(values);
    std::vector<float> result(values.size());
    for (FrameCount frame = 0; frame < frames; ++frame) {
        for (FrameCount tap = std::max<FrameCount>(0, 2 - frame); tap < 5 && frame + tap - 2 < frames; ++tap) {
            result[frame] += window[tap] * values[frame + tap - 2];
        }
    }
    return result;
}

} // namespace

std::vector<Peak> findPeaks(const DrumActivation& activation, float threshold, const PeakOptions& options) {
    const std::vector<float> smooth = options.smooth ? smoothed(activation.probability) : std::vector<float>();
    const std::vector<float>& values = options.smooth ? smooth : activation.probability;
    const FrameCount frames = std::ssize(values);
    const auto timeOf = [&](FrameCount frame) {
        const double offset = frame < std::ssize(activation.offsetSeconds) ? activation.offsetSeconds[frame] : 0;
        return static_cast<double>(frame) / framesPerSecond + offset;
    };

    std::vector<Peak> peaks;
    for (FrameCount first = 0, end = 1; first < frames; first = end++) {
        const float height = values[first];
        while (end < frames && values[end] == height) {
            ++end;
        }
        if (height < threshold || !(height > 0)) {
            continue;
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
    Onsets onsets;
    for (const DrumActivation& activation : activations) {
        for (const Peak& peak : findPeaks(activation, activation.threshold, options)) {
            onsets.push_back({.seconds = peak.seconds, .drum = activation.drum, .provenance = Provenance::Predicted});
        }
    }
    sortByTime(onsets);
    return onsets;
}

const DrumActivation* activationOf(const Activations& activations, const QString& drum) {
    const auto found = std::ranges::find(activations, drum, &DrumActivation::drum);
    return found == activations.end() ? nullptr : &*found;
}

} // namespace flamlab
