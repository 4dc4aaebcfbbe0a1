#include "core/review/offset.h"

#include "core/base/error.h"
#include "core/eval/peaks.h"
#include "core/review/attacks.h"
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

/// Leads over the best other shift: what settles the matter for tight labels and for loose ones, and what shows the
/// other shift to be the true one.
constexpr double clearLead = 0.3;
constexpr double clearLooseLead = 0.65;
constexpr double clearLoss = -0.6;
/// So many labels of a recording's own hits always give an offset.
constexpr std::size_t enoughLabels = 16;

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
OffsetEstimate refine(OffsetEstimate estimate, const Onsets& labels, const Attacks& attacks) {
    std::vector<Sighting> sightings(labels.size());
    const auto settle = [&](bool withDrift) {
        double significance = 0;
        for (int round = 0; round < 3; ++round) {
            std::ranges::transform(labels, sightings.begin(), [&](const Onset& label) {
                return attacks.sight(label, estimate.offsetAt(label.seconds));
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

/// Where other shifts fit about as well, either the music is a loop or the labels share no more than its tempo. The
/// looser their timing, the more else must speak for them. `inside` is the share of them that lie within the recording.
bool isConvincing(const AttackFit& fit, double lead, double inside) {
    const bool isSupported = fit.supported >= 0.75;
    if (fit.isTight()) {
        return isSupported || lead >= clearLead;
    }
    const double neededAgreement = fit.isVeryLoose() ? 0.95 : (lead >= clearLead ? 0.7 : 0.8);
    return isSupported && (lead >= clearLooseLead || inside * fit.agreement() >= neededAgreement);
}

struct Examination {
    OffsetEstimate estimate;
    /// A shift that fits clearly better than any within reach.
    std::optional<double> betterSeconds;
};

Examination examine(const Onsets& labels, const Attacks& attacks, const OffsetSearch& search, const Task& task) {
    // Labels far beyond the end can meet no hit, and would only widen the search.
    const double lastSeconds = attacks.seconds() * (1 + largestDrift) + largestOffsetSeconds;
    const Onsets within = onsetsWithin(labels, {{-largestOffsetSeconds, lastSeconds}});
    OffsetEstimate estimate = search.best(within, task);
    if (estimate.found) {
        estimate = refine(estimate, within, attacks);
    }
    const OffsetSearch::Rival rival = search.rivalOf(labels, estimate, task);
    const OffsetEstimate misfit{.isMisfit = estimate.found || labels.size() >= enoughLabels};
    if (rival.lead < clearLoss) {
        return {misfit, rival.offsetSeconds};
    }
    if (!estimate.found) {
        return {misfit};
    }
    const auto fitUnder = [&](const OffsetEstimate& offset) {
        return attacks.fitOf(shiftedBack(within, offset), {{0, lastSeconds}});
    };
    const AttackFit fit = fitUnder(estimate);
    // In a loop, a shift by whole bars loses only the labels at the ends.
    if (rival.lead < 0 && std::abs(rival.offsetSeconds) > largestOffsetSeconds && estimate.isWorthFixing() &&
        fitUnder({.offsetSeconds = rival.offsetSeconds}).agreement() > fit.agreement() + 0.02) {
        return {misfit, rival.offsetSeconds};
    }
    const double inside = static_cast<double>(within.size()) / static_cast<double>(labels.size());
    return {isConvincing(fit, rival.lead, inside) ? estimate : misfit};
}

} // namespace

bool OffsetEstimate::isWorthFixing() const {
    return std::abs(offsetSeconds) + std::abs(drift) * reachSeconds > usualScatterSeconds;
}

QString OffsetEstimate::description() const {
    if (farOffsetSeconds) {
        return (*farOffsetSeconds > 0
                    ? Text::tr("The labels do not fit this recording. They would if they were %1 s earlier.")
                    : Text::tr("The labels do not fit this recording. They would if they were %1 s later."))
            .arg(QLocale().toString(std::abs(*farOffsetSeconds), 'f', 3));
    }
    if (isMisfit) {
        return Text::tr("The labels do not fit this recording. They may belong to another one.");
    }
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
    if (labels.empty()) {
        return {};
    }
    const Attacks attacks(mcms, labels, task.slice(0, 0.6));
    std::map<QString, std::vector<float>> evidence;
    for (const auto& [drum, rise] : attacks.rises()) {
        evidence[drum] = evidenceFor(rise, activationOf(activations, drum));
    }
    const OffsetSearch search(std::move(evidence));
    const auto [near, betterSeconds] = examine(labels, attacks, search, task.slice(0.6, 0.9));
    if (betterSeconds) {
        const Onsets moved = shiftedBack(labels, {.offsetSeconds = *betterSeconds});
        if (const OffsetEstimate far = examine(moved, attacks, search, task.slice(0.9, 1)).estimate;
            far.found && attacks.fitOf(shiftedBack(moved, far), {}).isTight()) {
            return {.isMisfit = true, .farOffsetSeconds = *betterSeconds + far.offsetSeconds};
        }
    }
    return near;
}

Onsets withoutOffset(Onsets labels, const OffsetEstimate& estimate) {
    labels = shiftedBack(std::move(labels), estimate);
    for (Onset& label : labels) {
        label.seconds = std::max(0.0, label.seconds);
    }
    return labels;
}

} // namespace flamlab
