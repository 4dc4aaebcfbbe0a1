#pragma once

#include "core/eval/activations.h"
#include "core/labels/onset.h"
#include "core/review/band_levels.h"

#include <QStringList>

namespace flamlab {

/// What is known of one drum at a stroke. The beliefs run from 0, no hit, to 1, a hit.
struct DrumAtStroke {
    /// Indices of the onsets that label it here; more than one is a duplicate.
    std::vector<std::size_t> onsets;
    /// The network's belief, where 0.5 is its threshold; negative if it does not know the drum.
    float network = -1;
    /// Where a label for it belongs.
    double seconds = 0;
    /// What is believed from the other strokes that sound alike, from those in the same rhythm, and all in all.
    float sound = 0;
    float pattern = 0;
    float belief = 0;
};

/// A moment at which some drums may be struck together: an attack in the sound, a peak of the network, or a label.
struct Stroke {
    double seconds = 0;
    /// In the order of the drums under review.
    std::vector<DrumAtStroke> drums;
};

/// In time order. Every onset belongs to exactly one stroke; its drum must be in `drums`.
std::vector<Stroke> findStrokes(const BandLevels& levels, const Activations& activations, const Onsets& onsets,
                                const QStringList& drums);

/// Whether the labels are all but exactly the network's own decisions, and so no second opinion.
bool labelsEchoNetwork(const std::vector<Stroke>& strokes);

/// Fills in the beliefs. None uses the stroke's own labels, so a wrong label cannot vouch for itself.
void judgeStrokes(std::vector<Stroke>& strokes, const BandLevels& levels, const Task& task);

} // namespace flamlab
