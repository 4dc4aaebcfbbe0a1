#pragma once

#include "core/corpus/corpus.h"

namespace flamlab {

/// Some time of one track.
struct Part {
    /// An index into Corpus::tracks.
    std::size_t track = 0;
    std::vector<TimeSpan> spans;
};

using Parts = std::vector<Part>;

double totalSeconds(const Parts& parts);
/// The first `seconds` of the parts, taken in order.
Parts firstSeconds(const Parts& parts, double seconds);

/// The tracks that a run may learn from or validate on, and those that it is tested on. Indices into Corpus::tracks.
struct TrackChoice {
    std::vector<std::size_t> candidates;
    std::vector<std::size_t> test;
};

TrackChoice allTracks(const Corpus& corpus);

struct SplitRules {
    /// Each of these is kept on the training side, and given to validation too where possible.
    QStringList drums;
    double validationShare = 0.15;
    double maximumValidationSeconds = 600;
    /// A wildcard pattern on Corpus::idOf that names the validation tracks; empty to draw them.
    QString validationPattern;
    /// With a pattern: trains on other renderings of the validation tracks' performances too.
    bool allowSharedPerformances = false;
    bool checkedSpansOnly = false;
    std::uint64_t seed = 0;
};

/// Training and validation are in a seeded random order.
struct Split {
    Parts training;
    Parts validation;
    Parts test;
    /// There was only one performance, so its end validates what its beginning trains.
    bool cutInTime = false;
};

/// No performance lands on two sides: candidates that share one with a test track are dropped. Throws Error where
/// nothing is left to train or to validate on.
Split makeSplit(const Corpus& corpus, const TrackChoice& choice, const SplitRules& rules);

} // namespace flamlab
