#include "models/annotate/hit_list.h"

#include <algorithm>
#include <cmath>

namespace flamlab {

namespace {

bool comesBefore(const Hit& first, const Hit& second) {
    return std::pair(first.seconds, first.id) < std::pair(second.seconds, second.id);
}

} // namespace

OnsetIds idsOf(std::span<const Hit> hits) {
    OnsetIds ids(hits.size());
    std::ranges::transform(hits, ids.begin(), &Hit::id);
    return ids;
}

std::span<const Hit> hitsWithin(std::span<const Hit> hits, TimeSpan span) {
    const auto first = std::ranges::lower_bound(hits, span.startSeconds, {}, &Hit::seconds);
    return {first, std::ranges::lower_bound(first, hits.end(), span.endSeconds, {}, &Hit::seconds)};
}

const Hit* nearestHit(std::span<const Hit> hits, double seconds, const QString& drum, double withinSeconds) {
    const Hit* best = nullptr;
    const TimeSpan around{seconds - withinSeconds, std::nextafter(seconds + withinSeconds, allTime.endSeconds)};
    for (const Hit& hit : hitsWithin(hits, around)) {
        if ((drum.isEmpty() || hit.drum == drum) &&
            (!best || std::abs(hit.seconds - seconds) < std::abs(best->seconds - seconds))) {
            best = &hit;
        }
    }
    return best;
}

const Hit* HitList::find(OnsetId id) const {
    if (!contains(id)) {
        return nullptr;
    }
    return &*std::ranges::lower_bound(m_hits, std::pair(m_secondsById.value(id), id), {},
                                      [](const Hit& hit) { return std::pair(hit.seconds, hit.id); });
}

void HitList::replace(const OnsetIds& removed, std::vector<Hit> inserted) {
    double earliest = allTime.endSeconds;
    double latest = allTime.startSeconds;
    const auto involve = [&](double seconds) {
        earliest = std::min(earliest, seconds);
        latest = std::max(latest, seconds);
    };
    for (const OnsetId id : removed) {
        if (contains(id)) {
            involve(m_secondsById.take(id));
        }
    }
    if (!std::ranges::is_sorted(inserted, comesBefore)) {
        std::ranges::sort(inserted, comesBefore);
    }
    if (!inserted.empty()) {
        involve(inserted.front().seconds);
        involve(inserted.back().seconds);
    }
    if (earliest > latest) {
        return;
    }

    const auto first = std::ranges::lower_bound(m_hits, earliest, {}, &Hit::seconds);
    const auto last = std::ranges::upper_bound(m_hits, latest, {}, &Hit::seconds);
    const auto kept = std::remove_if(first, last, [this](const Hit& hit) { return !contains(hit.id); });
    const auto firstIndex = first - m_hits.begin();
    const auto keptIndex = kept - m_hits.begin();
    const auto room = last - kept;
    const auto needed = std::ssize(inserted);
    if (needed > room) {
        m_hits.insert(last, needed - room, Hit{});
    } else {
        m_hits.erase(kept + needed, last);
    }
    for (const Hit& hit : inserted) {
        m_secondsById[hit.id] = hit.seconds;
    }
    const auto middle = m_hits.begin() + keptIndex;
    std::inplace_merge(m_hits.begin() + firstIndex, middle, std::ranges::move(inserted, middle).out, comesBefore);
}

} // namespace flamlab
