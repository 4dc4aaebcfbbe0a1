#pragma once

#include "core/eval/activations.h"
#include "core/labels/annotation.h"

#include <span>

namespace flamlab {

// From activations to the predictions that stand beside a person's labels. The window and the command line share this.
// Lists of onsets are in time order, unless a function says otherwise.

/// From a subclass, such as open hi-hat, to the class that it was split from. One stroke is never of both.
using Parents = QMap<QString, QString>;

/// Those of the user's classes whose name or labels all belong to one built-in class, and those that a network learnt.
Parents parentsOf(const ClassMap& classMap, const Activations& activations = {});
/// The class that a new one was split from, or an empty string. It is the one that its name belongs to, or else most of
/// its `labels`' original words, or else the one that a network `heard` at most of them; but not one that is labelled
/// along with it.
QString findParent(const QString& drum, const Onsets& labels, const Onsets& heard);

/// The peaks above the chosen thresholds, or else the network's own, in the user's classes.
Onsets predictHits(const Activations& activations, const ClassMap& classMap, const DrumThresholds& thresholds = {});

/// The hit that is the same stroke as `onset`, or null: the nearest of its class within the scoring tolerance, or else
/// of its parent or a subclass. Being only the nearest, it leaves the other stroke of a flam.
const Onset* sameStroke(std::span<const Onset> hits, const Onset& onset, const Parents& parents);

/// The indices of the predictions that are still open: outside the checked spans, and the same stroke as no label and
/// no rejection. `rejected` may be in any order. Predictions among the `labels` are passed over.
std::vector<std::size_t> openPredictions(std::span<const Onset> predictions, std::span<const Onset> labels,
                                         std::span<const Onset> rejected, const std::vector<TimeSpan>& checkedSpans,
                                         const Parents& parents);

/// The labels, and beside them the predictions that are open.
Onsets mergePredictions(const Onsets& labels, const std::vector<TimeSpan>& checkedSpans, const Activations& activations,
                        const ClassMap& classMap);

} // namespace flamlab
