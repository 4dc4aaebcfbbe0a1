#pragma once

#include <QString>
#include <array>

namespace flamlab {

enum class AugmentParameter { Attack, Noise, Transpose, Envelope };

inline constexpr std::array augmentParameters{AugmentParameter::Attack, AugmentParameter::Noise,
                                              AugmentParameter::Transpose, AugmentParameter::Envelope};

struct ParameterLimits {
    /// As the command line and recipes spell it.
    const char* key;
    double minimum;
    double neutral;
    double maximum;
    /// A factor, as opposed to an interval in cents.
    bool isGain;
};

constexpr ParameterLimits limitsOf(AugmentParameter parameter) {
    constexpr std::array<ParameterLimits, 4> limits{{{"attack", 0, 1, 10, true},
                                                     {"noise", 0, 1, 10, true},
                                                     {"transpose", -2400, 0, 2400, false},
                                                     {"envelope", -2400, 0, 2400, false}}};
    return limits[static_cast<std::size_t>(parameter)];
}

/// For the screen: translated, and in the locale's numbers, as "×1.5" or "+300 ct".
QString titleOf(AugmentParameter parameter);
QString formatValue(AugmentParameter parameter, double value);

/// Throws Error, naming the parameter and its range, for a value outside it.
void requireInRange(AugmentParameter parameter, double value);

/// The four transformations of Jacques & Roebel. They combine freely; the defaults change nothing.
struct AugmentSettings {
    /// r_a: scales the transient bins, fading to one over 100 ms.
    double attackGain = 1;
    /// r_n: scales the spectral peaks that are not sinusoids.
    double noiseGain = 1;
    /// t: by resampling.
    double transposeCents = 0;
    /// Whether a vocoder restores the length that resampling changed.
    bool timeCompensation = true;
    /// t_e: moves the spectral envelope from where the transposition left it.
    double envelopeCents = 0;

    [[nodiscard]] double value(AugmentParameter parameter) const;
    void setValue(AugmentParameter parameter, double value);

    [[nodiscard]] bool isNeutral() const;
    /// Output time over source time.
    [[nodiscard]] double durationRatio() const;
    /// Throws Error for the first value out of range.
    void validate() const;
    /// Unique to these settings and safe in a file name, such as "attack2_transpose-300nc"; "original" if neutral.
    [[nodiscard]] QString name() const;

    /// The same for the screen.
    [[nodiscard]] QString description() const;

    bool operator==(const AugmentSettings&) const = default;
};

/// The part of the sound to hear. Attacks, sinusoids and noise add up to everything; the difference is what the
/// attack, noise and envelope settings add to the transposed sound.
enum class Solo { Everything, Attacks, Sinusoids, Noise, Difference };

inline constexpr double minimumStretch = 0.25;
inline constexpr double maximumStretch = 10;

/// Batch gives the same sound much faster, but reads and computes up to a second ahead, so changes come late.
enum class Pace { Live, Batch };

/// How a transformed sound is listened to.
struct Monitoring {
    /// Duration factor at the same pitch, from minimumStretch to maximumStretch.
    double stretch = 1;
    /// Speed factor like a tape's, changing the pitch too. Its inverse has the range of `stretch`.
    double tapeSpeed = 1;
    Solo solo = Solo::Everything;
    double gain = 1;

    bool operator==(const Monitoring&) const = default;
};

} // namespace flamlab
