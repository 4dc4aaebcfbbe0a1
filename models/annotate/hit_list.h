#pragma once

#include "core/labels/onset.h"

#include <QHash>
#include <limits>
#include <span>

namespace flamlab {

using OnsetIds = std::vector<OnsetId>;

inline constexpr TimeSpan allTime{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

/// An onset that a document lists, and which therefore has an id.
using Hit = Onset;

OnsetIds idsOf(std::span<const Hit> hits);
/// The part of hits in time order that lies in the span.
std::span<const Hit> hitsWithin(std::span<const Hit> hits, TimeSpan span);
/// The closest of hits in time order within the distance, or null. An empty `drum` means any.
const Hit* nearestHit(std::span<const Hit> hits, double seconds, const QString& drum, double withinSeconds);

/// Hits in order of time, then id, which can also be found by id.
class HitList {
public:
    /// New ids follow `lastId`.
    explicit HitList(OnsetId lastId = 0) : m_lastId(lastId) {}

    [[nodiscard]] std::span<const Hit> all() const { return m_hits; }
    [[nodiscard]] const Hit* find(OnsetId id) const;
    [[nodiscard]] bool contains(OnsetId id) const { return m_secondsById.contains(id); }
    [[nodiscard]] OnsetId newId() { return ++m_lastId; }

    /// Removes those of `removed` that are present, then inserts. Only the stretch of time involved is rebuilt.
    void replace(const OnsetIds& removed, std::vector<Hit> inserted);

private:
    std::vector<Hit> m_hits;
    QHash<OnsetId, double> m_secondsById;
    OnsetId m_lastId;
};

} // namespace flamlab
