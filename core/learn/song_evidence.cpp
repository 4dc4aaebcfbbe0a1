#include "core/learn/song_evidence.h"

#include "core/base/parallel.h"
#include "core/eval/peaks.h"
#include "core/labels/drums.h"

#include <Eigen/Core>
#include <numeric>
#include <ranges>

namespace flamlab {
namespace {

/// Peaks are judged a block at a time, against those within reach of the block.
constexpr FrameCount blockFrames = 960;
constexpr FrameCount songReachFrames = 1800;
/// Repeats are sought for a segment at a time, by the playing within reach of its middle.
constexpr FrameCount segmentFrames = 80;
constexpr FrameCount phraseReachFrames = 120;
constexpr std::size_t repeatCount = 4;
constexpr std::size_t likestCount = 6;
constexpr float surePeak = 0.6F;

struct Spike {
    FrameCount frame;
    float height;
    const StrokeSound* sound;
};
using Spikes = std::span<const Spike>;

Spikes spikesWithin(Spikes spikes, FrameCount first, FrameCount end) {
    return {std::ranges::lower_bound(spikes, first, {}, &Spike::frame),
            std::ranges::lower_bound(spikes, end, {}, &Spike::frame)};
}

float logitOf(float probability) {
    const float bounded = std::clamp(probability, 1e-3F, 0.999F);
    return std::log(bounded / (1 - bounded));
}

/// Of running sums, the part within `reach` of an index.
float energyWithin(const std::vector<float>& sums, FrameCount index, FrameCount reach) {
    const auto at = [&](FrameCount place) { return sums[std::clamp(place, 0L, std::ssize(sums) - 1)]; };
    return at(index + reach) - at(index - reach);
}

/// `otherwise` for no values.
float quantileOf(std::vector<float> values, double share, float otherwise) {
    if (values.empty()) {
        return otherwise;
    }
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, place);
    return *place;
}

/// The `count` highest scores offered, each with what it belongs to, from the highest down.
template <typename Item, std::size_t count>
struct Best {
    std::array<std::pair<float, Item>, count> entries{};

    void offer(float score, Item item) {
        if (score > entries.back().first) {
            entries.back() = {score, item};
            for (std::size_t place = count - 1; place > 0 && entries[place].first > entries[place - 1].first; --place) {
                std::swap(entries[place], entries[place - 1]);
            }
        }
    }
    [[nodiscard]] float meanScore() const {
        return std::ranges::fold_left(entries | std::views::keys, 0.0F, std::plus()) / count;
    }
};

using Repeats = Best<FrameCount, repeatCount>;

/// One drum within reach of a block.
struct DrumInSong {
    Spikes spikes;
    Eigen::MatrixXf traits;
    std::array<float, 3> logitQuantiles;
    float sureCount;
    /// Of the sure peaks; not a number without any.
    float usualLevel;
    float usualRise;

    DrumInSong(Spikes within, std::size_t standardDrum)
        : spikes(within), traits(StrokeSound::traitCount, within.size()) {
        std::vector<float> logits;
        std::vector<float> levels;
        std::vector<float> rises;
        for (const auto [index, spike] : std::views::enumerate(spikes)) {
            traits.col(index) = Eigen::Map<const Eigen::VectorXf>(spike.sound->traits.data(), traits.rows());
            logits.push_back(logitOf(spike.height));
            if (spike.height >= surePeak) {
                levels.push_back(spike.sound->bandLevel[standardDrum]);
                rises.push_back(spike.sound->bandRise[standardDrum]);
            }
        }
        logitQuantiles = {quantileOf(logits, 0.5, 0), quantileOf(logits, 0.75, 0), quantileOf(logits, 0.92, 0)};
        sureCount = static_cast<float>(levels.size());
        usualLevel = quantileOf(levels, 0.5, NAN);
        usualRise = quantileOf(rises, 0.5, NAN);
    }
};

class Song {
public:
    Song(const FirstPass& pass, FrameCount first, FrameCount end) : m_pass(pass), m_first(first), m_end(end) {
        for (const auto [drum, activation] : std::views::enumerate(pass.drums)) {
            const qsizetype standardDrum = standardDrums().indexOf(activation.drum);
            if (standardDrum < 0 || pass.strokes.empty()) {
                continue;
            }
            m_drums[standardDrum] = drum;
            for (const Peak& peak : findPeaks(activation, faintestPeak)) {
                if (peak.frame >= first && peak.frame < end) {
                    const auto stroke =
                        std::ranges::lower_bound(pass.strokes, peak.frame, {}, &FirstPass::Stroke::frame);
                    m_spikes[standardDrum].push_back({peak.frame, peak.height, &stroke->sound});
                }
            }
        }
    }

