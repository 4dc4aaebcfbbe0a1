#include "core/base/parallel.h"
#include "core/corpus/excerpts.h"
#include "core/methods/bundled/torch/bundled_network.h"
#include "core/methods/torch/learner.h"
#include "core/methods/torch/muon.h"
#include "core/methods/variation.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty.h>
#include <future>

namespace flamlab {
namespace {

constexpr Variation bundledVariation{.levelRangeDb = 11, .equaliserRangeDb = 9, .roughens = true};

Weights hiddenLayers(Weights weights) {
    std::erase_if(weights, [](const auto& entry) {
        return entry.second.dim() < 2 || entry.first.starts_with("presence") || entry.first.starts_with("offset");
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
            return loss(m_network.forward(weights, part(batch.features)), part(batch.targets));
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
    };

    [[nodiscard]] const QStringList& drums() const { return m_setup.info.drums; }

    /// The frame of the clip at which a random excerpt begins, which may reach a little beyond either end.
    FrameCount anyStart(const Clip& clip, Random& random) const {
        constexpr FrameCount overhang = 50;
        const FrameCount spare = std::max<FrameCount>(clip.features.frames() - m_settings.excerptFrames, 0);
        return static_cast<FrameCount>(random.index(spare + 2 * overhang)) - overhang;
    }

    /// Copies what the example covers of the clip, and marks its hits if there are targets.
    void place(const Clip& clip, FrameCount first, std::span<float> example, FrameTarget* targets = nullptr) const {
        constexpr FrameCount width = valuesPerFrame(FeatureKind::Mcms);
        const FrameCount from = first - m_network.contextFrames();
        const FrameCount begin = std::clamp<FrameCount>(from, 0, clip.features.frames());
        const FrameCount end =
            std::clamp<FrameCount>(from + std::ssize(example) / width, begin, clip.features.frames());
        clip.features.copyFrames(begin, example.subspan((begin - from) * width, (end - begin) * width));
        for (const Onset& onset : clip.onsets) {
            if (const qsizetype drum = drums().indexOf(onset.drum); drum >= 0 && targets != nullptr) {
                markHit(targets + drum, m_settings.excerptFrames, drums().size(),
                        onset.seconds * framesPerSecond - first);
            }
        }
    }

    /// From transformed clips, end to end, or without any from a random original.
    void fill(std::span<float> example, FrameTarget* targets, std::span<const Clip* const> transformed, bool backed,
              Random& random) const {
        const float silence = std::log(mcmsFloor);
        std::ranges::fill(example, silence);
        for (FrameCount first = 0; const Clip* clip : transformed) {
            place(*clip, first, example, targets);
            first -= clip->features.frames();
        }
        if (transformed.empty()) {
            const Clip& clip = *random.pick(m_draws);
            place(clip, anyStart(clip, random), example, targets);
        }
        if (backed) {
            std::vector<float> backing(example.size(), silence);
            const Clip& clip = *random.pick(m_backingDraws);
            place(clip, anyStart(clip, random), backing);
            addBacking(example, backing, random);
        }
        if (m_settings.varies) {
            vary(std::array{Excerpt{example}}, bundledVariation, random);
        }
    }

    [[nodiscard]] Batch gather(qint64 step) const {
        prepareThread();
        const at::Device device = computeDevice();
        const std::int64_t count = m_settings.batch;
        const at::Tensor features =
            at::empty({count, m_settings.excerptFrames + 2 * m_network.contextFrames(), mcmsBands, mcmsWindows},
                      at::TensorOptions(at::kFloat).pinned_memory(device.is_cuda()));
        const std::span values(features.data_ptr<float>(), features.numel());
        std::vector<FrameTarget> targets(count * m_settings.excerptFrames * drums().size());
        const auto transformed =
            m_setup.excerpts->drawTransformed({step, static_cast<int>(count), m_settings.excerptFrames, {}});
        const std::size_t backed = m_backingDraws.empty() ? 0 : std::lround(m_settings.backingShare * count);
        const std::uint64_t seed = Random(m_setup.seed, step).bits();
        parallelFor(count, [&](std::size_t example) {
            Random random(seed, example);
            fill(values.subspan(example * values.size() / count, values.size() / count),
                 &targets[example * targets.size() / count], transformed[example], example < backed, random);
        });
        return {features.to(device, true), targetTensor(targets, count, drums().size(), device)};
    }

    /// Per second of sound.
    [[nodiscard]] at::Tensor loss(const Output& output, const at::Tensor& targets) const {
        constexpr double offsetWeight = 0.3;
        const at::Tensor presence = targets.select(3, 0);
        const at::Tensor timing = (output.offsetFrames - targets.select(3, 1)).abs() * presence;
        return (crossEntropy(output.logits, presence) + offsetWeight * timing).sum() *
               (static_cast<double>(framesPerSecond) / (m_settings.batch * m_settings.excerptFrames));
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
    qint64 m_nextStep = 0;
    std::future<Batch> m_next;
};

const TorchRegistration<BundledNetwork, BundledLearner> bundledRegistration(bundledMethod);

} // namespace
} // namespace flamlab
