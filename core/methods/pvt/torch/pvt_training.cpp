#include "core/base/units.h"
#include "core/corpus/excerpts.h"
#include "core/methods/pvt/torch/player.h"
#include "core/methods/pvt/torch/transcriber.h"
#include "core/methods/torch/learner.h"
#include "core/methods/torch/muon.h"
#include "core/methods/torch/noise.h"
#include "core/methods/torch/optimiser.h"

#include <c10/core/GradMode.h>

// Player versus transcriber: on each batch the player takes a step to make the transcriber fail, and then the
// transcriber takes a step on what the player now makes of that batch.

namespace flamlab {
namespace {

constexpr std::int64_t inputBands = bandCount(FeatureKind::Semitone);
constexpr double warmUp = 0.02;
constexpr double largestGradient = 1;

Weights frozen(const Weights& weights) {
    Weights copies;
    for (const auto& [name, weight] : weights) {
        copies[name] = weight.detach();
    }
    return copies;
}

std::int64_t weightCount(const Weights& weights) {
    std::int64_t count = 0;
    for (const auto& [name, weight] : weights) {
        count += weight.numel();
    }
    return count;
}

/// The second convolution and the LSTMs' matrices. The lower LSTM has 1,280 inputs that are never negative, and Adam
/// moves all their weights together, which soon saturates its gates.
Weights muonMatrices(Weights weights) {
    std::erase_if(weights, [](const auto& entry) {
        return entry.first != "second.weight" && !entry.first.ends_with(".input") && !entry.first.ends_with(".hidden");
    });
    return weights;
}

/// Plays each of a batch of sounds louder or quieter. The features are log10(1 + magnitude).
at::Tensor atRandomLevels(const at::Tensor& sounds, double rangeDb, Random& random) {
    std::vector<float> gains(sounds.size(0));
    std::ranges::generate(gains, [&] { return gainFromDb(random.uniform(-rangeDb, rangeDb)); });
    const at::Tensor magnitudes = sounds.mul(std::numbers::ln10).expm1_();
    return magnitudes.mul_(toTensor(gains, {-1, 1, 1}, sounds.device())).log1p_().div_(std::numbers::ln10);
}

Weights playerWeights(const Player& player, std::uint64_t seed) {
    constexpr std::uint64_t playerStream = std::uint64_t{1} << 60U;
    Random random(seed, playerStream);
    return makeWeights(player.layout(), random, computeDevice());
}

class PvtLearner final : public Learner {
public:
    PvtLearner(const TrainingSetup& setup, const Transcriber& transcriber, Weights initial)
        : m_setup(setup), m_transcriber(transcriber), m_settings(transcriber.settings()), m_weights(std::move(initial)),
          m_adam(m_weights, {}), m_muon(m_settings.muon ? muonMatrices(m_weights) : Weights(), 0, at::kFloat),
          m_player(m_setup, m_settings, weightCount(m_weights)), m_playerWeights(playerWeights(m_player, m_setup.seed)),
          m_playerAdam(m_playerWeights, {}) {}

    StepResult step(const StepRequest& request) override {
        Random random(m_setup.seed, request.step);
        const std::vector<Material> shards = drawShards(request.step, random);
        StepResult result{.frames = m_settings.excerpts * pvtExcerptFrames};
        const std::uint64_t playerSeed = random.bits();
        if (m_settings.player && m_settings.playerRate > 0) {
            result.playerLoss = stepPlayer(shards, playerSeed, request);
        }
        const std::uint64_t seed = random.bits();
        Gradients gradients = gradientsOf(m_weights, shards.size(), [&](std::size_t shard) {
            Noise noise(seed + shard);
            const Material& material = shards[shard];
            const Played played = m_settings.player ? m_player.play(frozen(m_playerWeights), material, noise)
                                                    : Played{material.excerpts, material.hits};
            const at::Tensor logits = m_transcriber.logits(m_weights, played.excerpts, &noise);
            if (shard == 0 && request.wantsView && m_settings.player) {
                result.view = viewOf(request.step, material, played, logits);
            }
            return peakPickingLoss(logits, played.hits, m_settings) * shareOf(material);
        });
        clipNorm(gradients, largestGradient);
        const double rate = m_settings.rate * cosineSchedule(request.fraction, warmUp);
        m_muon.update(gradients, rate);
        m_adam.update(gradients, rate, request.step);
        result.loss = gradients.loss;
        return result;
    }

