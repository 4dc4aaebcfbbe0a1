#include "core/augment/dsp/time_map.h"

#include <algorithm>
#include <cmath>

namespace flamlab::dsp {
namespace {

/// The part of the gap between two attacks that their pins may take.
constexpr double pinnedShare = 0.7;
/// A hit has its weight a little after its first sample.
constexpr double anchorSeconds = 0.002;

// Before and after an attack, and back to the straight line, in window lengths.
constexpr double leadWindows = 0.375;
constexpr double tailWindows = 0.25;
constexpr double rejoinWindows = 0.5;

} // namespace

TimeMap::TimeMap(const Stream& source, double stretch)
    : m_stretch(stretch), m_anchorDelay(anchorSeconds * source.rateHz() / std::max(1.0, stretch)),
      m_rejoin(rejoinWindows * source.windowLength()) {
    // Short pins bend time least. But the slower the sound, the more frames would repeat an attack that lies at the
    // edge of their window, so the pins grow to cover it all.
    const double slowness = std::clamp(std::abs(std::log2(stretch)) - 0.25, 0.0, 1.0);
    m_lead = source.windowLength() * std::lerp(leadWindows, 0.5, slowness) + m_anchorDelay;
    m_tail = source.windowLength() * std::lerp(tailWindows, 0.5, slowness);
}

SampleCount TimeMap::reach() const {
    return std::llround(2 * (m_lead + m_tail) * std::max(1.0, 1 / m_stretch) + 2 * m_rejoin);
}

double TimeMap::anchorOf(const Attack& attack) const {
    return static_cast<double>(attack.position) + m_anchorDelay;
}

double TimeMap::bend(double straight, std::span<const Attack> attacks) const {
    const auto next = std::ranges::find_if(attacks, [&](const Attack& attack) { return anchorOf(attack) > straight; });
    const SampleCount here = std::llround(straight);
    const Attack before = next == attacks.begin() ? Attack{here - 2 * reach(), 1} : *(next - 1);
    const Attack after = next == attacks.end() ? Attack{here + 2 * reach(), 1} : *next;

    // Crowded pins share the room by strength.
    const double room = pinnedShare * static_cast<double>(after.position - before.position) * std::min(1.0, m_stretch);
    const double fairTail = std::min(m_tail, room * before.strength / (before.strength + after.strength));
    const double lead = std::min(m_lead, room - fairTail);
    const double tail = std::min(m_tail, room - lead);

    const double release = anchorOf(before) + tail / m_stretch;
    const double capture = anchorOf(after) - lead / m_stretch;
    if (straight <= release || straight >= capture) {
        const double anchor = anchorOf(straight <= release ? before : after);
        return anchor + m_stretch * (straight - anchor);
    }
    const double ahead = tail * (1 - 1 / m_stretch);
    const double behind = -lead * (1 - 1 / m_stretch);
    const auto fading = [&](double offset, double distance) {
        return offset * std::max(0.0, 1 - distance / std::min(capture - release, m_rejoin + std::abs(offset)));
    };
    return straight + fading(ahead, straight - release) + fading(behind, capture - straight);
}

} // namespace flamlab::dsp
