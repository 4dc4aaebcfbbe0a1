#pragma once

#include <vector>

namespace flamlab {

/// A time signature. A beat is what a drummer counts: a quarter in 3/4, a dotted quarter in 6/8, an eighth in 7/8.
struct Metre {
    static constexpr int largestNumerator = 255;
    static constexpr int largestDenominator = 64;

    int numerator = 4;
    /// A power of two.
    int denominator = 4;

    [[nodiscard]] bool isValid() const;
    [[nodiscard]] int beatsPerBar() const;
    [[nodiscard]] double quartersPerBar() const { return 4.0 * numerator / denominator; }
    [[nodiscard]] double quartersPerBeat() const { return quartersPerBar() / beatsPerBar(); }

    bool operator==(const Metre&) const = default;
};

struct MetreChange {
    /// The index of a beat. It starts a bar, even if that cuts the one before it short.
    int beat = 0;
    Metre metre;

    bool operator==(const MetreChange&) const = default;
};

/// The beats and bars of a recording. It may have no beats.
struct BeatGrid {
    /// Strictly increasing.
    std::vector<double> seconds;
    /// Never empty, and at strictly increasing beats from 0 up. The first metre also holds before its beat.
    std::vector<MetreChange> metres{MetreChange{}};

    /// Bars of `beatsPerBar` quarters, one of which starts at the beat with the index `firstDownbeat`.
    static BeatGrid inOneMetre(std::vector<double> seconds, int beatsPerBar, int firstDownbeat);
    /// Bars of quarters from each of the rising indices in `downbeats` to the next; 4/4 with fewer than two.
    static BeatGrid withDownbeats(std::vector<double> seconds, const std::vector<int>& downbeats);

    // These take any index, and carry the bars on beyond the ends.
    [[nodiscard]] Metre metreAt(int beat) const;
    /// 1 for a downbeat.
    [[nodiscard]] int placeInBar(int beat) const;

    bool operator==(const BeatGrid&) const = default;
};

} // namespace flamlab
