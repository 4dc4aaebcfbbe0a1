#pragma once

#include "core/labels/onset.h"

#include <cstdint>
#include <limits>
#include <span>

namespace flamlab {

/// Names an onset through every edit, undo and redo. Zero names none.
using OnsetId = std::uint32_t;
using OnsetIds = std::vector<OnsetId>;

inline constexpr TimeSpan allTime{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

/// An onset of a document.
struct Hit : Onset {
    OnsetId id = 0;

    [[nodiscard]] bool isPrediction() const { return provenance == Provenance::Predicted; }
    bool operator==(const Hit&) const = default;
};

OnsetIds idsOf(std::span<const Hit> hits);
/// The part of hits in time order that lies in the span.
std::span<const Hit> hitsWithin(std::span<const Hit> hits, TimeSpan span);
/// The closest of hits in time order within the distance, or null. An empty `drum` means any.
const Hit* nearestHit(std::span<const Hit> hits, double seconds, const QString& drum, double withinSeconds);

/// Hits in order of time, then id, which can also be found by id.
class HitList {
public:
    [[nodiscard]] std::span<const Hit> all() const { return m_hits; }
    [[nodiscard]] const Hit* find(OnsetId id) const;
    [[nodiscard]] bool contains(OnsetId id) const;
    [[nodiscard]] OnsetId newId();

    /// Removes those of `removed` that are present, then inserts. Only the stretch of time involved is rebuilt.
    void replace(const OnsetIds& removed, std::vector<Hit> inserted);

private:
    std::vector<Hit> m_hits;
    /// NaN for an id that is absent.
    std::vector<double> m_secondsById{std::numeric_limits<double>::quiet_NaN()};
};

} // namespace flamlab
