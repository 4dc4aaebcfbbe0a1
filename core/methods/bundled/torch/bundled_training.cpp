#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/corpus/excerpts.h"
#include "core/methods/bundled/torch/part_loss.h"
#include "core/methods/torch/learner.h"
#include "core/methods/torch/muon.h"
#include "core/methods/variation.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>
#include <future>

namespace flamlab {
namespace {

using namespace bundled;

constexpr Variation bundledVariation{.levelRangeDb = 11, .equaliserRangeDb = 9, .roughens = true};

Weights hiddenLayers(Weights weights) {
    std::erase_if(weights, [](const auto& entry) {
        const auto& [name, weight] = entry;
        return weight.dim() < 2 || !weight.requires_grad() || name.contains(".final") ||
               std::ranges::contains(std::array{"presence.weight", "offset.weight", "sideStick.weight"}, name);
    });
    return weights;
}

/// Trains on long excerpts, varied anew at every step. Recordings that hold none of the network's drums also serve as
/// backing for the others.
class BundledLearner final : public Learner {
public:
    BundledLearner(const TrainingSetup& setup, const BundledNetwork& network, Weights initial)
        : m_setup(setup), m_network(network), m_settings(network.settings()), m_weights(std::move(initial)),
          m_precision(trainingPrecision(m_settings.bfloat16)), m_adam(m_weights, {.beta2 = 0.98}),
          m_muon(hiddenLayers(m_weights), m_settings.weightDecay, m_precision) {
        for (const Clip& clip : m_setup.clips) {
            constexpr FrameCount framesPerDraw = 300;
            const auto draws = std::max<FrameCount>(1, clip.features.frames() / framesPerDraw);
            m_draws.insert(m_draws.end(), draws, &clip);
            if (std::ranges::none_of(clip.onsets, [&](const Onset& onset) { return drums().contains(onset.drum); })) {
                m_backingDraws.insert(m_backingDraws.end(), draws, &clip);
            }
            if (m_settings.wholePart && !clip.shares.empty()) {
                m_stemDraws.insert(m_stemDraws.end(), draws, &clip);
            }
        }
        if (m_settings.wholePart && m_stemDraws.empty() && !setup.startingWeights.contains("pulse.weight")) {
            throw Error(Text::tr("To learn the whole drum part, the network needs beats and stems. Make its data "
                                 "with “render --whole-part”."));
        }
    }

    StepResult step(const StepRequest& request) override {
        const Batch batch = m_next.valid() && m_nextStep == request.step ? m_next.get() : gather(request.step);
        m_nextStep = request.step + 1;
        m_next = std::async(std::launch::async, [this, step = m_nextStep] { return gather(step); });

        const bool onCard = batch.features.is_cuda();
        Gradients gradients = gradientsOf(m_weights, onCard ? 1 : m_settings.batch, [&](std::size_t shard) {
            const auto part = [&](const at::Tensor& whole) { return onCard ? whole : whole.narrow(0, shard, 1); };
            Weights weights = m_weights;
            for (auto& [name, weight] : weights) {
                weight = weight.to(m_precision);
            }
            const Trunk trunk = BundledNetwork::trunkOf(weights, part(batch.features));
            at::Tensor loss = hitLoss(BundledNetwork::hitsOf(weights, trunk.hidden), part(batch.targets));
            if (m_settings.wholePart) {
                loss = loss + partLoss(weights, trunk, part(batch.partTargets));
            }
            if (std::cmp_less(shard, batch.shares.size(0))) {
                loss = loss + stemLoss(weights, trunk, part(batch.shares));
            }
            // Per second of sound.
            return loss * (static_cast<double>(framesPerSecond) / (m_settings.batch * m_settings.excerptFrames));
        });
        clipNorm(gradients, 1);
        const double rate = m_settings.learningRate * cosineSchedule(request.fraction, 0.02);
        m_muon.update(gradients, rate);
        m_adam.update(gradients, rate, request.step);
        return {gradients.loss, m_settings.batch * m_settings.excerptFrames};
    }

    [[nodiscard]] Weights weights() const override { return m_weights; }

    [[nodiscard]] Weights state() const override {
        Weights state = m_weights;
        addState(state, "adam.", m_adam.state());
        addState(state, "muon.", m_muon.state());
        return state;
    }

private:
    struct Batch {
        /// With context.
        at::Tensor features;
        at::Tensor targets;
        at::Tensor partTargets;
        /// For the first examples alone.
        at::Tensor shares;
    };

    /// One example of a batch. Backing has only features.
    struct Example {
        std::span<float> features;
        std::span<FrameTarget> targets;
        std::span<PartTarget> partTargets;
        std::span<std::uint8_t> shares;
    };

    [[nodiscard]] const QStringList& drums() const { return m_setup.info.drums; }

    /// The frame of the clip at which a random excerpt begins, which may reach a little beyond either end.
    FrameCount anyStart(const Clip& clip, Random& random) const {
        constexpr FrameCount overhang = 50;
        const FrameCount spare = std::max<FrameCount>(clip.features.frames() - m_settings.excerptFrames, 0);
        return static_cast<FrameCount>(random.index(spare + 2 * overhang)) - overhang;
    }

