#pragma once

#include "core/base/task.h"
#include "core/features/features.h"

#include <QString>
#include <array>

namespace flamlab {

FrameCount nearestFrame(double seconds);

/// A coarse copy of the MCMS, as magnitudes relative to each band's mean over the recording, so that neither the
/// recording's level nor its tone colour matters.
class BandLevels {
public:
    static constexpr int bands = 20;
    static constexpr int valuesPerBand = 3;

    /// A run of bands.
    struct Range {
        int first = 0;
        int end = bands;
    };
    /// Below 200 Hz, up to 4.4 kHz, and above.
    static constexpr Range low{0, 4};
    static constexpr Range middle{4, 14};
    static constexpr Range high{14, bands};
    /// Where a drum stands out.
    static Range rangeOf(const QString& drum);

    /// What a hit adds to each band at once and a little later, and how loud the band then is.
    using Print = std::array<float, std::size_t{bands} * valuesPerBand>;

    BandLevels(const Features& mcms, const Task& task);

    [[nodiscard]] FrameCount frames() const { return std::ssize(m_fast); }

    /// For each frame, how sharply the range rises into it, against its level nearby. It is a rise of magnitudes, not
    /// of their logarithms, so it peaks at the attack whether the hit comes out of silence or out of a mix.
    [[nodiscard]] std::vector<float> rise(Range range) const;
    /// The rises of all three ranges together. A peak of at least faintestRise is an attack.
    [[nodiscard]] std::vector<float> anyRise() const;
    static constexpr float faintestRise = 0.35F;
    /// How long before the peak of rise() an attack lies, as measured on synthesised hits.
    static constexpr double riseLeadSeconds = 0.0015;

    [[nodiscard]] Print print(FrameCount frame) const;

private:
    using Frame = std::array<float, bands>;

    /// From the 23 and 46 ms windows.
    std::vector<Frame> m_fast;
    std::vector<Frame> m_slow;
};

} // namespace flamlab
