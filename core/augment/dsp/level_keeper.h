#pragma once

#include "core/augment/dsp/vocoder.h"

#include <array>

namespace flamlab::dsp {

/// Gives a vocoder's output the source's loudness from moment to moment. A vocoder loses energy where its frames
/// disagree, and a pinned attack is not stretched with the rest; both would change the balance of a hit against what
/// surrounds it. The gain follows quickly around attacks. Elsewhere, and over held partials, where quick changes would
/// be heard, it is slow and small; for a steady sound it is exactly one.
class LevelKeeper : public Stream {
public:
    LevelKeeper(Stream& source, Vocoder& vocoder, SampleCount origin);

private:
    /// Blocks are a 32nd of the analysis window, about 1.5 ms.
    static constexpr int historyBlocks = 32;
    using History = std::array<float, historyBlocks>;

    void extend() override;
    void findAttacks(SampleCount to) override;
    void measureNextBlock();
    [[nodiscard]] double lostDb(std::span<const float> window, double limitDb) const;
    [[nodiscard]] double quickness();

    Stream& m_source;
    Vocoder& m_vocoder;
    SampleCount m_blockLength;
    std::vector<float> m_slowWindow;
    std::vector<float> m_quickWindow;
    /// The powers of the blocks around m_end.
    History m_wanted{};
    History m_actual{};
    /// Before smoothing, the latest last.
    std::array<double, 3> m_gainsDb{};
    float m_gain = 1;
    SampleCount m_attacksEnd;
};

} // namespace flamlab::dsp
