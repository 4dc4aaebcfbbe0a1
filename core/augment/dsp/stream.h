#pragma once

#include "core/augment/dsp/sliding_buffer.h"

namespace flamlab::dsp {

struct Attack {
    SampleCount position = 0;
    /// The rise in decibels, averaged over the bands.
    float strength = 0;
    /// The share of the power before it that sounds on as held partials. Only a vocoder knows it.
    float heldShare = 0;
};

/// A signal and its attacks, computed as far as its reader asks. Streams chain: each reads the one before it.
class Stream {
public:
    Stream(int rateHz, int channels, SampleCount start);
    virtual ~Stream() = default;
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;

    [[nodiscard]] int rateHz() const { return m_rateHz; }
    [[nodiscard]] int channels() const { return m_channels; }
    [[nodiscard]] SampleCount samplesIn(double seconds) const;
    /// The length of the transformations' analysis window: about 46 ms, and a multiple of 32.
    [[nodiscard]] int windowLength() const { return m_windowLength; }

    /// Valid until the next call on this stream.
    std::span<const float> read(int channel, SampleCount from, SampleCount count);
    /// The attacks in [from, to), in order. Valid until the next call on this stream.
    std::span<const Attack> attacks(SampleCount from, SampleCount to);

    /// Promises that nothing before this position will be asked for.
    void discardBefore(SampleCount position);

protected:
    /// Computes some more samples, and moves m_end past them.
    virtual void extend() = 0;
    /// Completes m_attacks up to this position.
    virtual void findAttacks(SampleCount to) { extendTo(to); }

    void extendTo(SampleCount end);

    SlidingBuffer m_samples;
    SampleCount m_end;
    std::vector<Attack> m_attacks;

private:
    int m_rateHz;
    int m_channels;
    int m_windowLength;
};

} // namespace flamlab::dsp
