#include "core/corpus/excerpts.h"
#include "core/learn/torch/bundled_network.h"
#include "core/learn/torch/method.h"
#include "core/learn/torch/muon.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/linspace.h>
#include <future>

namespace flamlab {
namespace {

struct Batch {
    /// Half precision, with context. `backing` goes with the first examples.
    at::Tensor features;
    at::Tensor backing;
    at::Tensor targets;
};

/// Per example and band, in nepers: the roll-off of a microphone, a tape or a codec, and a hole in the spectrum.
std::vector<float> randomLosses(std::int64_t count, Random& random) {
    static const std::vector<double> edgesHz = bandEdgesHz(FeatureKind::Mcms);
    std::vector<float> losses(count * mcmsBands);
    for (std::int64_t example = 0; example < count; ++example) {
        const double highHz = random.chance(0.4) ? random.uniform(random.chance(0.2) ? 4000 : 7000, 15000) : 1e6;
        const double highOrder = random.logUniform(1, 60);
        const double lowHz = random.chance(0.25) ? random.logUniform(30, 130) : 1;
        const double holeBand = random.uniform(0, mcmsBands);
        const double holeBands = random.uniform(1, 3 + holeBand / 10);
        const double holeDepth = random.chance(0.3) ? random.uniform(1, 4) : 0;
        for (int band = 0; band < mcmsBands; ++band) {
            const double hz = edgesHz[band + 1];
            losses[example * mcmsBands + band] = 0.5 * std::log1p(std::pow(hz / highHz, 2 * highOrder)) +
                                                 0.5 * std::log1p(std::pow(lowHz / hz, 4)) +
                                                 holeDepth * std::exp(-std::pow((band - holeBand) / holeBands, 2));
        }
    }
    return losses;
}

Weights hiddenLayers(Weights weights) {
    std::erase_if(weights, [](const auto& entry) {
        return entry.second.dim() < 2 || entry.first.starts_with("presence") || entry.first.starts_with("offset");
    });
    return weights;
}

/// Trains on long excerpts, remixed on the mel magnitudes at every step, which costs almost nothing. Recordings that
/// hold none of the network's drums also serve as backing for the others.
class BundledMethod final : public Method {
public:
    explicit BundledMethod(const MethodInput& input)
        : m_setup(input.setup), m_network(input.architecture), m_weights(input.initial),
          m_settings(BundledSettings::from(m_setup.info.settings)),
          m_precision(computeDevice().is_cuda() || m_settings.bfloat16 ? at::kBFloat16 : at::kFloat),
          m_adam(m_weights, {.beta2 = 0.98}), m_muon(hiddenLayers(m_weights), m_settings.weightDecay, m_precision) {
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

        Random random(m_setup.seed, 2 * request.step + 1);
        const at::Tensor features = remix(batch, random);
        const bool onCard = features.is_cuda();
        Gradients gradients = gradientsOf(m_weights, onCard ? 1 : m_settings.batch, [&](std::size_t shard) {
            const auto part = [&](const at::Tensor& whole) { return onCard ? whole : whole.narrow(0, shard, 1); };
            Weights weights = m_weights;
            for (auto& [name, weight] : weights) {
                weight = weight.to(m_precision);
            }
            return loss(m_network.forward(weights, part(features)), part(batch.targets));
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
    [[nodiscard]] const QStringList& drums() const { return m_setup.info.drums; }

    /// The frame of the clip at which a random excerpt begins, which may reach a little beyond either end.
    FrameCount anyStart(const Clip& clip, Random& random) const {
        constexpr FrameCount overhang = 50;
        const FrameCount spare = std::max<FrameCount>(clip.features.frames() - m_settings.excerptFrames, 0);
        return static_cast<FrameCount>(random.index(spare + 2 * overhang)) - overhang;
    }

    /// Copies what the example covers of the clip, and marks its hits if there are targets.
    void place(const Clip& clip, FrameCount first, const at::Tensor& example, FrameTarget* targets = nullptr) const {
        constexpr FrameCount width = valuesPerFrame(FeatureKind::Mcms);
        const FrameCount from = first - m_network.contextFrames();
        const FrameCount begin = std::clamp<FrameCount>(from, 0, clip.features.frames());
        const FrameCount end = std::clamp<FrameCount>(from + example.size(0), begin, clip.features.frames());
        const std::span values(static_cast<qfloat16*>(example.data_ptr()), example.numel());
        std::ranges::copy(clip.features.values.subspan(begin * width, (end - begin) * width),
                          values.subspan((begin - from) * width).begin());
        for (const Onset& onset : clip.onsets) {
            if (const qsizetype drum = drums().indexOf(onset.drum); drum >= 0 && targets != nullptr) {
                markHit(targets + drum, m_settings.excerptFrames, drums().size(),
                        onset.seconds * framesPerSecond - first);
            }
        }
    }

    [[nodiscard]] Batch gather(qint64 step) const {
        prepareThread();
        Random random(m_setup.seed, 2 * step);
        const at::Device device = computeDevice();
        const auto silence = [&](std::int64_t count) {
            return at::empty({count, m_settings.excerptFrames + 2 * m_network.contextFrames(), mcmsBands, mcmsWindows},
                             at::TensorOptions(at::kHalf).pinned_memory(device.is_cuda() && count > 0))
                .fill_(std::log(mcmsFloor));
        };
        const at::Tensor features = silence(m_settings.batch);
        const at::Tensor backing =
            silence(m_backingDraws.empty() ? 0 : std::lround(m_settings.backingShare * m_settings.batch));
        std::vector<FrameTarget> targets(m_settings.batch * m_settings.excerptFrames * drums().size());
        const auto transformed =
            m_setup.excerpts->drawTransformed({step, static_cast<int>(m_settings.batch), m_settings.excerptFrames, {}});
        for (std::int64_t example = 0; example < m_settings.batch; ++example) {
            FrameTarget* const ownTargets = &targets[example * m_settings.excerptFrames * drums().size()];
            for (FrameCount first = 0; const Clip* clip : transformed[example]) {
                place(*clip, first, features[example], ownTargets);
                first -= clip->features.frames();
            }
            if (transformed[example].empty()) {
                const Clip& clip = *random.pick(m_draws);
                place(clip, anyStart(clip, random), features[example], ownTargets);
            }
            if (example < backing.size(0)) {
                const Clip& clip = *random.pick(m_backingDraws);
                place(clip, anyStart(clip, random), backing[example]);
            }
        }
        return {features.to(device, true), backing.to(device, true),
                targetTensor(targets, m_settings.batch, drums().size(), device)};
    }

    [[nodiscard]] at::Tensor remix(const Batch& batch, Random& random) const {
        const at::Device device = batch.features.device();
        const auto draw = [&](std::int64_t count, double low, double high) {
            std::vector<float> values(count);
            std::ranges::generate(values, [&] { return random.uniform(low, high); });
            return toTensor(values, {count, 1, 1, 1}, device);
        };
        const auto magnitudeOf = [](const at::Tensor& features) {
            return features.to(at::kFloat).exp_().sub_(mcmsFloor).relu_();
        };
        // The mean magnitude weighs the bands much as the ear does.
        const auto levelOf = [](const at::Tensor& magnitude) { return magnitude.mean({1, 2, 3}, true) + 1e-7; };

        const at::Tensor magnitude = magnitudeOf(batch.features);
        if (const std::int64_t count = batch.backing.size(0); count > 0) {
            const at::Tensor backing =
                magnitudeOf(batch.backing).mul_(randomEqualisers(count, 6, random, device).exp());
            const at::Tensor lead = magnitude.narrow(0, 0, count);
            lead.div_(toTensor(randomLosses(count, random), {count, 1, mcmsBands, 1}, device).exp());
            lead.hypot_(backing.mul_(levelOf(lead) / levelOf(backing) * draw(count, -2.2, 0.2).exp()));
        }
        const at::Tensor equalisers = randomEqualisers(m_settings.batch, 4.5, random, device);
        const at::Tensor losses =
            toTensor(randomLosses(m_settings.batch, random), {m_settings.batch, 1, mcmsBands, 1}, device);
        const at::Tensor gains = (equalisers - losses + draw(m_settings.batch, -1.5, 1)).exp();
        // A power other than 1 widens or narrows all contrasts, in time and in frequency.
        const at::Tensor logarithm = magnitude.mul_(gains).log_().mul_(draw(m_settings.batch, 0.92, 1.06));
        // A codec's errors, which grow towards the high bands.
        const at::Tensor roughness = draw(m_settings.batch, -0.4, 0.5).relu_() *
                                     at::linspace(0.4, 1, mcmsBands, gains.options()).view({mcmsBands, 1});
        const at::Tensor errors = at::empty_like(logarithm.narrow(3, 0, 1)).uniform_(-1, 1).mul_(roughness);
        return logarithm.add_(errors).exp_().add_(mcmsFloor).log_();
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
    const Architecture& m_network;
    Weights m_weights;
    BundledSettings m_settings;
    /// Sixteen bits are quicker on a graphics card, and on processors that have instructions for them.
    at::ScalarType m_precision;
    Adam m_adam;
    Muon m_muon;
    /// Each clip, as often as its length deserves.
    std::vector<const Clip*> m_draws;
    std::vector<const Clip*> m_backingDraws;
    qint64 m_nextStep = 0;
    std::future<Batch> m_next;
};

const MethodRegistration bundledRegistration("bundled", {[](const NetworkInfo& info) -> std::unique_ptr<Architecture> {
                                                             return std::make_unique<BundledNetwork>(info);
                                                         },
                                                         [](const MethodInput& input) -> std::unique_ptr<Method> {
                                                             return std::make_unique<BundledMethod>(input);
                                                         }});

} // namespace
} // namespace flamlab
