#pragma once

#include "core/methods/backend.h"
#include "core/methods/pvt/pvt_method.h"
#include "core/methods/torch/architecture.h"

namespace flamlab {

class Noise;

inline constexpr FrameCount pvtExcerptFrames = 100;

/// What the player is handed.
struct Material {
    /// Batch × frames × bands.
    at::Tensor excerpts;
    /// Batch × frames × drums.
    at::Tensor hits;
    /// Batch × instruments × oneShotFrames × bands, in the order of Player::instruments(); undefined without any.
    at::Tensor shots;
};

/// What it makes of that.
struct Played {
    at::Tensor excerpts;
    at::Tensor hits;
    /// For each of the player's turns, batch × frames: 1 where it chose to place the one-shot, and where it did.
    std::vector<at::Tensor> chosen;
    std::vector<at::Tensor> placed;
};

/// The player of Southall et al.: a small network that looks at an excerpt and some one-shots, filters and attenuates
/// them, and places the one-shots in the excerpt. Those of unobserved instruments get no labels.
class Player {
public:
    /// An instrument that has one-shots, and the index of its drum if it is observed.
    struct Instrument {
        const OneShotGroup* group;
        std::optional<int> drum;
    };

    /// Its pooling is sized so that it has about `wantedWeights`.
    Player(const TrainingSetup& setup, const PvtSettings& settings, std::int64_t wantedWeights);

    [[nodiscard]] const std::vector<Instrument>& instruments() const { return m_instruments; }
    [[nodiscard]] std::vector<WeightSpec> layout() const;
    [[nodiscard]] Played play(const Weights& weights, const Material& material, Noise& noise) const;
    /// Of the batch's first excerpt.
    [[nodiscard]] std::vector<Placement> placements(const Played& played) const;

private:
    /// One one-shot to place. Those of a round share their filter and gain.
    struct Turn {
        int round;
        int instrument;
    };

    [[nodiscard]] std::int64_t outputs() const;
    [[nodiscard]] at::Tensor decide(const Weights& weights, const Material& material, Noise& noise) const;
    [[nodiscard]] at::Tensor alter(const at::Tensor& sound, const at::Tensor& controls) const;

    const PvtSettings& m_settings;
    std::vector<Instrument> m_instruments;
    std::vector<Turn> m_turns;
    int m_rounds = 0;
    std::int64_t m_pooledRows = 0;
};

} // namespace flamlab
