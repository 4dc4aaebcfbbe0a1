#include "core/review/strokes.h"

#include "core/eval/peaks.h"

#include <algorithm>
#include <cmath>

namespace flamlab {
namespace {

/// The least activation that makes a stroke.
constexpr float faintestActivation = 0.05F;

/// A label or a peak this close to a stroke belongs to it.
constexpr double strokeReachSeconds = 0.035;

/// The item nearest in time, or `end` if none is within reach.
template <typename Items>
auto nearest(Items& items, double seconds) {
    using Item = std::ranges::range_value_t<Items>;
    auto found = std::ranges::lower_bound(items, seconds, {}, &Item::seconds);
    if (found != items.begin() && (found == items.end() || seconds - (found - 1)->seconds < found->seconds - seconds)) {
        --found;
    }
    return found != items.end() && std::abs(found->seconds - seconds) <= strokeReachSeconds ? found : items.end();
}

/// Adds a stroke for each of the sorted times that has none within reach.
void addStrokes(std::vector<Stroke>& strokes, const std::vector<double>& times) {
    std::vector<Stroke> added;
    for (const double seconds : times) {
        if (nearest(strokes, seconds) == strokes.end() && nearest(added, seconds) == added.end()) {
            added.push_back({seconds});
        }
    }
    const auto middle = strokes.insert(strokes.end(), added.begin(), added.end());
    std::ranges::inplace_merge(strokes, middle, {}, &Stroke::seconds);
}

std::vector<double> timesOfPeaks(const DrumActivation& curve, float threshold) {
    std::vector<double> times;
    for (const Peak& peak : findPeaks(curve, threshold, {.radiusFrames = 3})) {
        times.push_back(peak.seconds);
    }
    return times;
}

/// Moments between strokes, as examples of how it sounds when nothing is struck.
std::vector<double> someRests(const std::vector<Stroke>& strokes) {
    constexpr double shortestGapSeconds = 0.12;
    constexpr double spacingSeconds = 0.7;
    std::vector<double> times;
    for (std::size_t index = 1; index < strokes.size(); ++index) {
        const double start = strokes[index - 1].seconds;
        const double end = strokes[index].seconds;
        if (end - start >= shortestGapSeconds && (times.empty() || start - times.back() >= spacingSeconds)) {
            times.push_back((start + end) / 2);
        }
    }
    return times;
}

/// Moves the network's threshold to 0.5, keeping the ratios of odds.
float centred(float probability, float threshold) {
    const float forHit = probability * (1 - threshold);
    return forHit / std::max(forHit + (1 - probability) * threshold, 1e-9F);
}

} // namespace

std::vector<Stroke> findStrokes(const BandLevels& levels, const Activations& activations, const Onsets& onsets,
                                const QStringList& drums) {
    // The clearest signs place strokes first, and fainter ones fill the gaps.
    const DrumActivation anyAttack{.probability = levels.anyRise()};
    DrumActivation anyDrum{.probability = std::vector<float>(levels.frames())};
    for (const DrumActivation& activation : activations) {
        for (std::size_t frame = 0; frame < std::min(anyDrum.probability.size(), activation.probability.size());
             ++frame) {
            anyDrum.probability[frame] += activation.probability[frame];
        }
    }
    std::vector<double> labelTimes(onsets.size());
    std::ranges::transform(onsets, labelTimes.begin(), &Onset::seconds);
    std::vector<Stroke> strokes;
    addStrokes(strokes, timesOfPeaks(anyDrum, faintestActivation));
    addStrokes(strokes, timesOfPeaks(anyAttack, BandLevels::faintestRise));
    addStrokes(strokes, labelTimes);
    addStrokes(strokes, someRests(strokes));

    for (Stroke& stroke : strokes) {
        stroke.drums.assign(drums.size(), {.seconds = stroke.seconds});
    }
    for (std::size_t index = 0; index < onsets.size(); ++index) {
        nearest(strokes, onsets[index].seconds)->drums[drums.indexOf(onsets[index].drum)].onsets.push_back(index);
    }
    for (qsizetype drum = 0; drum < drums.size(); ++drum) {
        const DrumActivation* activation = activationOf(activations, drums[drum]);
        if (activation == nullptr) {
            continue;
        }
        for (Stroke& stroke : strokes) {
            stroke.drums[drum].network = 0;
        }
        for (const Peak& peak : findPeaks(*activation, 0.005F)) {
            const float belief = centred(peak.height, activation->threshold);
            if (const auto stroke = nearest(strokes, peak.seconds);
                stroke != strokes.end() && belief > stroke->drums[drum].network) {
                stroke->drums[drum].network = belief;
                stroke->drums[drum].seconds = belief > 0.1F ? peak.seconds : stroke->seconds;
            }
        }
    }
    return strokes;
}

} // namespace flamlab
