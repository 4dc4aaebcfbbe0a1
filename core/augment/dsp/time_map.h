#pragma once

#include "core/augment/dsp/stream.h"

namespace flamlab::dsp {

/// Bends the straight line from stretched time to source time so that, around each attack, it has slope one and meets
/// the line at the attack itself. Every frame that holds the attack then puts it at the same, right place.
class TimeMap {
public:
    /// `stretch` is output time over source time.
    TimeMap(const Stream& source, double stretch);

    /// How far from a position the attacks lie that can bend the line there.
    [[nodiscard]] SampleCount reach() const;
    /// The point of an attack that lies on the straight line.
    [[nodiscard]] double anchorOf(const Attack& attack) const;
    /// How long after its anchor an attack stays pinned.
    [[nodiscard]] double tail() const { return m_tail; }

    /// Where to read, for a position on the straight line and the attacks within reach of it.
    [[nodiscard]] double bend(double straight, std::span<const Attack> attacks) const;

private:
    double m_stretch;
    double m_anchorDelay;
    double m_lead;
    double m_tail;
    double m_rejoin;
};

} // namespace flamlab::dsp
