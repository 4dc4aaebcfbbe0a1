#include "core/labels/beats.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace flamlab {
namespace {

const MetreChange& changeInForce(const std::vector<MetreChange>& metres, int beat) {
    return std::ranges::upper_bound(metres.begin() + 1, metres.end(), beat, {}, &MetreChange::beat)[-1];
}

Metre barOfQuarters(int quarters) {
    return {std::clamp(quarters, 1, Metre::largestNumerator), 4};
}

} // namespace

bool Metre::isValid() const {
    return numerator >= 1 && numerator <= largestNumerator && denominator >= 1 && denominator <= largestDenominator &&
           std::has_single_bit(static_cast<unsigned>(denominator));
}

int Metre::beatsPerBar() const {
    const bool isCompound = denominator >= 8 && numerator > 3 && numerator % 3 == 0;
    return isCompound ? numerator / 3 : numerator;
}

BeatGrid BeatGrid::inOneMetre(std::vector<double> seconds, int beatsPerBar, int firstDownbeat) {
    const Metre metre = barOfQuarters(beatsPerBar);
    return {std::move(seconds), {{std::max(firstDownbeat, 0) % metre.numerator, metre}}};
}

BeatGrid BeatGrid::withDownbeats(std::vector<double> seconds, const std::vector<int>& downbeats) {
    if (downbeats.size() < 2) {
        return inOneMetre(std::move(seconds), Metre().numerator, downbeats.empty() ? 0 : downbeats.front());
    }
    BeatGrid grid{std::move(seconds), {}};
    for (const auto [start, end] : std::views::pairwise(downbeats)) {
        if (grid.metres.empty() || grid.metres.back().metre.numerator != end - start) {
            grid.metres.push_back({start, barOfQuarters(end - start)});
        }
    }
    // The last bar may be cut short, so it changes the metre only if it is longer.
    const int lastBeats = static_cast<int>(grid.seconds.size()) - downbeats.back();
    if (lastBeats > grid.metres.back().metre.numerator) {
        grid.metres.push_back({downbeats.back(), barOfQuarters(lastBeats)});
    }
    return grid;
}

Metre BeatGrid::metreAt(int beat) const {
    return changeInForce(metres, beat).metre;
}

int BeatGrid::placeInBar(int beat) const {
    const MetreChange& change = changeInForce(metres, beat);
    const int length = change.metre.beatsPerBar();
    return ((beat - change.beat) % length + length) % length + 1;
}

} // namespace flamlab
