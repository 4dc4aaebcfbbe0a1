#pragma once

#include <QString>
#include <vector>

namespace flamlab {

enum class Provenance { Imported, Predicted, Checked };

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

    bool operator==(const Onset&) const = default;
};

/// In time order, unless a function says otherwise.
using Onsets = std::vector<Onset>;

/// The half-open range [startSeconds, endSeconds).
struct TimeSpan {
    double startSeconds = 0;
    double endSeconds = 0;

    [[nodiscard]] double seconds() const { return endSeconds - startSeconds; }
    [[nodiscard]] bool contains(double time) const { return time >= startSeconds && time < endSeconds; }
    bool operator==(const TimeSpan&) const = default;
};

} // namespace flamlab
