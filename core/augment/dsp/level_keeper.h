#pragma once

#include "core/augment/dsp/vocoder.h"

namespace flamlab::dsp {

/// Gives a vocoder's output the source's loudness from moment to moment. A vocoder loses energy where its frames
/// disagree, and a pinned attack is not stretched with the rest; both would change the balance of a hit against what
/// surrounds it. The gain is slow and small, and exactly one for a steady sound.
class LevelKeeper : public Stream {
public:
    LevelKeeper(Stream& source, Vocoder& vocoder, SampleCount origin);

private:
    void extend() override;
    void findAttacks(SampleCount to) override;
    /// Takes in the next block, and returns the gain for the one that lies delayBlocks() earlier.
    float nextGain();
    [[nodiscard]] SampleCount delayBlocks() const;

    Stream& m_source;
    Vocoder& m_vocoder;
    SampleCount m_blockLength;
    std::vector<float> m_powerWindow;
    std::vector<float> m_gainWindow;
    /// For the latest blocks, as many as their window has.
    std::vector<float> m_wantedPowers;
    std::vector<float> m_actualPowers;
    std::vector<float> m_gainsDb;
    float m_gain = 1;
    SampleCount m_attacksEnd;
};

} // namespace flamlab::dsp
