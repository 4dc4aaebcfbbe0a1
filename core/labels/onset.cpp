#include "core/labels/onset.h"

#include <algorithm>
#include <iterator>

namespace flamlab {

void sortByTime(Onsets& onsets) {
    if (!std::ranges::is_sorted(onsets, {}, &Onset::seconds)) {
        std::ranges::stable_sort(onsets, {}, &Onset::seconds);
    }
}

std::vector<double> timesOf(const Onsets& onsets, const QString& drum) {
    std::vector<double> times;
    for (const Onset& onset : onsets) {
        if (onset.drum == drum) {
            times.push_back(onset.seconds);
        }
    }
    return times;
}

std::vector<TimeSpan> mergeSpans(std::vector<TimeSpan> spans) {
    std::erase_if(spans, [](const TimeSpan& span) { return !(span.seconds() > 0); });
    std::ranges::sort(spans, {}, &TimeSpan::startSeconds);
    std::vector<TimeSpan> merged;
    for (const TimeSpan& span : spans) {
        if (!merged.empty() && span.startSeconds <= merged.back().endSeconds) {
            merged.back().endSeconds = std::max(merged.back().endSeconds, span.endSeconds);
        } else {
            merged.push_back(span);
        }
    }
    return merged;
}

std::vector<TimeSpan> subtractSpan(const std::vector<TimeSpan>& spans, TimeSpan removed) {
    std::vector<TimeSpan> pieces;
    for (const TimeSpan& span : spans) {
        pieces.push_back({span.startSeconds, std::min(span.endSeconds, removed.startSeconds)});
        pieces.push_back({std::max(span.startSeconds, removed.endSeconds), span.endSeconds});
    }
    return mergeSpans(std::move(pieces));
}

bool spansContain(const std::vector<TimeSpan>& spans, double seconds) {
    const auto span = std::ranges::upper_bound(spans, seconds, {}, &TimeSpan::endSeconds);
    return span != spans.end() && span->contains(seconds);
}

Onsets onsetsWithin(const Onsets& onsets, const std::vector<TimeSpan>& spans) {
    Onsets within;
    std::ranges::copy_if(onsets, std::back_inserter(within),
                         [&](const Onset& onset) { return spansContain(spans, onset.seconds); });
    return within;
}

} // namespace flamlab
