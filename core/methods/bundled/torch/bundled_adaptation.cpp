#include "core/base/parallel.h"
#include "core/methods/bundled/torch/bundled_network.h"
#include "core/methods/torch/optimiser.h"
#include "core/methods/variation.h"

#include <ATen/TensorOperators.h>
#include <ATen/core/grad_mode.h>

namespace flamlab {
namespace {

/// A person's label lies at most this far from the peak that the network makes of the same hit.
constexpr FrameCount toleranceFrames = 4;

constexpr int usualSteps = 18;
constexpr int stepsForANewDrum = 32;
constexpr double bodyRate = 5e-4;
constexpr double headRate = 2e-3;
/// A new drum's output starts from nothing, so it learns this many times as fast.
constexpr double newDrumBoost = 6;
constexpr Adam::Options shortMemory{.beta1 = 0.7};
constexpr int equalisedVariants = 4;
constexpr double equaliserRangeDb = 6;
/// How much an unchecked frame counts against a checked one, for a drum that the network had right, or wrong.
constexpr float firmHold = 0.1F;
constexpr float looseHold = 0.01F;

/// One passage, as the optimiser sees it. Targets and emphasis are 1 × frames × drums.
struct Lesson {
    /// The stem's output: for the passage as it is, and under random equalisers and noise.
    std::vector<at::Tensor> described;
    /// What the original network made of it, on the CPU.
    Array probability;
    Array offsetFrames;
    bool checked = false;
    at::Tensor targets;
    at::Tensor offsets;
    at::Tensor emphasis;
};

/// Adds a noise with the passage's own mean spectrum, since songs mostly grow denser after their opening.
at::Tensor underWash(const at::Tensor& features, Random& random) {
    constexpr double unevenness = 0.3;
    std::vector<float> gains(features.size(1) * mcmsBands);
    std::ranges::generate(gains, [&] { return random.normal(1, unevenness); });
    const at::Tensor magnitude = features.exp();
    return magnitude.hypot(magnitude.mean(1, true) * toTensor(gains, {1, -1, mcmsBands, 1}, features.device())).log();
}

class Adapter {
public:
    Adapter(const BundledNetwork& network, const AdaptRequest& request)
        : m_network(network), m_info(request.info), m_knownDrums(request.original.info.drums.size()),
          m_weights(makeWeights(network.layout(), m_random, computeDevice(), request.original.weights)) {}

    Arrays run(std::span<const Passage> passages, const Task& task) {
        std::vector<Lesson> lessons(passages.size());
        parallelFor(passages.size(), [&](std::size_t index) {
            task.throwIfStopped();
            lessons[index] = listen(passages[index], passages.size());
        });
        std::vector<int> errors(drums());
        for (std::size_t index = 0; index < lessons.size(); ++index) {
            countErrors(passages[index], lessons[index], errors);
        }
        if (std::ranges::max(errors) > 0) {
            for (std::size_t index = 0; index < lessons.size(); ++index) {
                setTargets(passages[index], errors, lessons[index]);
            }
            train(lessons, task);
        }
        return toArrays(m_weights);
    }

private:
    [[nodiscard]] int drums() const { return static_cast<int>(m_info.drums.size()); }

    [[nodiscard]] Lesson listen(const Passage& passage, std::size_t passages) const {
        prepareThread();
        const at::NoGradGuard noGradients;
        const FrameCount context = m_network.contextFrames();
        const at::Tensor features =
            toTensor(passage.features, {1, Passage::frames + 2 * Passage::margin, mcmsBands, mcmsWindows},
                     computeDevice())
                .narrow(1, Passage::margin - context, Passage::frames + 2 * context);
        Lesson lesson{{BundledNetwork::describe(m_weights, features)}};
        const Output output = BundledNetwork::decide(m_weights, lesson.described.front());
        lesson.probability = toArray(output.logits.sigmoid());
        lesson.offsetFrames = toArray(output.offsetFrames);
        lesson.checked = std::ranges::max(passage.checked) > 0;
        Random random(0, passage.firstFrame);
        for (int variant = 0; lesson.checked && passages < 12 && variant < equalisedVariants; ++variant) {
            const at::Tensor equalised =
                features + toTensor(randomEqualiser(equaliserRangeDb, random), {mcmsBands, 1}, features.device());
            lesson.described.push_back(
                BundledNetwork::describe(m_weights, variant % 2 == 0 ? equalised : underWash(equalised, random)));
        }
        return lesson;
    }

    /// The frame near a label where the network believes in it most.
    [[nodiscard]] FrameCount peakNear(const Passage::Hit& hit, const Lesson& lesson) const {
        const FrameCount centre = std::clamp<FrameCount>(std::llround(hit.positionFrames), 0, Passage::frames - 1);
        FrameCount peak = centre;
        for (FrameCount frame = std::max<FrameCount>(0, centre - toleranceFrames);
             frame <= std::min(centre + toleranceFrames, Passage::frames - 1); ++frame) {
            peak = belief(lesson, frame, hit.drum) > belief(lesson, peak, hit.drum) ? frame : peak;
        }
        return peak;
    }

    [[nodiscard]] float belief(const Lesson& lesson, FrameCount frame, int drum) const {
        return drum < m_knownDrums && frame >= 0 && frame < Passage::frames
                   ? lesson.probability.values[frame * drums() + drum]
                   : 0;
    }

