#include "core/review/offset_search.h"

#include "core/review/band_levels.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flamlab {
namespace {

/// How much better than no change a shift of a second, and any drift, must fit.
constexpr double shiftPenalty = 0.02;
constexpr double driftPenalty = 0.05;
/// The least fit, in standard deviations of chance: of all labels together, and of the average label.
constexpr double leastTotalFit = 4.5;
constexpr double leastMeanFit = 0.7;

constexpr std::size_t fewestLabels = 4;
/// Within a passage, the largest drift moves labels by about a frame.
constexpr double passageSeconds = 3;
/// More passages than this add nothing but time.
constexpr std::size_t mostPassages = 160;
constexpr FrameCount shiftFrames = static_cast<FrameCount>(largestOffsetSeconds * framesPerSecond) + 10;

/// Widens each peak to forgive a label that is a frame or two off, and makes the mean 0. Returns the variance.
double soften(std::vector<float>& evidence) {
    const FrameCount frames = std::ssize(evidence);
    std::vector<float> soft(evidence.size());
    for (FrameCount frame = 0; frame < frames; ++frame) {
        constexpr std::array weights{0.5F, 0.9F, 1.0F, 0.9F, 0.5F};
        for (FrameCount tap = std::max<FrameCount>(-2, -frame); tap <= 2 && frame + tap < frames; ++tap) {
            soft[frame] = std::max(soft[frame], weights[tap + 2] * evidence[frame + tap]);
        }
    }
    const double count = std::max(1.0, static_cast<double>(frames));
    const double mean = std::accumulate(soft.begin(), soft.end(), 0.0) / count;
    std::ranges::transform(soft, evidence.begin(), [&](float value) { return value - mean; });
    return std::inner_product(evidence.begin(), evidence.end(), evidence.begin(), 0.0) / count;
}

/// The evidence that a few seconds' labels collect when they are moved by each number of frames.
struct Passage {
    std::span<const Onset> labels;
    /// From the first label of all.
    double elapsedSeconds = 0;
    /// Index `reach` is no move; a higher one tries the labels later.
    FrameCount reach = 0;
    std::vector<float> fits;
};

std::vector<Passage> passagesOf(const Onsets& labels) {
    std::vector<Passage> all;
    for (auto first = labels.begin(); first != labels.end();) {
        const auto end =
            std::ranges::upper_bound(first, labels.end(), first->seconds + passageSeconds, {}, &Onset::seconds);
        all.push_back({{first, end}, std::midpoint(first->seconds, (end - 1)->seconds) - labels.front().seconds});
        first = end;
    }
    const std::size_t count = std::min(all.size(), mostPassages);
    std::vector<Passage> chosen(count);
    for (std::size_t index = 0; index < count; ++index) {
        chosen[index] = all[index * (all.size() - 1) / std::max<std::size_t>(count - 1, 1)];
    }
    return chosen;
}

/// The evidence that the labels collect when they are moved by each number of frames, from -reach to reach.
std::vector<float> correlate(std::span<const Onset> labels, const std::map<QString, std::vector<float>>& evidence,
                             FrameCount reach, const Task& task) {
    std::vector<float> fits(2 * reach + 1);
    for (const Onset& label : labels) {
        task.throwIfStopped();
        const std::vector<float>& curve = evidence.at(label.drum);
        const FrameCount origin = nearestFrame(label.seconds) - reach;
        const FrameCount end = std::min(std::ssize(fits), std::ssize(curve) - origin);
        for (FrameCount lag = std::max<FrameCount>(0, -origin); lag < end; ++lag) {
            fits[lag] += curve[origin + lag];
        }
    }
    return fits;
}

struct Candidate {
    double fit = 0;
    /// At the first label.
    double offsetSeconds = 0;
    double drift = 0;
};

/// The best shift under one drift. Of shifts that fit about equally, as in a loop, the smallest wins.
Candidate bestShift(const std::vector<Passage>& passages, double drift) {
    std::array<float, 2 * shiftFrames + 1> fits{};
    for (const Passage& passage : passages) {
        const float* shifted =
            &passage.fits[passage.reach - shiftFrames - nearestFrame(drift * passage.elapsedSeconds)];
        std::transform(fits.begin(), fits.end(), shifted, fits.begin(), std::plus());
    }
    Candidate best;
    for (FrameCount index = 0; index < std::ssize(fits); ++index) {
        const double offsetSeconds = static_cast<double>(shiftFrames - index) / framesPerSecond;
        const double fit = fits[index] * (1 - shiftPenalty * std::sqrt(std::abs(offsetSeconds)));
        if (fit > best.fit) {
            best = {fit, offsetSeconds, drift};
        }
    }
    return best;
}

} // namespace

