#pragma once

#include "core/audio/audio_buffer.h"

#include <span>

namespace flamlab {

enum class SynthVoice { Kick, Snare, ClosedHat, OpenHat, LowTom, HighTom, Crash, Ride, Cowbell };

struct SynthHit {
    double seconds = 0;
    SynthVoice voice = SynthVoice::Kick;
    float gain = 1;
};

/// One mono hit whose attack is its first sample, peaking below 1. Kit 0 is the demo song's; others are variations.
std::vector<float> synthesiseVoice(SynthVoice voice, int rateHz, std::uint64_t kit = 0);

/// The hits, mixed in mono at their nearest samples and cut at `seconds`.
AudioBuffer synthesiseDrums(std::span<const SynthHit> hits, double seconds, int rateHz = 44100, std::uint64_t kit = 0);

/// A short click that starts at its first sample. Each index has its own pitch, to tell lanes apart by ear.
std::vector<float> synthesiseClick(int index, int rateHz);

/// A groove with fills, in time order, that uses every voice but the cowbell. Seed 0 is the demo song.
std::vector<SynthHit> composeGroove(double seconds, std::uint64_t seed = 0);

/// The voice's usual name, such as "open hi-hat", which the default class map knows.
const char* voiceName(SynthVoice voice);

} // namespace flamlab