    void countErrors(const Passage& passage, const Lesson& lesson, std::vector<int>& errors) const {
        for (const Passage::Hit& hit : passage.hits) {
            const FrameCount peak = peakNear(hit, lesson);
            errors[hit.drum] +=
                passage.checked[peak] > 0 && belief(lesson, peak, hit.drum) < m_info.thresholds[hit.drum] ? 1 : 0;
        }
        for (int drum = 0; drum < m_knownDrums; ++drum) {
            for (FrameCount frame = 0; frame < Passage::frames; ++frame) {
                const float here = belief(lesson, frame, drum);
                const auto explains = [&](const Passage::Hit& hit) {
                    return hit.drum == drum && std::abs(hit.positionFrames - frame) <= toleranceFrames + 1;
                };
                if (passage.checked[frame] > 0 && here >= m_info.thresholds[drum] &&
                    here > belief(lesson, frame - 1, drum) && here >= belief(lesson, frame + 1, drum) &&
                    std::ranges::none_of(passage.hits, explains)) {
                    ++errors[drum];
                }
            }
        }
    }

    /// Checked frames teach their labels, moved onto the network's own peaks so that its timing stays sharp. The others
    /// hold it to what it said before: firmly for a drum that it had right, and loosely for one that it had wrong.
    void setTargets(const Passage& passage, const std::vector<int>& errors, Lesson& lesson) const {
        std::vector<FrameTarget> labels(Passage::frames * drums());
        for (const Passage::Hit& hit : passage.hits) {
            const FrameCount peak = peakNear(hit, lesson);
            const bool heard =
                belief(lesson, peak, hit.drum) > 0.02F && std::abs(peak - hit.positionFrames) <= toleranceFrames + 1;
            markHit(&labels[hit.drum], Passage::frames, drums(),
                    heard ? peak + std::clamp(lesson.offsetFrames.values[peak * drums() + hit.drum], -0.5F, 0.5F)
                          : hit.positionFrames);
        }
        std::vector<float> targets(labels.size());
        std::vector<float> offsets(labels.size());
        std::vector<float> emphasis(labels.size());

        for (std::size_t index = 0; index < labels.size(); ++index) {
            const int drum = static_cast<int>(index % drums());
            const auto frame = static_cast<FrameCount>(index / drums());
            const bool checked = passage.checked[frame] > 0;
            targets[index] = checked ? labels[index].presence : belief(lesson, frame, drum);
            offsets[index] = checked ? labels[index].offsetFrames : lesson.offsetFrames.values[index];
            emphasis[index] = checked                ? 1 + (drum >= m_knownDrums ? targets[index] : 0)
                              : drum >= m_knownDrums ? 0
                              : errors[drum] == 0    ? firmHold
                                                     : looseHold;
        }
        const auto tensor = [&](const std::vector<float>& values) {
            return toTensor(values, {1, Passage::frames, drums()}, computeDevice());
        };
        lesson.targets = tensor(targets);
        lesson.offsets = tensor(offsets);
        lesson.emphasis = tensor(emphasis);
    }

    void train(const std::vector<Lesson>& lessons, const Task& task) {
        const int steps = drums() > m_knownDrums ? stepsForANewDrum : usualSteps;
        std::vector<const Lesson*> checked;
        std::vector<const Lesson*> unchecked;
        for (const Lesson& lesson : lessons) {
            (lesson.checked ? checked : unchecked).push_back(&lesson);
        }
        Weights body;
        Weights head;
        for (auto& [name, weight] : m_weights) {
            weight.requires_grad_(!name.starts_with("stem"));
            (name.starts_with("presence") ? head : body).emplace(name, weight);
        }
        Adam bodyOptimiser(body, shortMemory);
        Adam headOptimiser(head, shortMemory);
        for (int step = 0; step < steps; ++step) {
            task.report(static_cast<double>(step) / steps);
            const std::array pair{checked[2 * step % checked.size()], unchecked.empty()
                                                                          ? checked[(2 * step + 1) % checked.size()]
                                                                          : unchecked[step % unchecked.size()]};
            Gradients gradients = gradientsOf(m_weights, pair.size(), [&](std::size_t shard) {
                const Lesson& lesson = *pair[shard];
                const at::Tensor& described = lesson.described[step % lesson.described.size()];
                const Output output = BundledNetwork::decide(m_weights, described);
                const at::Tensor timing = (output.offsetFrames - lesson.offsets).square() * lesson.targets;
                return ((crossEntropy(output.logits, lesson.targets) + 0.3 * timing) * lesson.emphasis).sum();
            });
            const double pace = std::min(1.0, 2.0 * (steps - step) / steps);
            Gradients ofHead;
            for (const auto& [name, weight] : head) {
                ofHead.byWeight.insert(gradients.byWeight.extract(name));
            }
            bodyOptimiser.update(gradients, pace * bodyRate, step);
            const at::Tensor newDrums = head.at("presence.weight").detach().slice(0, m_knownDrums);
            const at::Tensor before = newDrums.clone();
            headOptimiser.update(ofHead, pace * headRate, step);
            newDrums.add_(newDrums - before, newDrumBoost - 1);
        }
    }

    const BundledNetwork& m_network;
    const NetworkInfo& m_info;
    int m_knownDrums;
    Random m_random{0};
    Weights m_weights;
};

} // namespace

Arrays BundledNetwork::adapt(const AdaptRequest& request, const Task& task) const {
    return Adapter(*this, request).run(request.passages, task);
}

} // namespace flamlab
