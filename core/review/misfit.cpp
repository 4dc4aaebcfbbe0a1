#include "core/review/misfit.h"

#include "core/base/error.h"
#include "core/eval/matching.h"
#include "core/eval/peaks.h"
#include "core/review/attacks.h"

#include <QLocale>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

namespace flamlab {
namespace {

/// A network is sure of a hit whose odds are this many times those of its threshold.
constexpr float sureOdds = 4;
/// Fewer labels or hits than this prove nothing.
constexpr std::size_t fewestWitnesses = 4;
/// The sound is examined for no longer than this from the start of the first span.
constexpr double longestExaminedSeconds = 600;

std::vector<double> secondsOf(const Onsets& onsets) {
    return onsets | std::views::transform(&Onset::seconds) | std::ranges::to<std::vector>();
}

double secondsIn(const std::vector<TimeSpan>& spans) {
    return std::ranges::fold_left(spans | std::views::transform(&TimeSpan::seconds), 0.0, std::plus());
}

double shareNear(const std::vector<double>& times, const std::vector<double>& others) {
    const auto near = std::ranges::count_if(times, [&](double seconds) { return hasTimeNear(others, seconds); });
    return static_cast<double>(near) / static_cast<double>(times.size());
}

/// The moments at which the network is sure of any drum. Drums that are struck together count once.
std::vector<double> sureStrokes(const Activations& activations) {
    std::vector<double> times;
    for (const DrumActivation& drum : activations) {
        const float sure = sureOdds * drum.threshold / (sureOdds * drum.threshold + 1 - drum.threshold);
        times.append_range(findPeaks(drum, sure) | std::views::transform(&Peak::seconds));
    }
    std::ranges::sort(times);
    std::vector<double> strokes;
    for (const double seconds : times) {
        if (strokes.empty() || seconds - strokes.back() > scoringToleranceSeconds) {
            strokes.push_back(seconds);
        }
    }
    return strokes;
}

/// From the first to the last of the sure strokes in the spans, if most of them lack a label. Stray false hits, as in
/// an intro without drums, come much more thinly than the recording's strokes do, and are let pass.
std::optional<TimeSpan> unlabelledDrumming(const std::vector<double>& strokes, const std::vector<double>& labelTimes,
                                           const std::vector<TimeSpan>& spans) {
    constexpr double leastShareOfUsualRate = 0.3;
    auto inside = strokes | std::views::filter([&](double seconds) { return spansContain(spans, seconds); });
    const auto omitted = inside |
                         std::views::filter([&](double seconds) { return !hasTimeNear(labelTimes, seconds); }) |
                         std::ranges::to<std::vector>();
    if (omitted.size() < fewestWitnesses || 2 * std::ssize(omitted) <= std::ranges::distance(inside)) {
        return std::nullopt;
    }
    const TimeSpan drumming{strokes.front(), strokes.back()};
    const double usualRate = static_cast<double>(strokes.size()) / drumming.seconds();
    const double checkedSeconds =
        secondsIn(subtractSpan(subtractSpan(spans, {0, omitted.front()}), {drumming.endSeconds, maximumLabelSeconds}));
    if (static_cast<double>(omitted.size()) < leastShareOfUsualRate * usualRate * checkedSeconds) {
        return std::nullopt;
    }
    return TimeSpan{omitted.front(), omitted.back()};
}

/// The mean, over the hits of `first`, of the F-measure between a hit's drum and the drum of `second` that is most like
/// it. Names do not matter.
double likeness(const Onsets& first, const Onsets& second) {
    const auto byDrum = [](const Onsets& onsets) {
        std::map<QString, std::vector<double>> times;
        for (const Onset& onset : onsets) {
            times[onset.drum].push_back(onset.seconds);
        }
        return times;
    };
    const auto others = byDrum(second);
    double sum = 0;
    for (const auto& [drum, times] : byDrum(first)) {
        double best = 0;
        for (const std::vector<double>& other : others | std::views::values) {
            best = std::max(best, 2.0 * matchTimes(times, other).pairs.size() / (times.size() + other.size()));
        }
        sum += best * times.size();
    }
    return sum / std::max<std::size_t>(first.size(), 1);
}

Features framesWithin(const FrameSource& source, TimeSpan span, const Task& task) {
    constexpr FrameCount width = valuesPerFrame(FeatureKind::Mcms);
    FrameCount toSkip = nearestFrame(span.startSeconds) * width;
    FrameCount wanted = nearestFrame(span.seconds()) * width;
    Features mcms;
    for (const std::span<const float> block : source(task)) {
        const FrameCount skipped = std::min(toSkip, std::ssize(block));
        const FrameCount taken = std::min(wanted, std::ssize(block) - skipped);
        mcms.values.append_range(block.subspan(skipped, taken));
        toSkip -= skipped;
        wanted -= taken;
        if (wanted == 0) {
            break;
        }
    }
    return mcms;
}

/// Tests the labels that are there against the sound, and against `heard`, the network's hits.
std::optional<Misfit> findStrayLabels(const FrameSource& mcms, Onsets heard, Onsets labels, std::vector<TimeSpan> spans,
                                      const Task& task) {
    // Levels count relative to their mean, which takes some sound around the spans.
    constexpr double contextSeconds = 10;
    const double endSeconds = std::min(spans.back().endSeconds, labels.front().seconds + longestExaminedSeconds);
    const double startSeconds = std::max(0.0, std::floor(labels.front().seconds - contextSeconds));
    spans = subtractSpan(subtractSpan(spans, {0, labels.front().seconds}), {endSeconds, maximumLabelSeconds});
    labels = onsetsWithin(labels, spans);
    heard = onsetsWithin(heard, spans);
    if (labels.size() < fewestWitnesses) {
        return std::nullopt;
    }
    const TimeSpan labelled{labels.front().seconds, labels.back().seconds};
    for (Onsets* onsets : {&labels, &heard}) {
        for (Onset& onset : *onsets) {
            onset.seconds -= startSeconds;
        }
    }
    for (TimeSpan& span : spans) {
        span = {span.startSeconds - startSeconds, span.endSeconds - startSeconds};
    }

    const Attacks attacks(framesWithin(mcms, {startSeconds, endSeconds + contextSeconds}, task.slice(0, 0.8)), labels,
                          task.slice(0.8, 1));
    const std::vector<double> heardTimes = secondsOf(heard);
    const auto isStruck = [&](const Onset& label) {
        return attacks.supports(label) || hasTimeNear(heardTimes, label.seconds);
    };
    const double struck = static_cast<double>(std::ranges::count_if(labels, isStruck)) / labels.size();
    if (struck < 0.65) {
        return Misfit{Misfit::Kind::OffAttacks, labelled};
    }
    if (heard.size() < fewestWitnesses) {
        return std::nullopt;
    }
    // A network may mishear a strange kit, so its disagreement counts only where the sound casts doubt too.
    const double alike = std::midpoint(likeness(labels, heard), likeness(heard, labels));
    const AttackFit fit = attacks.fitOf(labels, spans);
    // The attacks of other instruments need no label, and the network has passed them over.
    const double covered = std::max(fit.covered, shareNear(heardTimes, secondsOf(labels)));
    const bool isLoose = fit.scatterSeconds > 0.007 && fit.supported * covered < 0.88;
    if ((alike < 0.85 && isLoose) || (alike < 0.75 && (fit.isVeryLoose() || fit.supported < 0.7))) {
        return Misfit{Misfit::Kind::OtherMusic, labelled};
    }
    return std::nullopt;
}

} // namespace

QString Misfit::description() const {
    const auto sentence = [this] {
        switch (kind) {
        case Kind::OffAttacks:
            return Text::tr("The labels do not fit this recording: from %1 s to %2 s, many lie on no attack.");
        case Kind::LeavesOutHits:
            return Text::tr("The labels leave out most of the hits that the model is sure of, from %1 s to %2 s.");
        case Kind::StopsEarly:
            return Text::tr(
                "The labels stop early: they leave out the hits that the model is sure of from %1 s to %2 s.");
        case Kind::OtherMusic:
            return Text::tr("The labels do not fit this recording: from %1 s to %2 s, the drums play something else.");
        }
        std::unreachable();
    };
    return sentence().arg(QLocale().toString(span.startSeconds, 'f', 1), QLocale().toString(span.endSeconds, 'f', 1));
}

std::optional<Misfit> findMisfit(const FrameSource& mcms, const Activations& activations, const Onsets& labels,
                                 const std::vector<TimeSpan>& spans, const Task& task) {
    const std::vector<TimeSpan> checked = mergeSpans(spans);
    Onsets inside = onsetsWithin(labels, checked);
    sortByTime(inside);
    const std::optional<Misfit> stray =
        inside.empty() ? std::nullopt : findStrayLabels(mcms, pickOnsets(activations), inside, checked, task);
    if (stray && stray->kind == Misfit::Kind::OffAttacks) {
        return stray;
    }
    const std::vector<double> strokes = sureStrokes(activations);
    const std::vector<double> labelTimes = secondsOf(inside);
    if (!inside.empty()) {
        constexpr double shortestRemainderSeconds = 1;
        const TimeSpan labelled{0, inside.back().seconds + scoringToleranceSeconds};
        if (const auto span = unlabelledDrumming(strokes, labelTimes, subtractSpan(checked, labelled));
            span && span->endSeconds - labelled.endSeconds >= shortestRemainderSeconds) {
            return Misfit{Misfit::Kind::StopsEarly, *span};
        }
    }
    if (const auto span = unlabelledDrumming(strokes, labelTimes, checked)) {
        return Misfit{Misfit::Kind::LeavesOutHits, *span};
    }
    return stray;
}

} // namespace flamlab