    [[nodiscard]] Weights weights() const override { return m_weights; }

    [[nodiscard]] Weights state() const override {
        Weights state = m_weights;
        addState(state, "adam.", m_adam.state());
        addState(state, "muon.", m_muon.state());
        addState(state, "player.", m_playerWeights);
        addState(state, "player.adam.", m_playerAdam.state());
        return state;
    }

private:
    [[nodiscard]] double shareOf(const Material& shard) const {
        return static_cast<double>(shard.excerpts.size(0)) / m_settings.excerpts;
    }

    double stepPlayer(const std::vector<Material>& shards, std::uint64_t seed, const StepRequest& request) {
        const Gradients gradients = gradientsOf(m_playerWeights, shards.size(), [&](std::size_t shard) {
            Noise noise(seed + shard);
            const Played played = m_player.play(m_playerWeights, shards[shard], noise);
            const at::Tensor logits = m_transcriber.logits(frozen(m_weights), played.excerpts, &noise);
            const at::Tensor loss = m_settings.flipLabels ? peakPickingLoss(logits, 1 - played.hits, m_settings)
                                                          : -peakPickingLoss(logits, played.hits, m_settings);
            return loss * shareOf(shards[shard]);
        });
        m_playerAdam.update(gradients, m_settings.playerRate, request.step);
        return gradients.loss;
    }

    [[nodiscard]] std::vector<Material> drawShards(qint64 step, Random& random) const {
        const int count = m_settings.excerpts;
        const Excerpts drawn = m_setup.excerpts->draw({step, count, pvtExcerptFrames, {}});
        std::vector<float> shots;
        for (int excerpt = 0; excerpt < count; ++excerpt) {
            for (const Player::Instrument& instrument : m_player.instruments()) {
                const std::vector<float>& values = random.pick(instrument.group->shots).values;
                shots.insert(shots.end(), values.begin(), values.end());
            }
        }
        // An LSTM takes about as long for one excerpt as for several, so small shards would gain nothing.
        const int parts = computeDevice().is_cpu() ? (count + 4) / 5 : 1;
        const auto share = [&](const std::vector<float>& values, at::IntArrayRef shape) {
            return values.empty() ? std::vector<at::Tensor>(parts)
                                  : toTensor(values, shape, computeDevice()).tensor_split(parts);
        };
        const std::vector<at::Tensor> excerpts =
            atRandomLevels(toTensor(drawn.features, {count, pvtExcerptFrames, inputBands}, computeDevice()),
                           m_settings.levelRangeDb, random)
                .tensor_split(parts);
        const std::vector<at::Tensor> hits = share(drawn.hits, {count, pvtExcerptFrames, -1});
        const std::vector<at::Tensor> shotsOfPart = share(shots, {count, -1, oneShotFrames, inputBands});
        std::vector<Material> shards;
        shards.reserve(parts);
        for (int part = 0; part < parts; ++part) {
            shards.push_back({excerpts[part], hits[part], shotsOfPart[part]});
        }
        return shards;
    }

    [[nodiscard]] PlayerView viewOf(qint64 step, const Material& material, const Played& played,
                                    const at::Tensor& logits) const {
        const c10::NoGradGuard noGradients;
        PlayerView view{step,
                        {FeatureKind::Semitone, toArray(material.excerpts[0]).values},
                        {FeatureKind::Semitone, toArray(played.excerpts[0]).values},
                        m_player.placements(played)};
        for (qsizetype drum = 0; drum < m_setup.info.drums.size(); ++drum) {
            const QString& name = m_setup.info.drums[drum];
            view.targets.push_back({.drum = name, .probability = toArray(played.hits[0].select(1, drum)).values});
            view.heard.push_back({.drum = name, .probability = toArray(logits[0].select(1, drum).sigmoid()).values});
        }
        return view;
    }

    const TrainingSetup& m_setup;
    const Transcriber& m_transcriber;
    const PvtSettings& m_settings;
    Weights m_weights;
    Adam m_adam;
    Muon m_muon;
    Player m_player;
    Weights m_playerWeights;
    Adam m_playerAdam;
};

const TorchRegistration<Transcriber, PvtLearner> pvtRegistration(pvtMethod);

} // namespace
} // namespace flamlab
