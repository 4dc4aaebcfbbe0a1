#pragma once

#include "core/study/assessment.h"

namespace flamlab {

using JudgementPtr = std::shared_ptr<const Judgement>;
/// A network's judgement, then that of the one that it is compared with. Either may be null.
using JudgementPair = std::array<JudgementPtr, 2>;

enum class HitKind {
    Errors,
    Missed,
    Invented,
    Found,
    /// Those behind a recall, and those behind a precision.
    Labelled,
    Heard,
    All,
    /// Errors that the other network does not make.
    OwnErrors,
    /// Exactly one cell of the confusion table.
    Pair,
};

/// Names the hits behind a number.
struct HitQuery {
    HitKind kind = HitKind::Errors;
    /// Empty for any; in a Pair, for no label.
    QString drum;
    /// An index into a JudgementPair.
    int side = 0;
    /// In a Pair; empty for nothing.
    QString heardAs;
    std::optional<std::size_t> track;
    /// Keeps the found hits whose timing error lies in this span.
    std::optional<TimeSpan> timing;
    /// An index into the robustness points, whose judgements are meant.
    std::optional<std::size_t> point;
    /// The row of the study's table that is meant.
    QString condition;
    /// Keeps the recordings that one fold of that row tested.
    QString fold;

    bool operator==(const HitQuery&) const = default;
};

/// Indices into a judgement's tracks, and into that track's outcomes.
struct HitIndex {
    std::size_t track = 0;
    std::size_t outcome = 0;

    bool operator==(const HitIndex&) const = default;
};

std::vector<HitIndex> findHits(const JudgementPair& judgements, const HitQuery& query);

/// The drum of the label, or else of the hit that was heard.
const QString& drumOf(const HitOutcome& hit);

/// Those that every side knows, since only they can be pooled fairly.
QStringList commonDrums(const JudgementPair& judgements);
/// The track of `other` that holds the same sound as a track of `own`. Null if there is none.
const Judgement::Track* sameTrack(const Judgement& own, std::size_t track, const Judgement& other);
/// What another network made of the same label, or the same invention. Null where it has nothing there.
const HitOutcome* counterpart(const HitOutcome& hit, const Judgement::Track& other);

} // namespace flamlab
