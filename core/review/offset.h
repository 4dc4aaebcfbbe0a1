#pragma once

#include "core/base/task.h"
#include "core/eval/activations.h"
#include "core/labels/onset.h"

#include <optional>

namespace flamlab {

inline constexpr double largestOffsetSeconds = 1;
/// Seconds gained per second: 0.3 %, three times the difference between 29.97 and 30 video frames.
inline constexpr double largestDrift = 0.003;

/// How far labels lie from the hits that they name.
struct OffsetEstimate {
    /// Positive where the labels are late. With drift, it holds at the label time `centreSeconds`.
    double offsetSeconds = 0;
    /// How much later the labels get with each second; exactly 0 unless drift fits clearly better than a shift alone.
    double drift = 0;
    double centreSeconds = 0;
    /// The labels' half-length around centreSeconds.
    double reachSeconds = 0;
    /// False, with no offset or drift, where the labels do not fit the sound, or there are too few to tell.
    bool found = false;
    /// The labels are another recording's, or are further off than largestOffsetSeconds.
    bool isMisfit = false;
    /// How late they are in the second case, if that is clear.
    std::optional<double> farOffsetSeconds;

    [[nodiscard]] double offsetAt(double labelSeconds) const {
        return offsetSeconds + drift * (labelSeconds - centreSeconds);
    }
    /// Whether some label is further off than annotators usually differ.
    [[nodiscard]] bool isWorthFixing() const;
    /// Translated.
    [[nodiscard]] QString description() const;
};

/// Finds the shift and drift under which the labels fit best. Where the music repeats so exactly that several shifts
/// fit equally well, it gives the smallest. `mcms` is the recording's MCMS; `activations` may be empty, which is less
/// sure.
OffsetEstimate estimateOffset(const Features& mcms, const Activations& activations, const Onsets& labels,
                              const Task& task = {});

/// The same onsets in the same order, moved onto their hits. One that would fall before the start is put at 0.
Onsets withoutOffset(Onsets labels, const OffsetEstimate& estimate);

} // namespace flamlab
