#include "core/eval/bars.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flamlab {
namespace {

struct BarKind {
    int beats;
    /// For each beat, so that a rare metre needs more evidence.
    float cost;
};

constexpr std::array barKinds{BarKind{4, 0}, BarKind{3, 0.03F}, BarKind{2, 0.02F}, BarKind{5, 0.08F},
                              BarKind{7, 0.08F}};
constexpr float metreChangeCost = 6;

/// Whether the beats are played in three, which a shuffle is not: it leaves out the middle third.
bool isCompound(std::span<const double> beatSeconds, const Onsets& hits) {
    std::array<int, 12> byTwelfth{};
    for (const Onset& hit : hits) {
        if (const auto next = std::ranges::upper_bound(beatSeconds, hit.seconds);
            next != beatSeconds.begin() && next != beatSeconds.end()) {
            ++byTwelfth[std::lround(12 * (hit.seconds - next[-1]) / (*next - next[-1])) % 12];
        }
    }
    return std::min(byTwelfth[4], byTwelfth[8]) >
           std::max({byTwelfth[3], byTwelfth[6], byTwelfth[9], static_cast<int>(beatSeconds.size()) / 3});
}

} // namespace

std::vector<MetreChange> findMetres(std::span<const double> beatSeconds, std::span<const float> downbeatChances,
                                    const Onsets& hits) {
    struct Ending {
        float score = -INFINITY;
        /// The kind of the bar before.
        std::size_t before = 0;
    };
    const bool compound = isCompound(beatSeconds, hits);
    const int beats = static_cast<int>(beatSeconds.size());
    const auto gainOf = [&](int beat) {
        const float chance = std::clamp(beat < 0 ? 0.25F : downbeatChances[beat], 0.02F, 0.95F);
        return std::log(3 * chance / (1 - chance));
    };
    // By the beat that follows a bar, and by that bar's kind. The first and last bars may be incomplete.
    std::vector<std::array<Ending, barKinds.size()>> endings(beats + 7);
    std::pair<int, std::size_t> last{beats, 0};
    for (int end = 1; end < std::ssize(endings); ++end) {
        for (std::size_t kind = 0; kind < barKinds.size(); ++kind) {
            const auto [length, cost] = barKinds[kind];
            const int start = end - length;
            // Bars of two plain beats are written as 4/4, unless one stands alone.
            const float rarity = length == 2 && !compound ? 3.0F : 0.0F;
            if (start >= beats) {
                continue;
            }
            Ending& ending = endings[end][kind];
            for (std::size_t before = 0; before < barKinds.size(); ++before) {
                const float score =
                    start <= 0 ? 0 : endings[start][before].score - (before == kind ? 0 : metreChangeCost);
                ending = score > ending.score ? Ending{score, before} : ending;
            }
            ending.score += gainOf(start) - rarity - cost * static_cast<float>(length);
            if (end >= beats && ending.score > endings[last.first][last.second].score) {
                last = {end, kind};
            }
        }
    }
    const double beatLengthSeconds = (beatSeconds.back() - beatSeconds.front()) / (beats - 1);
    std::vector<MetreChange> changes;
    for (auto [end, kind] = last; end > 0;) {
        const int length = barKinds[kind].beats;
        const bool countsEighths = length > 4 && beatLengthSeconds < 0.36;
        const Metre metre = compound && length <= 4 ? Metre{3 * length, 8} : Metre{length, countsEighths ? 8 : 4};
        kind = endings[end][kind].before;
        end -= length;
        if (changes.empty() || (changes.back().metre != metre && end >= 0)) {
            changes.push_back({end < 0 ? end + length : end, metre});
        } else if (end >= 0) {
            changes.back().beat = end;
        }
    }
    std::ranges::reverse(changes);
    return changes;
}

} // namespace flamlab
