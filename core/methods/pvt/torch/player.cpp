#include "core/methods/pvt/torch/player.h"

#include "core/methods/torch/noise.h"

#include <ATen/ops/adaptive_max_pool2d.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/zeros_like.h>

namespace flamlab {
namespace {

constexpr std::int64_t bands = bandCount(FeatureKind::Semitone);
/// A gain, a boost curve and a cut curve.
constexpr std::int64_t controlsPerRound = 1 + 2 * bands;
/// The first frames of an excerpt, where a one-shot may be placed.
constexpr std::int64_t candidateFrames = 75;
/// A drum is not placed this close to another hit of its own.
constexpr std::int64_t blockedReach = 3;
constexpr std::int64_t firstPlayerFilters = 5;
constexpr std::int64_t secondPlayerFilters = 10;
constexpr std::int64_t firstPoolFrames = 8;
constexpr std::int64_t firstPoolBands = 7;
constexpr std::int64_t pooledBands = 2;
constexpr double playerDropout = 0.25;

/// The published step: one-hot at the highest score, through operations whose gradient is zero everywhere.
at::Tensor publishedChoice(const at::Tensor& scores) {
    constexpr double epsilon = 0x1p-23;
    const at::Tensor positive = scores.relu();
    const at::Tensor relative = positive / positive.amax(1, true).clamp_min(epsilon);
    // Where no score is positive, every frame would tie.
    return (relative + epsilon - relative.amax(1, true)).relu() / epsilon * positive.gt(0);
}

/// One-hot at a frame drawn from the scores' softmax, with that softmax's gradient: a straight-through Gumbel
/// estimator.
at::Tensor learnedChoice(const at::Tensor& scores, const at::Tensor& open, Noise& noise) {
    const at::Tensor gumbel = -(-noise.uniformLike(scores).clamp(1e-7, 1 - 1e-7).log()).log();
    const at::Tensor soft = (scores + gumbel).masked_fill(open.eq(0), -1e9).softmax(1);
    return at::zeros_like(soft).scatter_(1, soft.argmax(1, true), 1) + (soft - soft.detach());
}

/// Convolves positions, batch × frames, with each excerpt's one-shot, whose attack lands on the position.
at::Tensor placedAt(const at::Tensor& positions, const at::Tensor& shot) {
    const at::Tensor padded =
        at::constant_pad_nd(positions, {oneShotFrames - 1 - oneShotAttackFrame, oneShotAttackFrame});
    return padded.unfold(1, oneShotFrames, 1).flip({2}).bmm(shot);
}

} // namespace

Player::Player(const TrainingSetup& setup, const PvtSettings& settings, std::int64_t wantedWeights)
    : m_settings(settings) {
    const auto addRounds = [&](const std::vector<OneShotGroup>& groups, bool observed, int rounds) {
        const auto first = static_cast<int>(m_instruments.size());
        for (int index = 0; index < std::ssize(groups); ++index) {
            if (!groups[index].shots.empty()) {
                m_instruments.push_back({&groups[index], observed ? std::optional(index) : std::nullopt});
            }
        }
        for (int round = 0; round < rounds && first < std::ssize(m_instruments); ++round, ++m_rounds) {
            for (int instrument = first; instrument < std::ssize(m_instruments); ++instrument) {
                m_turns.push_back({m_rounds, instrument});
            }
        }
    };
    addRounds(setup.observedShots, true, settings.observedRounds);
    addRounds(setup.unobservedShots, false, settings.unobservedRounds);
    const std::int64_t rows = (pvtExcerptFrames + oneShotFrames * std::ssize(m_instruments)) / firstPoolFrames;
    m_pooledRows = std::clamp<std::int64_t>(wantedWeights / (outputs() * pooledBands * secondPlayerFilters), 1, rows);
}

std::int64_t Player::outputs() const {
    return controlsPerRound * (1 + m_rounds) + candidateFrames * std::ssize(m_turns);
}

std::vector<WeightSpec> Player::layout() const {
    const std::int64_t pooled = m_pooledRows * pooledBands * secondPlayerFilters;
    return {
        {"first.weight", {firstPlayerFilters, 1, 3, 3}, std::sqrt(3.0 / 9)},
        {"first.bias", {firstPlayerFilters}},
        {"second.weight", {secondPlayerFilters, firstPlayerFilters, 3, 3}, std::sqrt(3.0 / (9 * firstPlayerFilters))},
        {"second.bias", {secondPlayerFilters}},
        {"dense.weight", {outputs(), pooled}, std::sqrt(1.0 / static_cast<double>(pooled))},
        {"dense.bias", {outputs()}}};
}

at::Tensor Player::decide(const Weights& weights, const Material& material, Noise& noise) const {
    const auto convolve = [&](const at::Tensor& input, const std::string& layer) {
        return at::conv2d(input, weights.at(layer + ".weight"), weights.at(layer + ".bias"), at::IntArrayRef{1, 1},
                          at::IntArrayRef{1, 1});
    };
    const at::Tensor joined =
        material.shots.defined() ? at::cat({material.excerpts, material.shots.flatten(1, 2)}, 1) : material.excerpts;
    const at::Tensor first = at::max_pool2d(convolve(joined.unsqueeze(1), "first"), {firstPoolFrames, firstPoolBands},
                                            {}, {0, 0}, {1, 1}, true)
                                 .relu();
    const at::Tensor second =
        std::get<0>(at::adaptive_max_pool2d(convolve(first, "second"), {m_pooledRows, pooledBands})).relu();
    return at::linear(noise.dropout(second.flatten(1), playerDropout), weights.at("dense.weight"),
                      weights.at("dense.bias"));
}

at::Tensor Player::alter(const at::Tensor& sound, const at::Tensor& controls) const {
    const at::Tensor gain = m_settings.minimumGain + (1 - m_settings.minimumGain) * controls.narrow(1, 0, 1).sigmoid();
    const at::Tensor curve = controls.narrow(1, 1, bands).softmax(1) - controls.narrow(1, 1 + bands, bands).softmax(1);
    return (sound * (gain * (1 + m_settings.filterStrength * curve)).unsqueeze(1)).relu();
}

Played Player::play(const Weights& weights, const Material& material, Noise& noise) const {
    const std::vector<at::Tensor> decisions =
        decide(weights, material, noise)
            .split_with_sizes({controlsPerRound * (1 + m_rounds), candidateFrames * std::ssize(m_turns)}, 1);
    const std::vector<at::Tensor> controls = decisions[0].split(controlsPerRound, 1);
    const std::vector<at::Tensor> scores = decisions[1].split(candidateFrames, 1);
    // The features are log10(1 + magnitude).
    const auto addable = [&](const at::Tensor& sound) {
        return m_settings.addLogarithms ? sound : (sound * std::numbers::ln10).clamp_max(30).expm1();
    };
    Played played{addable(alter(material.excerpts, controls[0])), material.hits.clone()};
    for (std::size_t index = 0; index < m_turns.size(); ++index) {
        const Turn& turn = m_turns[index];
        const std::optional<int> drum = m_instruments[turn.instrument].drum;
        at::Tensor open = at::zeros_like(scores[index]) + 1;
        if (drum) {
            const at::Tensor own = at::constant_pad_nd(played.hits.select(2, *drum), {blockedReach, blockedReach});
            open = 1 - own.unfold(1, 2 * blockedReach + 1, 1).amax(2).narrow(1, 0, candidateFrames);
        }
        const at::Tensor chosen =
            m_settings.publishedPlacement ? publishedChoice(scores[index]) : learnedChoice(scores[index], open, noise);
        const at::Tensor placed = at::constant_pad_nd(chosen * open, {0, pvtExcerptFrames - candidateFrames});
        const at::Tensor shot = alter(material.shots.select(1, turn.instrument), controls[1 + turn.round]);
        played.excerpts = played.excerpts + placedAt(placed, addable(shot));
        if (drum) {
            played.hits.select(2, *drum).add_(placed.detach());
        }
        played.chosen.push_back(chosen.detach());
        played.placed.push_back(placed.detach());
    }
    if (!m_settings.addLogarithms) {
        played.excerpts = played.excerpts.log1p() / std::numbers::ln10;
    }
    return played;
}

std::vector<Placement> Player::placements(const Played& played) const {
    std::vector<Placement> placements;
    for (std::size_t index = 0; index < m_turns.size(); ++index) {
        const Instrument& instrument = m_instruments[m_turns[index].instrument];
        const auto frame = played.chosen[index][0].argmax().item<std::int64_t>();
        placements.push_back({instrument.group->name, instrument.drum.has_value(), frame,
                              played.placed[index][0][frame].item<float>() == 0});
    }
    return placements;
}

} // namespace flamlab