    [[nodiscard]] std::vector<WeighedPeak> weighBlock(FrameCount first) const {
        const FrameCount from = std::max(m_first, first - songReachFrames);
        const FrameCount to = std::min(m_end, first + blockFrames + songReachFrames);
        std::vector<DrumInSong> drums;
        std::vector<float> energy(to - from + 1);
        std::vector<float> sureLevels;
        for (const auto [drum, spikes] : std::views::enumerate(m_spikes)) {
            for (const Spike& spike : drums.emplace_back(spikesWithin(spikes, from, to), drum).spikes) {
                energy[spike.frame - from + 1] += spike.height * spike.height;
                if (spike.height >= surePeak) {
                    sureLevels.push_back(overallLevel(spike));
                }
            }
        }
        std::partial_sum(energy.begin(), energy.end(), energy.begin());
        const float songLevel = quantileOf(sureLevels, 0.75, NAN);
        std::vector<Repeats> repeats;
        for (FrameCount start = first; start < std::min(m_end, first + blockFrames); start += segmentFrames) {
            repeats.push_back(findRepeats(drums, start + segmentFrames / 2, from, energy));
        }
        std::vector<WeighedPeak> candidates;
        for (const auto [drum, inSong] : std::views::enumerate(drums)) {
            const Spikes own = spikesWithin(inSong.spikes, first, first + blockFrames);
            const Eigen::MatrixXf likeness =
                inSong.traits.transpose() *
                inSong.traits.middleCols(own.data() - inSong.spikes.data(), std::ssize(own));
            for (const auto [index, spike] : std::views::enumerate(own)) {
                std::vector<float> evidence = ownEvidence(spike, drum);
                evidence.append_range(songEvidence(spike, drum, inSong, songLevel));
                evidence.append_range(
                    likeStrokes(spike, inSong.spikes, {likeness.col(index).data(), inSong.spikes.size()}));
                evidence.append_range(repeatedBars(spike, drum, repeats[(spike.frame - first) / segmentFrames]));
                evidence.append_range(loneliness(spike, drum, from, energy));
                Q_ASSERT(evidence.size() == WeighedPeak::evidenceCount);
                candidates.push_back({*m_drums[drum], spike.frame, logitOf(spike.height)});
                std::ranges::copy(evidence, candidates.back().evidence.begin());
            }
        }
        return candidates;
    }

private:
    static float overallLevel(const Spike& spike) { return std::ranges::max(spike.sound->bandLevel); }

    /// The drum's highest probability within `reach` of a frame.
    [[nodiscard]] float beliefNear(std::size_t standardDrum, FrameCount frame, FrameCount reach) const {
        float highest = 0;
        for (FrameCount near = std::max(m_first, frame - reach);
             m_drums[standardDrum] && near <= std::min(m_end - 1, frame + reach); ++near) {
            highest = std::max(highest, m_pass.drums[*m_drums[standardDrum]].probability[near]);
        }
        return highest;
    }

