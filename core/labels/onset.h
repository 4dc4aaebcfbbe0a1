#pragma once

#include "core/labels/articulation.h"

#include <QString>
#include <vector>

namespace flamlab {

/// Predicted means that nobody has accepted the hit yet; one that a person accepted, added or edited is Checked.
enum class Provenance { Imported, Predicted, Checked };

/// Names a hit within its document, which gives the ids out; 0 where there is none.
using OnsetId = std::uint32_t;

/// One drum hit.
struct Onset {
    double seconds = 0;
    /// The class: KD, SD, HH, TT, CY, OT, or one that the user made.
    QString drum;
    /// The label as its file spelled it; empty for a hit that came from no file.
    QString label;
    /// MIDI velocity from 1 to 127; 0 where unknown.
    int velocity = 0;
    Provenance provenance = Provenance::Imported;
    Articulation articulation = Articulation::None;
    OnsetId id = 0;

    [[nodiscard]] bool isPrediction() const { return provenance == Provenance::Predicted; }
    bool operator==(const Onset&) const = default;
};

/// In time order, unless a function says otherwise.
using Onsets = std::vector<Onset>;

/// No label file may hold a later time.
inline constexpr int maximumLabelHours = 100;
inline constexpr double maximumLabelSeconds = maximumLabelHours * 3600.0;

/// The half-open range [startSeconds, endSeconds).
struct TimeSpan {
    double startSeconds = 0;
    double endSeconds = 0;

    [[nodiscard]] double seconds() const { return endSeconds - startSeconds; }
    [[nodiscard]] bool contains(double time) const { return time >= startSeconds && time < endSeconds; }
    bool operator==(const TimeSpan&) const = default;
};

/// Puts onsets in time order; simultaneous ones keep their order.
void sortByTime(Onsets& onsets);

/// The times of one drum's hits.
std::vector<double> timesOf(const Onsets& onsets, const QString& drum);

/// The same time as sorted, disjoint, non-empty spans.
std::vector<TimeSpan> mergeSpans(std::vector<TimeSpan> spans);

/// Sorted, disjoint spans without the time that `removed` covers.
std::vector<TimeSpan> subtractSpan(const std::vector<TimeSpan>& spans, TimeSpan removed);

/// Whether one of the sorted, disjoint spans holds the time.
bool spansContain(const std::vector<TimeSpan>& spans, double seconds);
Onsets onsetsWithin(const Onsets& onsets, const std::vector<TimeSpan>& spans);

} // namespace flamlab
