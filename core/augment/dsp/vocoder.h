#pragma once

#include "core/augment/dsp/held_partials.h"
#include "core/augment/dsp/time_map.h"

#include <deque>

namespace flamlab::dsp {

/// Stretches time at the same pitch: a phase-locked vocoder whose frames are pinned to the attacks.
class Vocoder : public Stream {
public:
    /// The stretched signal meets the source at `origin`. `stretch` is output time over source time.
    Vocoder(Stream& source, SampleCount origin, double stretch);

    /// Applies to the frames not computed yet.
    void setStretch(double stretch);

    /// The source position that a position here stands for, up to one that has been read.
    [[nodiscard]] double sourcePositionAt(double position) const;
    /// As discardBefore(), and also for sourcePositionAt().
    void forgetBefore(SampleCount position);

private:
    struct PinnedAttack {
        Attack attack;
        /// The power that a bin must pass to count as the attack's.
        std::vector<float> threshold;
    };

    void extend() override;
    void pinNewAttacks(SampleCount centre);
    void propagatePhases(SampleCount centre);
    void synthesise(SampleCount centre);
    void passOnAttacks(double nextStraight);

    Stream& m_source;
    ShortTimeFft m_fft;
    double m_stretch;
    TimeMap m_map;
    HeldPartials m_held;

    /// The next frame: its centre here, and its place on the straight line through the source.
    SampleCount m_centre;
    double m_straight;
    /// m_straight of the latest frames, the next one included.
    std::deque<double> m_straights;

    SampleCount m_sourceCentre;
    Spectrum m_spectrum;
    Spectrum m_previous;
    Spectrum m_earlier;
    /// What each bin of the latest frame was multiplied by, in every channel.
    std::vector<Complex> m_rotations;
    std::vector<Complex> m_advances;
    std::deque<PinnedAttack> m_pinned;
    SampleCount m_pinnedUntil;
    /// Partials are measured between attacks too, since frames this short cannot tell a close chord's notes apart.
    SampleCount m_nextHold;
};

} // namespace flamlab::dsp
