#pragma once

#include "core/augment/dsp/attack_detector.h"
#include "core/augment/sound_source.h"

namespace flamlab::dsp {

/// The head of every chain: reads a source in order, and detects its attacks only if they are asked for.
class SourceStream : public Stream {
public:
    /// Reading starts a little before `position`, to give what sounds there its context.
    SourceStream(int rateHz, int channels, SoundSource source, SampleCount position);

    /// Frees what no chain that starts at this position or later needs.
    void advanceTo(SampleCount position);

private:
    void extend() override;
    void findAttacks(SampleCount to) override;

    SoundSource m_source;
    std::vector<float> m_block;
    AttackDetector m_detector;
};

} // namespace flamlab::dsp