OffsetSearch::OffsetSearch(std::map<QString, std::vector<float>> evidence) : m_evidence(std::move(evidence)) {
    for (auto& [drum, curve] : m_evidence) {
        m_variances[drum] = soften(curve);
    }
}

OffsetEstimate OffsetSearch::best(const Onsets& labels, const Task& task) const {
    if (labels.size() < fewestLabels) {
        return {};
    }
    std::vector<Passage> passages = passagesOf(labels);
    double chanceVariance = 0;
    double count = 0;
    for (Passage& passage : passages) {
        passage.reach = shiftFrames + nearestFrame(largestDrift * passage.elapsedSeconds) + 1;
        passage.fits = correlate(passage.labels, m_evidence, passage.reach, task);
        for (const Onset& label : passage.labels) {
            chanceVariance += m_variances.at(label.drum);
            ++count;
        }
    }

    const double reachSeconds = (labels.back().seconds - labels.front().seconds) / 2;
    const FrameCount steps = nearestFrame(largestDrift * 2 * reachSeconds);
    Candidate best = bestShift(passages, 0);
    for (FrameCount step = -steps; step <= steps && steps > 0; ++step) {
        task.report(static_cast<double>(step + steps) / static_cast<double>(2 * steps));
        Candidate drifting = bestShift(passages, largestDrift * static_cast<double>(step) / static_cast<double>(steps));
        drifting.fit *= 1 - driftPenalty;
        best = drifting.fit > best.fit ? drifting : best;
    }
    // The fit must stand out of what chance gives among so many tries, and hold for the average label.
    const double needed = std::sqrt(chanceVariance) * std::max<double>(leastTotalFit, leastMeanFit * std::sqrt(count));
    if (best.fit <= needed || chanceVariance < 1e-4 * count) {
        return {};
    }
    return {best.offsetSeconds + best.drift * reachSeconds, best.drift, labels.front().seconds + reachSeconds,
            reachSeconds, true};
}

OffsetSearch::Rival OffsetSearch::rivalOf(const Onsets& labels, const OffsetEstimate& estimate,
                                          const Task& task) const {
    // Shifts this close put the labels on the same hits.
    constexpr FrameCount sameShiftFrames = 10;
    const FrameCount reach = nearestFrame(widestSeconds);
    std::vector<float> fits = correlate(shiftedBack(labels, estimate), m_evidence, reach, task);
    const std::span same = std::span(fits).subspan(reach - sameShiftFrames, 2 * sameShiftFrames + 1);
    const double own = std::ranges::max(same);
    if (estimate.drift != 0) {
        // A wrong shift tends to come with a wrong drift, which would hide the right shift.
        const Onsets level = shiftedBack(labels, {.offsetSeconds = estimate.offsetSeconds});
        std::ranges::transform(fits, correlate(level, m_evidence, reach, task), fits.begin(), std::ranges::max);
    }
    std::ranges::fill(same, 0.0F);
    const auto rival = std::ranges::max_element(fits);
    const double labelWorth = std::max<double>({own, *rival, 1e-6}) / static_cast<double>(labels.size());
    return {estimate.offsetSeconds + static_cast<double>(reach - (rival - fits.begin())) / framesPerSecond,
            (own - *rival) / (labelWorth * std::sqrt(labels.size()))};
}

Onsets shiftedBack(Onsets labels, const OffsetEstimate& estimate) {
    for (Onset& label : labels) {
        label.seconds -= estimate.offsetAt(label.seconds);
    }
    return labels;
}

} // namespace flamlab
