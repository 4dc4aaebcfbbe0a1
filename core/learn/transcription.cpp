#include "core/learn/transcription.h"

#include "core/eval/beat_tracker.h"
#include "core/eval/matching.h"
#include "core/eval/peaks.h"
#include "core/labels/drums.h"

namespace flamlab {

DrumPart completePart(Onsets hits, const PartActivations& activations, const std::vector<TimeSpan>& checkedSpans) {
    for (Onset& hit : hits) {
        const DrumActivation* const heard = activationOf(activations.drums, kindOf(hit.drum).drum);
        if (hit.velocity == 0 && heard != nullptr) {
            hit.velocity = velocityNear(*heard, hit.seconds);
        }
    }
    // One stroke is not both a snare and a side stick.
    const Onsets sticks = pickOnsets({activations.sideStick});
    const std::vector<double> snares = timesOf(hits, kindOf({}, Articulation::Rimshot).drum);
    for (const std::size_t index : matchTimes(snares, timesOf(sticks, otherDrum)).falseHits) {
        if (!spansContain(checkedSpans, sticks[index].seconds)) {
            hits.push_back(sticks[index]);
        }
    }
    sortByTime(hits);
    BeatGrid beats = trackBeats(activations.beats, hits);
    return {std::move(hits), std::move(beats)};
}

} // namespace flamlab
