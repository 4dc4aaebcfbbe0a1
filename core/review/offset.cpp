#include "core/review/offset.h"

#include "core/base/error.h"
#include "core/eval/peaks.h"
#include "core/eval/statistics.h"
#include "core/review/band_levels.h"
#include "core/review/offset_search.h"

#include <QLocale>
#include <map>

namespace flamlab {
namespace {

/// Drift that moves the outermost labels by less than this is ignored.
constexpr double smallestDriftSeconds = 0.005;
/// The worth of a rise in the sound, and of the network's belief, as evidence for a hit.
constexpr float riseGain = 3;
constexpr float evidenceOfNetwork = 2;

/// Annotators who agree on a hit commonly place it this far apart.
constexpr double usualScatterSeconds = 0.012;

/// Where the sound puts a label's hit, and how clearly.
struct Sighting {
    double labelSeconds = 0;
    double lateSeconds = 0;
    double weight = 0;
};

/// The sharpest rise near where the estimate expects the hit.
Sighting sight(const std::vector<float>& rise, double labelSeconds, const OffsetEstimate& estimate) {
    constexpr FrameCount reach = 3;
    const FrameCount expected =
        nearestFrame(labelSeconds - estimate.offsetAt(labelSeconds) + BandLevels::riseLeadSeconds);
    const auto at = [&](FrameCount frame) { return frame >= 0 && frame < std::ssize(rise) ? rise[frame] : 0.0; };
    FrameCount top = expected - reach;
    for (FrameCount frame = top; frame <= expected + reach; ++frame) {
        top = at(frame) > at(top) ? frame : top;
    }
    const double weight = at(top - 1) + at(top) + at(top + 1);
    const double centre = static_cast<double>(top) + (weight > 0 ? (at(top + 1) - at(top - 1)) / weight : 0);
    return {labelSeconds, labelSeconds - (centre / framesPerSecond - BandLevels::riseLeadSeconds), weight};
}

/// One step of a robust straight-line fit. Returns the drift in standard errors.
double refit(const std::vector<Sighting>& sightings, OffsetEstimate& estimate, bool withDrift) {
    double weights = 0, squaredWeights = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    for (const Sighting& each : sightings) {
        const double miss = each.lateSeconds - estimate.offsetAt(each.labelSeconds);
        const double weight = each.weight / (1 + std::pow(miss / usualScatterSeconds, 2));
        const double position = each.labelSeconds - estimate.centreSeconds;
        weights += weight;
        squaredWeights += weight * weight;
        x += weight * position;
        y += weight * miss;
        xx += weight * position * position;
        xy += weight * position * miss;
        yy += weight * miss * miss;
    }
    if (weights <= 0) {
        return 0;
    }
    const double spread = xx - x * x / weights;
    const double slope = withDrift && spread > 1e-9 ? (xy - x * y / weights) / spread : 0;
    estimate.drift += slope;
    estimate.offsetSeconds += (y - slope * x) / weights;
    return std::abs(estimate.drift) *
           std::sqrt(std::max(spread, 0.0) * weights * weights / squaredWeights / (yy + 1e-12));
}

/// Takes an estimate from whole frames to fractions of one, and keeps its drift only if that is real.
OffsetEstimate refine(OffsetEstimate estimate, const Onsets& labels,
                      const std::map<QString, std::vector<float>>& rises) {
    std::vector<Sighting> sightings(labels.size());
    const auto settle = [&](bool withDrift) {
        double significance = 0;
        for (int round = 0; round < 3; ++round) {
            std::ranges::transform(labels, sightings.begin(), [&](const Onset& label) {
                return sight(rises.at(label.drum), label.seconds, estimate);
            });
            for (int step = 0; step < 3; ++step) {
                significance = refit(sightings, estimate, withDrift);
            }
        }
        return significance;
    };
    constexpr double sureStandardErrors = 5;
    if (settle(true) < sureStandardErrors || std::abs(estimate.drift) * estimate.reachSeconds < smallestDriftSeconds) {
        estimate.drift = 0;
        settle(false);
    }
    return estimate;
}

/// How much each frame speaks for a hit of the drum. A clear attack counts alike whether it is loud or soft, or a shift
/// onto louder hits would beat the truth.
std::vector<float> evidenceFor(const std::vector<float>& rise, const DrumActivation* activation) {
    std::vector<float> evidence(rise.size());
    std::ranges::transform(rise, evidence.begin(), [](float value) { return std::tanh(value * riseGain); });
    if (activation != nullptr) {
        for (std::size_t frame = 0; frame < std::min(evidence.size(), activation->probability.size()); ++frame) {
            evidence[frame] += evidenceOfNetwork * activation->probability[frame];
        }
    }
    return evidence;
}

} // namespace

bool OffsetEstimate::isWorthFixing() const {
    return std::abs(offsetSeconds) + std::abs(drift) * reachSeconds > usualScatterSeconds;
}

QString OffsetEstimate::description() const {
    if (!found) {
        return Text::tr("No offset can be measured: the labels are too few, or do not fit this recording.");
    }
    if (!isWorthFixing()) {
        return Text::tr("The labels are in time with the sound.");
    }
    const auto milliseconds = [](double seconds) { return QLocale().toString(std::llround(seconds * 1000)); };
    if (drift != 0) {
        return Text::
            tr("The labels drift: they are off by %1 ms at the start and by %2 ms at the end, where positive is late.")
                .arg(milliseconds(offsetAt(centreSeconds - reachSeconds)),
                     milliseconds(offsetAt(centreSeconds + reachSeconds)));
    }
    return (offsetSeconds > 0 ? Text::tr("The labels are %1 ms late.") : Text::tr("The labels are %1 ms early."))
        .arg(milliseconds(std::abs(offsetSeconds)));
}

OffsetEstimate estimateOffset(const Features& mcms, const Activations& activations, const Onsets& labels,
                              const Task& task) {
    const BandLevels levels(mcms, task.slice(0, 0.5));
    // Labels far beyond the end cannot be this recording's, and would only widen the search.
    const double lastSeconds =
        static_cast<double>(levels.frames()) / framesPerSecond * (1 + largestDrift) + largestOffsetSeconds;
    const Onsets within = onsetsWithin(labels, {{-largestOffsetSeconds, lastSeconds}});
    std::map<QString, std::vector<float>> rises;
    std::map<QString, std::vector<float>> evidence;
    for (const Onset& label : within) {
        if (!rises.contains(label.drum)) {
            task.throwIfStopped();
            rises[label.drum] = levels.rise(BandLevels::rangeOf(label.drum));
            evidence[label.drum] = evidenceFor(rises[label.drum], activationOf(activations, label.drum));
        }
    }
    const OffsetEstimate coarse = searchOffset(within, std::move(evidence), task.slice(0.6, 1));
    return coarse.found ? refine(coarse, within, rises) : coarse;
}

Onsets withoutOffset(Onsets labels, const OffsetEstimate& estimate) {
    for (Onset& label : labels) {
        label.seconds = std::max(0.0, label.seconds - estimate.offsetAt(label.seconds));
    }
    return labels;
}

} // namespace flamlab
