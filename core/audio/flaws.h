#pragma once

#include "core/base/task.h"

#include <span>
#include <vector>

namespace flamlab {

/// A place where a file is not one plain run of sound. Times are on the recording's true clock.
struct SoundFlaw {
    enum class Kind {
        /// The timestamps skip ahead. Silence fills the gap.
        Gap,
        /// Sound cannot be decoded. Silence takes its place.
        Damage,
        /// The same in a format without timestamps, so that the length is reckoned from the bytes.
        EstimatedDamage,
        /// The timestamps skip too far to be believed. The two sides are joined.
        Splice,
        /// Sound that the file should hold after this place is missing, or cannot be read.
        CutShort,
        /// An uncompressed file ends before its header says. Recorders guess that size, so nothing need be lost.
        OverstatedSize,
        /// Sound goes on past the size in the header, and is read.
        UnderstatedSize,
        /// Further files are joined on, as in a chained Ogg file, and are read.
        Chain,
    };

    Kind kind = Kind::Gap;
    double startSeconds = 0;
    double seconds = 0;

    [[nodiscard]] bool isFilled() const {
        return kind == Kind::Gap || kind == Kind::Damage || kind == Kind::EstimatedDamage;
    }
};

using SoundFlaws = std::vector<SoundFlaw>;

/// Tells the task of the flaws, with their places and lengths, in one warning of a few lines at most.
void warnOfFlaws(const QString& path, std::span<const SoundFlaw> flaws, const Task& task);

/// Where a time lies on the true clock, if it was taken with the gaps closed, as version 0.1.0 closed them.
double reopenGaps(double closedSeconds, std::span<const SoundFlaw> flaws);

} // namespace flamlab
