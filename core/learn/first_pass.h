#pragma once

#include "core/eval/activations.h"
#include "core/methods/backend.h"

namespace flamlab {

/// The lowest peak that the pass over the whole song still judges.
inline constexpr float faintestPeak = 0.02F;

/// What a network says of a recording's frames, gathered chunk by chunk, before anything is weighed against the whole
/// song. All but `drums` stay empty unless the network hears the whole part.
struct FirstPass {
    struct Stroke {
        FrameCount frame = 0;
        StrokeSound sound;
    };

    explicit FirstPass(const NetworkInfo& info);

    Activations drums;
    DrumActivation sideStick;
    /// For each standard drum and frame, FrameDetails::level.
    std::array<std::vector<float>, standardDrumCount> levels;
    /// At every frame where some drum may peak, in order.
    std::vector<Stroke> strokes;
    /// Frames × FrameDetails::pulseCount, if `keepsPulse`.
    std::vector<float> pulse;
    bool keepsPulse = false;

    void append(const ChunkResult& chunk);
};

/// The final scores, with their thresholds, articulations and velocities.
Activations conclude(FirstPass pass, const NetworkInfo& info);
std::vector<Activations> conclude(std::vector<FirstPass> passes, const NetworkInfo& info);

double meanProbability(const DrumActivation& activation);
/// For a whole recording's activations. conclude() has done this already.
void setThresholds(Activations& activations, const NetworkInfo& info);

} // namespace flamlab