    /// Copies what the example covers of the clip, and marks its targets.
    void place(const Clip& clip, FrameCount first, const Example& example) const {
        // Calls `copy(frame of the clip, frame of the example, frames)` for the frames that both have.
        const auto overlap = [&](FrameCount from, FrameCount frames, const auto& copy) {
            const FrameCount begin = std::clamp<FrameCount>(from, 0, clip.features.frames());
            const FrameCount end = std::clamp<FrameCount>(from + frames, begin, clip.features.frames());
            if (begin < end) {
                copy(begin, begin - from, end - begin);
            }
        };
        constexpr FrameCount width = valuesPerFrame(FeatureKind::Mcms);
        overlap(first - m_network.contextFrames(), std::ssize(example.features) / width,
                [&](FrameCount from, FrameCount to, FrameCount frames) {
                    clip.features.copyFrames(from, example.features.subspan(to * width, frames * width));
                });
        overlap(first, std::ssize(example.shares) / sharesPerFrame,
                [&](FrameCount from, FrameCount to, FrameCount frames) {
                    std::ranges::copy(clip.shares.subspan(from * sharesPerFrame, frames * sharesPerFrame),
                                      &example.shares[to * sharesPerFrame]);
                });
        for (const Onset& onset : clip.onsets) {
            if (const qsizetype drum = drums().indexOf(onset.drum); drum >= 0 && !example.targets.empty()) {
                markHit(&example.targets[drum], m_settings.excerptFrames, drums().size(),
                        onset.seconds * framesPerSecond - first);
            }
        }
        if (!example.partTargets.empty()) {
            markPart(clip, first, example.partTargets);
        }
    }

    /// From transformed clips, end to end, or without any from a random original. Stems are known only of originals.
    void fill(const Example& example, std::span<const Clip* const> transformed, bool backed, Random& random) const {
        const float silence = std::log(mcmsFloor);
        std::ranges::fill(example.features, silence);
        if (transformed.empty() || !example.shares.empty()) {
            const Clip& clip = *random.pick(example.shares.empty() ? m_draws : m_stemDraws);
            place(clip, anyStart(clip, random), example);
        } else {
            for (FrameCount first = 0; const Clip* clip : transformed) {
                place(*clip, first, example);
                first -= clip->features.frames();
            }
        }
        if (backed) {
            std::vector<float> backing(example.features.size(), silence);
            const Clip& clip = *random.pick(m_backingDraws);
            place(clip, anyStart(clip, random), {backing});
            addBacking(example.features, backing, random);
        }
        vary(std::array{Excerpt{example.features}}, bundledVariation, random);
    }

    [[nodiscard]] Batch gather(qint64 step) const {
        prepareThread();
        const at::Device device = computeDevice();
        const std::int64_t count = m_settings.batch;
        const FrameCount frames = m_settings.excerptFrames;
        const std::int64_t stemmed = m_stemDraws.empty() ? 0 : (count + 3) / 4;
        const std::int64_t backed = m_backingDraws.empty() ? 0 : std::lround(m_settings.backingShare * count);
        const at::TensorOptions onHost = at::TensorOptions().pinned_memory(device.is_cuda());
        const at::Tensor features = at::empty({count, frames + 2 * m_network.contextFrames(), mcmsBands, mcmsWindows},
                                              onHost.dtype(at::kFloat));
        const at::Tensor shares = at::zeros({stemmed, frames, mcmsBands, stemCount}, onHost.dtype(at::kByte));
        std::vector<FrameTarget> targets(count * frames * drums().size());
        std::vector<PartTarget> partTargets(m_settings.wholePart ? count * frames : 0);
        const auto transformed = m_setup.excerpts->drawTransformed({step, static_cast<int>(count), frames, {}});
        const std::uint64_t seed = Random(m_setup.seed, step).bits();
        parallelFor(count, [&](std::int64_t index) {
            const auto own = [&](auto all, std::int64_t examples) {
                return index < examples ? all.subspan(index * all.size() / examples, all.size() / examples)
                                        : all.first(0);
            };
            Random random(seed, index);
            fill({own(std::span(features.data_ptr<float>(), features.numel()), count), own(std::span(targets), count),
                  own(std::span(partTargets), count),
                  own(std::span(shares.data_ptr<std::uint8_t>(), shares.numel()), stemmed)},
                 transformed[index], index >= stemmed && index < stemmed + backed, random);
        });
        constexpr std::int64_t partFloats = sizeof(PartTarget) / sizeof(float);
        return {features.to(device, true), targetTensor(targets, count, drums().size(), device),
                toTensor({reinterpret_cast<const float*>(partTargets.data()), partTargets.size() * partFloats},
                         {count, std::ssize(partTargets) / count, partFloats}, device),
                shares.to(device, true)};
    }

    const TrainingSetup& m_setup;
    const BundledNetwork& m_network;
    const BundledSettings& m_settings;
    Weights m_weights;
    at::ScalarType m_precision;
    Adam m_adam;
    Muon m_muon;
    /// Each clip, as often as its length deserves.
    std::vector<const Clip*> m_draws;
    std::vector<const Clip*> m_backingDraws;
    std::vector<const Clip*> m_stemDraws;
    qint64 m_nextStep = 0;
    std::future<Batch> m_next;
};

const TorchRegistration<BundledNetwork, BundledLearner> bundledRegistration(bundledMethod);

} // namespace
} // namespace flamlab
