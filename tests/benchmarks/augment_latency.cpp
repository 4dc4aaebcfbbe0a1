// Links: augment
// For each fader, with all four on: how many milliseconds of the engine's output follow a move before the change has
// reached half its size. Prints the worst of twenty moves.

#include "core/audio/drum_synth.h"
#include "core/audio/levels.h"
#include "core/augment/engine.h"

#include <cstdio>

using namespace flamlab;

namespace {

constexpr int rateHz = 44100;
constexpr int millisecond = rateHz / 1000;
constexpr int watchedMs = 120;

/// The output after `moveAt` samples, where the settings become `after`.
std::vector<float> outputAfterMove(const AudioBuffer& audio, const AugmentSettings& before,
                                   const AugmentSettings& after, int moveAt) {
    AugmentEngine engine(rateHz, 1, sourceOf(audio));
    engine.configure(before);
    std::vector<float> output(moveAt);
    engine.render(output);
    engine.configure(after);
    output.resize(watchedMs * millisecond);
    for (int done = 0; done < watchedMs; done += 3) {
        engine.render(std::span(output).subspan(done * millisecond, 3 * millisecond));
    }
    return output;
}

} // namespace

int main() {
    const std::vector<SynthHit> hits{{0, SynthVoice::Ride}, {0, SynthVoice::LowTom}, {0.3, SynthVoice::Snare, 0.5}};
    const AudioBuffer audio = synthesiseDrums(hits, 1);
    const AugmentSettings before{.attackGain = 2, .noiseGain = 2, .transposeCents = 200, .envelopeCents = 200};
    for (const AugmentParameter parameter : augmentParameters) {
        AugmentSettings after = before;
        after.setValue(parameter, 1.5 * before.value(parameter));
        int worstMs = 0;
        for (int move = 0; move < 20; ++move) {
            // Just after the snare, where every part of the sound is present.
            const int moveAt = 305 * millisecond + 31 * move;
            const std::vector<float> unmoved = outputAfterMove(audio, before, before, moveAt);
            std::vector<float> change = outputAfterMove(audio, before, after, moveAt);
            std::vector<float> fullChange = outputAfterMove(audio, after, after, moveAt);
            mixInto(change, unmoved, 0, -1);
            mixInto(fullChange, unmoved, 0, -1);
            const auto sizeAt = [](std::span<const float> sound, int ms) {
                return rmsOf(sound.subspan(ms * millisecond, millisecond));
            };
            int ms = 0;
            while (ms < watchedMs && sizeAt(change, ms) < 0.5 * sizeAt(fullChange, ms)) {
                ++ms;
            }
            worstMs = std::max(worstMs, ms + 1);
        }
        std::printf("%s\t%d\n", limitsOf(parameter).key, worstMs);
    }
}