    /// The shifts under which the playing around `centre` agrees best with itself. `energy` sums the squared peaks
    /// from the frame `from` on.
    static Repeats findRepeats(const std::vector<DrumInSong>& drums, FrameCount centre, FrameCount from,
                               const std::vector<float>& energy) {
        constexpr FrameCount shortestShift = 24;
        constexpr FrameCount margin = 8;
        constexpr FrameCount reach = songReachFrames;
        std::vector<float> products(2 * (reach + margin) + 1);
        for (const DrumInSong& drum : drums) {
            for (const Spike& own : spikesWithin(drum.spikes, centre - phraseReachFrames, centre + phraseReachFrames)) {
                for (const Spike& other :
                     own.height < 0.1F ? Spikes() : spikesWithin(drum.spikes, own.frame - reach, own.frame + reach)) {
                    products[other.frame - own.frame + reach + margin] += own.height * other.height;
                }
            }
        }
        const auto energyAround = [&](FrameCount frame) {
            return energyWithin(energy, frame - from, phraseReachFrames);
        };
        std::vector<float> smooth(products.size());
        for (std::size_t index = 2; index + 2 < products.size(); ++index) {
            smooth[index] = products[index] + 0.9F * (products[index - 1] + products[index + 1]) +
                            0.5F * (products[index - 2] + products[index + 2]);
        }
        Repeats repeats;
        const float ownEnergy = energyAround(centre) + 0.5F;
        for (FrameCount shift = -reach; shift <= reach; ++shift) {
            const float* const here = &smooth[shift + reach + margin];
            if (*here > here[-1] && *here >= here[1] && std::abs(shift) >= shortestShift &&
                std::max_element(here - 5, here + 6) == here) {
                repeats.offer(2 * *here / (ownEnergy + energyAround(centre + shift)), shift);
            }
        }
        return repeats;
    }

    /// Its drum, its height, and what the network says of every drum there and of its own drum just beside it.
    [[nodiscard]] std::vector<float> ownEvidence(const Spike& spike, std::size_t drum) const {
        std::vector<float> evidence(standardDrumCount);
        evidence[drum] = 1;
        evidence.push_back(logitOf(spike.height) / 3);
        evidence.push_back(2 * spike.height - 1);
        for (std::size_t other = 0; other < standardDrumCount; ++other) {
            evidence.push_back(other == drum ? 0 : 1 + logitOf(beliefNear(other, spike.frame, 2)) / 6);
        }
        evidence.push_back(std::max(beliefNear(drum, spike.frame - 4, 1), beliefNear(drum, spike.frame + 4, 1)));
        evidence.push_back((beliefNear(drum, spike.frame - 1, 0) + beliefNear(drum, spike.frame + 1, 0)) /
                           spike.height);
        return evidence;
    }

    /// How sure the network is of this drum elsewhere, and how loud the peak is beside the sure ones.
    static std::array<float, 12> songEvidence(const Spike& spike, std::size_t drum, const DrumInSong& inSong,
                                              float songLevel) {
        const auto difference = [](float nepers) { return std::isnan(nepers) ? 0 : std::clamp(nepers, -3.0F, 2.0F); };
        const auto nearby = spikesWithin(inSong.spikes, spike.frame - 300, spike.frame + 300);
        const auto sureNearby =
            std::ranges::count_if(nearby, [](const Spike& each) { return each.height >= surePeak; });
        return {inSong.logitQuantiles[0] / 3,
                inSong.logitQuantiles[1] / 3,
                inSong.logitQuantiles[2] / 3,
                2 * inSong.sureCount / static_cast<float>(inSong.spikes.size()),
                std::log1p(std::min(inSong.sureCount, 40.0F)) / 2,
                std::log1p(static_cast<float>(sureNearby)) / 2,
                std::log1p(static_cast<float>(std::ssize(nearby) - sureNearby)) / 2,
                difference(spike.sound->bandLevel[drum] - inSong.usualLevel),
                difference(spike.sound->bandRise[drum] - inSong.usualRise),
                difference(spike.sound->bandRise[drum] - 1) / 2,
                difference((overallLevel(spike) - songLevel) / 2),
                std::isnan(songLevel) ? 1.0F : 0.0F};
    }

