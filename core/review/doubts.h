#pragma once

#include "core/base/task.h"
#include "core/eval/predictions.h"

#include <QSet>
#include <optional>

namespace flamlab {

enum class Fix { Add, Delete, Relabel, Move };

/// The strongest witness against the labels.
enum class DoubtSource {
    /// The network hears something else.
    Network,
    /// The sound is unlike its class in this song, or like a class that it is not labelled with.
    Sound,
    /// Other repetitions of this bar are labelled otherwise.
    Pattern,
    /// One hit has two labels of the same drum.
    Duplicate,
};

/// A place where the labels may be wrong, and what to do about it.
struct Doubt {
    Fix fix = Fix::Add;
    /// The doubted onset as it stands; for Fix::Add, the one to add.
    double seconds = 0;
    QString drum;
    /// Into the onsets that were reviewed; empty for Fix::Add.
    std::optional<std::size_t> onsetIndex;
    /// The onset after the fix. They differ from the above only for Fix::Move and Fix::Relabel.
    double proposedSeconds = 0;
    QString proposedDrum;
    DoubtSource source = DoubtSource::Network;
    /// From 0 to 1. Above 0.5 the evidence is against the labels.
    double strength = 0;

    /// Translated plain text, such as "Add Snare", and a sentence that says why.
    [[nodiscard]] QString proposal() const;
    [[nodiscard]] QString reason() const;
};

/// What a person has decided, which no doubt may reopen or reverse.
class Decisions {
public:
    Decisions() = default;
    /// `decided` names places by time and drum, and hits by id, wherever they have moved since. It may be in any order.
    Decisions(std::vector<TimeSpan> checkedSpans, Onsets decided);

    /// `id` is the doubted hit's.
    [[nodiscard]] bool settle(const Doubt& doubt, OnsetId id) const;

private:
    std::vector<TimeSpan> m_checkedSpans;
    Onsets m_places;
    QSet<OnsetId> m_ids;
};

struct ReviewOptions {
    Decisions decisions;
    /// A hit of a subclass is not doubted for sounding like its parent.
    Parents parents;
};

/// The review queue, worst first. `onsets` may be imported labels or a network's transcription; `activations` may be
/// empty or lack some drums. Fix an offset first.
std::vector<Doubt> findDoubts(const Features& mcms, const Activations& activations, const Onsets& onsets,
                              const ReviewOptions& options = {}, const Task& task = {});

} // namespace flamlab
