#pragma once

#include "core/augment/settings.h"
#include "core/augment/sound_source.h"

#include <memory>

namespace flamlab {

/// Streams a source through the four transformations, in constant memory and without delay: the first sample rendered
/// is the one at the position sought. With neutral settings the output is the source, bit for bit.
///
/// The source is read in order, from half a second before the position sought to about as far ahead of the output. To
/// loop, give a source that repeats. The engine allocates, so it belongs in a feeder thread, not in an audio callback.
/// Use it from one thread at a time.
class AugmentEngine {
public:
    AugmentEngine(int rateHz, int channels, SoundSource source, Pace pace = Pace::Live);
    ~AugmentEngine();

    /// Takes effect, without a click, from the next sample rendered. Throws Error for a value out of range.
    void configure(const AugmentSettings& settings, const Monitoring& monitoring = {});

    /// Forgets all that was read, and continues from this source position.
    void seek(SampleCount position);

    /// Fills `interleaved` with whole sample frames. There is no end: past the source's comes silence.
    void render(std::span<float> interleaved);

    /// Where in the source the next sample to be rendered lies.
    [[nodiscard]] double sourcePosition() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace flamlab
