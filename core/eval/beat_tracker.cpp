#include "core/eval/beat_tracker.h"

#include "core/eval/bars.h"
#include "core/eval/statistics.h"

#include <algorithm>
#include <cmath>
#include <mdspan>
#include <ranges>

namespace flamlab {
namespace {

// From 52 to 270 beats a minute.
constexpr int shortestPeriodFrames = 22;
constexpr int periodCount = 94;
/// From one beat to the next the period may bend by this much, or else jump.
constexpr int bendFrames = 4;
constexpr float bendCost = 700;
constexpr float jumpCost = 30;
/// Few musicians count faster than 140, so each faster beat costs this much for each doubling.
constexpr float briskPeriodFrames = 43;
constexpr float hasteCost = 2.2F;
/// Leaves room for the eighths of 7/8.
constexpr float greatestHasteCost = 1.1F;
/// Above this a beat is worth placing.
constexpr float likelyBeat = 0.22F;
constexpr std::size_t fewestBeats = 4;

/// The beats that collect the most evidence at the least change of tempo, by dynamic programming over each beat's
/// frame and the period that ends at it.
std::vector<FrameCount> likeliestBeats(const std::vector<float>& beat) {
    constexpr int rows = shortestPeriodFrames + periodCount;
    constexpr int columns = periodCount + 2 * bendFrames;
    constexpr float never = -1e30F;
    const FrameCount frames = std::ssize(beat);
    // Of the latest frames alone. The margins spare the inner loop its bounds.
    std::vector<double> scoreValues(std::size_t{rows} * columns, never);
    const std::mdspan scores(scoreValues.data(), rows, columns);
    std::array<int, rows> bestPeriods{};
    std::vector<std::uint8_t> previousValues(frames * periodCount);
    const std::mdspan previous(previousValues.data(), frames, periodCount);
    std::array<float, periodCount> hasteCosts{};
    for (const auto [index, cost] : std::views::enumerate(hasteCosts)) {
        const float doublings = std::log2(briskPeriodFrames / static_cast<float>(shortestPeriodFrames + index));
        cost = std::clamp(hasteCost * doublings, 0.0F, greatestHasteCost);
    }
    const auto logitOf = [](float probability) { return std::log(probability / (1 - probability)); };
    for (FrameCount frame = 0; frame < frames; ++frame) {
        const float evidence = logitOf(std::clamp(beat[frame], 0.08F, 0.97F)) - logitOf(likelyBeat);
        double* const own = &scores[frame % rows, bendFrames];
        for (int index = 0; index < periodCount; ++index) {
            const int period = shortestPeriodFrames + index;
            double best = 0;
            if (frame >= period) {
                const int row = static_cast<int>((frame - period) % rows);
                const double* const before = &scores[row, bendFrames];
                int from = bestPeriods[row];
                best = before[from] - jumpCost;
                const float costOfOne = bendCost / static_cast<float>(period * period);
                for (int bend = -bendFrames; bend <= bendFrames; ++bend) {
                    if (const double score = before[index + bend] - costOfOne * bend * bend; score > best) {
                        best = score;
                        from = index + bend;
                    }
                }
                previous[frame, index] = from;
            }
            // A beat on nothing costs by the time that it covers, or a rest would drag the tempo down.
            own[index] =
                best - hasteCosts[index] + (evidence > 0 ? evidence : evidence * static_cast<float>(period) / 50);
        }
        bestPeriods[frame % rows] = static_cast<int>(std::max_element(own, own + periodCount) - own);
    }
    std::pair<FrameCount, int> last{-1, 0};
    double bestScore = never;
    for (FrameCount frame = std::max<FrameCount>(0, frames - rows + 1); frame < frames; ++frame) {
        for (int index = std::max(0L, frames - frame - shortestPeriodFrames); index < periodCount; ++index) {
            if (const double score = scores[frame % rows, bendFrames + index]; score > bestScore) {
                bestScore = score;
                last = {frame, index};
            }
        }
    }
    std::vector<FrameCount> beats;
    for (auto [frame, index] = last; frame >= 0;) {
        beats.push_back(frame);
        frame -= shortestPeriodFrames + std::exchange(index, previous[frame, index]);
    }
    std::ranges::reverse(beats);
    return beats;
}

/// Where a beat seems to be, and how far that can be trusted.
struct Anchor {
    double seconds = 0;
    double weight = 0;
};

/// The hits on a beat place it more finely than the network does.
Anchor anchorOf(FrameCount frame, float probability, const Onsets& hits) {
    constexpr double reachSeconds = 0.04;
    const double seconds = static_cast<double>(frame) / framesPerSecond;
    const std::ranges::subrange near(std::ranges::lower_bound(hits, seconds - reachSeconds, {}, &Onset::seconds),
                                     std::ranges::lower_bound(hits, seconds + reachSeconds, {}, &Onset::seconds));
    if (near.empty()) {
        return {seconds, 0.01 + 0.3 * probability};
    }
    return {mean(near | std::views::transform(&Onset::seconds) | std::ranges::to<std::vector>()), 0.3 + probability};
}

struct Line {
    double atZero = 0;
    double slope = 0;
};

/// By weighted least squares against the index, where `emphasis(index)` scales each weight.
Line lineThrough(std::span<const Anchor> anchors, const auto& emphasis) {
    double weights = 0, x = 0, y = 0, xx = 0, xy = 0;
    for (const auto [index, anchor] : std::views::enumerate(anchors)) {
        const double weight = anchor.weight * emphasis(index);
        const auto place = static_cast<double>(index);
        weights += weight;
        x += weight * place;
        y += weight * anchor.seconds;
        xx += weight * place * place;
        xy += weight * place * anchor.seconds;
    }
    const double slope = anchors.size() > 1 ? (xy - x * y / weights) / (xx - x * x / weights) : 0;
    return {(y - slope * x) / weights, slope};
}

/// One straight line, if the drummer never strays from it for long.
std::optional<Line> clickOf(std::span<const Anchor> anchors) {
    constexpr std::size_t strayBeats = 8;
    constexpr double straySeconds = 0.022;
    if (anchors.size() < 2 * strayBeats) {
        return std::nullopt;
    }
    const Line line = lineThrough(anchors, [](auto) { return 1.0; });
    for (std::size_t first = 0; first + strayBeats <= anchors.size(); ++first) {
        double weights = 1;
        double late = 0;
        for (std::size_t index = first; index < first + strayBeats; ++index) {
            weights += anchors[index].weight;
            late += anchors[index].weight * (anchors[index].seconds - line.atZero - line.slope * index);
        }
        if (std::abs(late) > straySeconds * weights) {
            return std::nullopt;
        }
    }
    return line;
}

/// The times of a run of beats without a jump in tempo.
std::vector<double> settled(std::span<const Anchor> anchors) {
    constexpr std::ptrdiff_t reach = 2;
    const std::optional<Line> click = clickOf(anchors);
    std::vector<double> times;
    for (std::ptrdiff_t index = 0; index < std::ssize(anchors); ++index) {
        const std::ptrdiff_t first = click ? 0 : std::max(0Z, index - reach);
        const auto closeness = [&](std::ptrdiff_t other) { return std::pow(0.4, std::abs(first + other - index)); };
        const Line line =
            click ? *click
                  : lineThrough(anchors.first(std::min(std::ssize(anchors), index + reach + 1)).subspan(first),
                                closeness);
        times.push_back(std::max(0.0, line.atZero + line.slope * static_cast<double>(index - first)));
    }
    return times;
}

} // namespace

BeatGrid trackBeats(const BeatActivation& activation, const Onsets& hits) {
    const std::vector<FrameCount> everywhere = likeliestBeats(activation.beat);
    const auto isLikely = [&](FrameCount frame) { return activation.beat[frame] >= likelyBeat; };
    if (std::cmp_less(std::ranges::count_if(everywhere, isLikely), fewestBeats)) {
        return {};
    }
    const std::span frames(std::ranges::find_if(everywhere, isLikely),
                           std::ranges::find_last_if(everywhere, isLikely).begin() + 1);
    BeatGrid grid;
    std::vector<Anchor> run;
    for (const auto [index, frame] : std::views::enumerate(frames)) {
        if (run.size() >= 2 && std::abs(frame - 2 * frames[index - 1] + frames[index - 2]) > bendFrames) {
            grid.seconds.append_range(settled(std::exchange(run, {})));
        }
        run.push_back(anchorOf(frame, activation.beat[frame], hits));
    }
    grid.seconds.append_range(settled(run));
    const auto startsBar = [&](FrameCount frame) {
        return activation.downbeat[frame] / (activation.beat[frame] + 0.05F);
    };
    const auto isHeard = [&](FrameCount frame) { return std::min(1.0F, 2 * activation.beat[frame]); };
    grid.metres = findMetres(grid.seconds, frames | std::views::transform([&](FrameCount frame) {
                                               return std::lerp(0.25F, startsBar(frame), isHeard(frame));
                                           }) | std::ranges::to<std::vector>(),
                             hits);
    return grid;
}

} // namespace flamlab
