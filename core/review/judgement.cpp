#include "core/base/parallel.h"
#include "core/review/similarity.h"
#include "core/review/strokes.h"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace flamlab {
namespace {

/// What makes two strokes alike: the whole sound, each third of its spectrum, the rhythm around them and what the
/// network hears in them. See Similarity::add.
constexpr float soundWeight = 0.5F;
constexpr float soundWidth = 1;
constexpr float rangeWeight = 0.2F;
constexpr float rangeWidth = 1;
constexpr float rhythmWeight = 0.3F;
constexpr float rhythmWidth = 0.5F;
constexpr float networkWeight = 0.3F;
constexpr float networkWidth = 1;
/// How far the network is believed before the other strokes correct it, and how unreliable one label is.
constexpr float networkTrust = 0.5F;
constexpr float labelNoise = 0.35F;
/// For the network's own transcription: the share of a stroke's own belief against the other strokes', and how
/// unreliable one belief is.
constexpr float ownShare = 0.15F;
constexpr float echoNoise = 1;
/// A rhythm leaves out the labels this close to its stroke, which may be the stroke's own, misplaced.
constexpr double rhythmHoleSeconds = 0.08;
/// How much less the furthest labels of a rhythm count than the nearest.
constexpr double rhythmFade = 0.6;

/// Strokes are judged among this many neighbours in time, a minute or two, which keeps a long recording linear.
constexpr std::size_t blockStrokes = 600;

using Strokes = std::span<Stroke>;
using Descriptions = Similarity::Descriptions;
using ValueLists = std::vector<std::vector<float>>;

float labelled(const DrumAtStroke& drum) {
    return drum.onsets.empty() ? 0 : 1;
}

Descriptions soundsOf(Strokes strokes, const BandLevels& levels, BandLevels::Range range) {
    Descriptions sounds;
    for (const Stroke& stroke : strokes) {
        const BandLevels::Print print = levels.print(nearestFrame(stroke.seconds));
        sounds.emplace_back(print.begin() + range.first * BandLevels::valuesPerBand,
                            print.begin() + range.end * BandLevels::valuesPerBand);
    }
    return sounds;
}

/// For each stroke, the labels around it on a blurred grid of relative times, without its own.
Descriptions rhythmsOf(Strokes strokes) {
    constexpr double binSeconds = 0.05;
    constexpr int reachBins = 24;
    constexpr int bins = 2 * reachBins + 2;
    constexpr std::size_t mostLanes = 6;
    const std::size_t lanes = std::min(strokes.front().drums.size(), mostLanes);
    Descriptions rhythms(strokes.size(), std::vector<float>(lanes * bins));
    for (std::size_t index = 0; index < strokes.size(); ++index) {
        const double origin = strokes[index].seconds - reachBins * binSeconds;
        for (auto other = std::ranges::lower_bound(strokes, origin, {}, &Stroke::seconds); other != strokes.end();
             ++other) {
            const double position = (other->seconds - origin) / binSeconds;
            if (position >= 2 * reachBins) {
                break;
            }
            if (std::abs(other->seconds - strokes[index].seconds) < rhythmHoleSeconds) {
                continue;
            }
            const auto bin = static_cast<std::size_t>(position);
            const double nearness = 1 - rhythmFade * std::abs(position / reachBins - 1);
            for (std::size_t drum = 0; drum < other->drums.size(); ++drum) {
                float* lane = &rhythms[index][drum % lanes * bins];
                const double amount = nearness * labelled(other->drums[drum]);
                lane[bin] += static_cast<float>(amount * (1 - (position - std::floor(position))));
                lane[bin + 1] += static_cast<float>(amount * (position - std::floor(position)));
            }
        }
    }
    return rhythms;
}

/// One list for each drum.
template <typename Value>
ValueLists collect(Strokes strokes, Value value) {
    ValueLists lists(strokes.front().drums.size());
    for (const Stroke& stroke : strokes) {
        for (std::size_t drum = 0; drum < lists.size(); ++drum) {
            lists[drum].push_back(value(stroke.drums[drum]));
        }
    }
    return lists;
}

float heard(const DrumAtStroke& drum) {
    return drum.network < 0 ? labelled(drum) : drum.network;
}

Descriptions opinionsOf(Strokes strokes) {
    Descriptions opinions;
    for (const Stroke& stroke : strokes) {
        std::ranges::transform(stroke.drums, std::back_inserter(opinions.emplace_back()),
                               [](const DrumAtStroke& drum) { return std::sqrt(std::max(drum.network, 0.0F)); });
    }
    return opinions;
}

void judgeBlock(Strokes strokes, const BandLevels& levels, bool isEcho) {
    Similarity bySound(strokes.size());
    bySound.add(soundsOf(strokes, levels, {}), soundWeight, soundWidth);
    for (const BandLevels::Range range : {BandLevels::low, BandLevels::middle, BandLevels::high}) {
        bySound.add(soundsOf(strokes, levels, range), rangeWeight, rangeWidth);
    }
    const Descriptions rhythms = rhythmsOf(strokes);
    Similarity byRhythm(strokes.size());
    byRhythm.add(rhythms, 1, rhythmWidth);
    Similarity byAll = bySound;
    byAll.add(rhythms, rhythmWeight, rhythmWidth);
    if (!isEcho) {
        byAll.add(opinionsOf(strokes), networkWeight, networkWidth);
    }

    // Independent labels teach where the network goes wrong in this song. Its own decisions teach nothing, so there
    // its beliefs are only smoothed over like strokes.
    const auto prior = [&](const DrumAtStroke& drum) {
        return isEcho ? 0 : networkTrust * std::max(drum.network, 0.0F);
    };
    const auto target = [&](const DrumAtStroke& drum) { return isEcho ? heard(drum) : labelled(drum) - prior(drum); };
    const ValueLists labels = collect(strokes, labelled);
    const ValueLists sound = bySound.predictEachFromOthers(labels, labelNoise);
    const ValueLists pattern = byRhythm.predictEachFromOthers(labels, labelNoise);
    const ValueLists rest = byAll.predictEachFromOthers(collect(strokes, target), isEcho ? echoNoise : labelNoise);
    for (std::size_t index = 0; index < strokes.size(); ++index) {
        for (std::size_t lane = 0; lane < labels.size(); ++lane) {
            DrumAtStroke& drum = strokes[index].drums[lane];
            drum.sound = sound[lane][index];
            drum.pattern = pattern[lane][index];
            drum.belief =
                isEcho ? std::lerp(rest[lane][index], heard(drum), ownShare) : prior(drum) + rest[lane][index];
        }
    }
}

} // namespace

bool labelsEchoNetwork(const std::vector<Stroke>& strokes) {
    constexpr double largestShareDiffering = 0.04;
    double hits = 0;
    double differing = 0;
    for (const Stroke& stroke : strokes) {
        for (const DrumAtStroke& drum : stroke.drums) {
            hits += labelled(drum);
            differing += drum.onsets.empty() == (drum.network >= 0.5F) ? 1 : 0;
        }
    }
    return differing < largestShareDiffering * hits;
}

void judgeStrokes(std::vector<Stroke>& strokes, const BandLevels& levels, const Task& task) {
    const std::size_t blocks = (strokes.size() + blockStrokes - 1) / blockStrokes;
    const bool isEcho = labelsEchoNetwork(strokes);
    std::atomic<int> done = 0;
    parallelFor(blocks, [&](std::size_t block) {
        const auto border = [&](std::size_t index) {
            return strokes.begin() + static_cast<std::ptrdiff_t>(index * strokes.size() / blocks);
        };
        task.report(done++ / static_cast<double>(blocks));
        judgeBlock({border(block), border(block + 1)}, levels, isEcho);
    });
}

} // namespace flamlab
