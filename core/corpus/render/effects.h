#pragma once

#include "core/base/random.h"

#include <span>
#include <vector>

// The studio that rendered audio passes through. Each effect draws its own settings and works in place.

namespace flamlab::render {

inline constexpr int rateHz = 44100;

/// Mono, at rateHz.
using Sound = std::vector<float>;

inline std::int64_t samplesIn(double seconds) {
    return std::llround(seconds * rateHz);
}

/// At most `length` samples of `sound` played `speed` times as fast. A sampler's cubic interpolation is some fifty
/// times quicker than a sinc filter, and its faint aliases are one more variation.
Sound varispeed(std::span<const float> sound, double speed, std::int64_t length);

/// Cut to the sound's length.
Sound convolve(std::span<const float> sound, const Sound& response);

void fadeOut(std::span<float> sound, double seconds);
/// From `afterSeconds` on, adds an exponential decay, and cuts the sound where nothing is left.
void dampen(Sound& sound, double afterSeconds, double decaySeconds);
/// Lifts the tail against the attack.
void prolong(std::span<float> sound, double riseSeconds, double gainDb);
void setRms(std::span<float> sound, double rms);

/// `bells` peaks or dips between the two frequencies, with gains of deviation `spreadDb`.
void equalise(std::span<float> sound, int bells, double lowHz, double highHz, double spreadDb, Random& random);
/// Cuts everything above a frequency, as a codec or a low sample rate does.
void limitBand(std::span<float> sound, double highestHz);
/// Turns the highs above a corner up or down, by 6 dB an octave and at most by `gainDb`.
void shelveHighs(std::span<float> sound, double cornerHz, double gainDb);
/// Adds the same sound as other microphones and nearby surfaces deliver it, some milliseconds later.
void addSpill(Sound& sound, Random& random);
/// Soft clipping, where the peak is driven `drive` times past the knee.
void saturate(std::span<float> sound, double drive);
void compress(std::span<float> sound, Random& random);
/// An overdriven amplifier and its speaker.
void guitarAmplifier(std::span<float> sound, Random& random);
/// A room, with its level relative to the dry sound.
void reverberate(std::span<float> sound, double wetDb, Random& random);
/// The clicks and pops of a worn record, over its surface noise.
void addCrackle(std::span<float> sound, double rms, Random& random);
/// Hiss or rumble.
void addNoise(std::span<float> sound, double rms, Random& random);

} // namespace flamlab::render