    /// What the network made of the strokes that sound most like this one.
    static std::array<float, 8> likeStrokes(const Spike& spike, Spikes spikes, std::span<const float> likeness) {
        Best<float, likestCount> likest;
        Best<float, 3> sure;
        Best<float, 3> doubted;
        float sureSum = 0;
        float sureCount = 1e-3F;
        for (const auto [other, score] : std::views::zip(spikes, likeness)) {
            if (std::abs(other.frame - spike.frame) > 4) {
                likest.offer(score, other.height);
                if (other.height >= surePeak) {
                    sure.offer(score, other.height);
                    sureSum += score;
                    ++sureCount;
                } else if (other.height < 0.2F) {
                    doubted.offer(score, other.height);
                }
            }
        }
        auto heights = likest.entries | std::views::values;
        const float meanHeight = std::ranges::fold_left(heights, 0.0F, std::plus()) / likestCount;
        return {2 * meanHeight - 1,          logitOf(meanHeight) / 3,
                2 * heights.front() - 1,     3 * likest.meanScore() - 2,
                3 * sure.meanScore() - 2,    3 * doubted.meanScore() - 2,
                3 * sureSum / sureCount - 1, 6 * (sure.meanScore() - likest.meanScore())};
    }

    /// What the network says of this drum at the same place of the passages that repeat this one.
    [[nodiscard]] std::array<float, 6> repeatedBars(const Spike& spike, std::size_t drum,
                                                    const Repeats& repeats) const {
        std::array<float, repeatCount> beliefs{};
        float weighted = 0;
        for (const auto [belief, repeat] : std::views::zip(beliefs, repeats.entries)) {
            belief = repeat.first > 0 ? beliefNear(drum, spike.frame + repeat.second, 3) : 0;
            weighted += belief * repeat.first / (repeatCount * repeats.meanScore() + 1e-6F);
        }
        const auto [lowest, highest] = std::ranges::minmax(beliefs);
        return {2 * weighted - 1, logitOf(weighted) / 3,   2 * lowest - 1,
                2 * highest - 1,  2 * beliefs.front() - 1, 3 * repeats.meanScore() - 2};
    }

    /// Whether this is the likeliest drum of the only stroke in a short recording, as in a one-shot.
    [[nodiscard]] std::array<float, 4> loneliness(const Spike& spike, std::size_t drum, FrameCount from,
                                                  const std::vector<float>& energy) const {
        float rival = 0;
        for (std::size_t other = 0; other < standardDrumCount; ++other) {
            rival = std::max(rival, other == drum ? 0 : beliefNear(other, spike.frame, 3));
        }
        const float lead = spike.height / (spike.height + rival);
        const float share = energyWithin(energy, spike.frame - from, 4) / energy.back();
        const float brevity = std::clamp(2 - static_cast<float>(m_end - m_first) / 300, 0.0F, 1.0F);
        return {2 * lead - 1, 2 * share, brevity, 3 * brevity * share * lead};
    }

    const FirstPass& m_pass;
    FrameCount m_first;
    FrameCount m_end;
    /// By standard drum. The first is its index in the pass, if the network knows it.
    std::array<std::optional<std::size_t>, standardDrumCount> m_drums;
    std::array<std::vector<Spike>, standardDrumCount> m_spikes;
};

} // namespace

std::vector<WeighedPeak> weighPeaks(const FirstPass& pass, FrameCount first, FrameCount end) {
    const Song song(pass, first, end);
    std::vector<std::vector<WeighedPeak>> byBlock((end - first + blockFrames - 1) / blockFrames);
    parallelFor(byBlock.size(), [&](std::size_t block) {
        byBlock[block] = song.weighBlock(first + static_cast<FrameCount>(block) * blockFrames);
    });
    auto candidates = byBlock | std::views::join | std::ranges::to<std::vector>();
    std::ranges::stable_sort(candidates, {}, &WeighedPeak::drum);
    return candidates;
}

} // namespace flamlab
