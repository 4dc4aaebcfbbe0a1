#include "core/learn/song_pass.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <Eigen/Core>
#include <ranges>

namespace flamlab {
namespace {

constexpr int judgeWidth = 48;
constexpr std::size_t fewestCandidates = 30'000;

/// Two hidden layers, whose output is added to a peak's logit. Each layer's last column is its bias.
template <typename Matrix>
struct Judge {
    static constexpr std::size_t firstCount = judgeWidth * (WeighedPeak::evidenceCount + 1UZ);
    static constexpr std::size_t secondCount = judgeWidth * (judgeWidth + 1UZ);
    static constexpr std::size_t count = firstCount + secondCount + judgeWidth + 1;

    explicit Judge(auto* weights)
        : first(weights, judgeWidth, WeighedPeak::evidenceCount + 1),
          second(weights + firstCount, judgeWidth, judgeWidth + 1),
          last(weights + firstCount + secondCount, 1, judgeWidth + 1) {}

    Eigen::Map<Matrix> first;
    Eigen::Map<Matrix> second;
    Eigen::Map<Matrix> last;
};

/// The values of each layer for some candidates, one to a column. All but the last end in a row of ones.
struct Verdicts {
    Verdicts(const Judge<const Eigen::MatrixXf>& judge, std::span<const WeighedPeak> candidates)
        : evidence(Eigen::MatrixXf::Ones(judge.first.cols(), std::ssize(candidates))),
          first(Eigen::MatrixXf::Ones(judgeWidth + 1, evidence.cols())), second(first), probability(evidence.cols()) {
        for (const auto [index, candidate] : std::views::enumerate(candidates)) {
            std::ranges::copy(candidate.evidence, evidence.col(index).data());
            probability[index] = candidate.logit;
        }
        first.topRows(judgeWidth) = (judge.first * evidence).cwiseMax(0);
        second.topRows(judgeWidth) = (judge.second * first).cwiseMax(0);
        probability = (1 + (-probability - judge.last * second).array().exp()).inverse();
    }

    Eigen::MatrixXf evidence;
    Eigen::MatrixXf first;
    Eigen::MatrixXf second;
    Eigen::RowVectorXf probability;
};

struct JudgedPeak {
    WeighedPeak candidate;
    bool isHit = false;
};

/// Of the peaks near a label, the highest is its hit.
std::vector<JudgedPeak> examplesOf(const FirstPass& pass, const Clip& clip, FrameCount first, FrameCount end) {
    constexpr double toleranceFrames = 3;
    std::vector<JudgedPeak> examples;
    for (const WeighedPeak& candidate : weighPeaks(pass, first, end)) {
        examples.push_back({candidate});
    }
    for (const Onset& onset : clip.onsets) {
        auto near = examples | std::views::filter([&](const JudgedPeak& example) {
                        return std::abs(example.candidate.frame - onset.seconds * framesPerSecond) <= toleranceFrames &&
                               pass.drums[example.candidate.drum].drum == onset.drum;
                    });
        if (!near.empty()) {
            std::ranges::max_element(near, {}, [](const JudgedPeak& each) { return each.candidate.logit; })->isHit =
                true;
        }
    }
    return examples;
}

/// Of the mean cross-entropy.
Eigen::ArrayXf gradientOf(const Eigen::ArrayXf& weights, std::span<const JudgedPeak> batch) {
    const Judge<const Eigen::MatrixXf> judge(weights.data());
    const Verdicts verdicts(judge,
                            batch | std::views::transform(&JudgedPeak::candidate) | std::ranges::to<std::vector>());
    Eigen::RowVectorXf errors = verdicts.probability;
    for (const auto [index, example] : std::views::enumerate(batch)) {
        errors[index] = (errors[index] - (example.isHit ? 1.0F : 0.0F)) / static_cast<float>(batch.size());
    }
    const auto back = [](const auto& layer, const auto& slopes, const Eigen::MatrixXf& input) -> Eigen::MatrixXf {
        return (layer.leftCols(judgeWidth).transpose() * slopes).cwiseProduct(input.topRows(judgeWidth).cwiseSign());
    };
    const Eigen::MatrixXf secondSlopes = back(judge.last, errors, verdicts.second);
    Eigen::ArrayXf gradient(weights.size());
    Judge<Eigen::MatrixXf> slopes(gradient.data());
    slopes.last = errors * verdicts.second.transpose();
    slopes.second = secondSlopes * verdicts.first.transpose();
    slopes.first = back(judge.second, secondSlopes, verdicts.first) * verdicts.evidence.transpose();
    return gradient;
}

/// By Adam, with a weight decay that keeps the judgement smooth.
std::vector<float> learnFrom(std::vector<JudgedPeak> examples, Random& random, const Task& task) {
    constexpr int steps = 6000;
    constexpr std::size_t batchSize = 256;
    constexpr float highestRate = 0.004F;
    constexpr float decay = 0.15F;
    Eigen::ArrayXf weights = Eigen::ArrayXf::NullaryExpr(songWeightCount(), [&] { return random.normal(0, 0.15); });
    weights.tail(judgeWidth + 1) = 0;
    Eigen::ArrayXf mean = Eigen::ArrayXf::Zero(weights.size());
    Eigen::ArrayXf square = mean;
    const std::size_t batches = examples.size() / batchSize;
    for (int step = 0; step < steps; ++step) {
        task.throwIfStopped();
        if (step % batches == 0) {
            random.shuffle(examples);
        }
        const Eigen::ArrayXf gradient =
            gradientOf(weights, std::span(examples).subspan(step % batches * batchSize, batchSize));
        mean += 0.1F * (gradient - mean);
        square += 0.01F * (gradient.square() - square);
        const float rate = highestRate * std::min(static_cast<float>(step) / 200, 1 - static_cast<float>(step) / steps);
        weights -= rate * (mean / (square.sqrt() + 1e-8F) + decay * weights);
    }
    return {weights.begin(), weights.end()};
}

} // namespace

std::size_t songWeightCount() {
    return Judge<Eigen::MatrixXf>::count;
}

void applySongPass(FirstPass& pass, std::span<const float> weights) {
    const FrameCount frames = std::ssize(pass.drums.front().probability);
    const std::vector<WeighedPeak> candidates = weighPeaks(pass, 0, frames);
    const Judge<const Eigen::MatrixXf> judge(weights.data());
    const auto sameDrum = [](const WeighedPeak& one, const WeighedPeak& other) { return one.drum == other.drum; };
    for (const auto ofDrum : std::views::chunk_by(candidates, sameDrum)) {
        std::vector<float>& probability = pass.drums[ofDrum.front().drum].probability;
        const std::vector<float> before = probability;
        // What lay below every peak stays below them all.
        std::ranges::transform(before, probability.begin(),
                               [](float value) { return std::min(value, faintestPeak) / 4; });
        for (const auto batch : std::views::chunk(ofDrum, 1024)) {
            for (const Verdicts verdicts(judge, batch);
                 const auto [candidate, height] : std::views::zip(batch, verdicts.probability)) {
                for (FrameCount frame = std::max(candidate.frame - 1, 0L);
                     frame < std::min(candidate.frame + 2, frames); ++frame) {
                    probability[frame] = height * (before[frame] / before[candidate.frame]);
                }
            }
        }
    }
}

std::vector<float> fitSongPass(std::span<const FirstPass> passes, std::span<const Clip> clips, std::uint64_t seed,
                               const Task& task) {
    std::vector<std::vector<JudgedPeak>> byClip(clips.size());
    parallelFor(clips.size(), [&](std::size_t index) {
        task.throwIfStopped();
        // Cuts of each teach it loops and single hits, where the song has little to say.
        Random random(seed, index);
        const FrameCount frames = clips[index].features.frames();
        byClip[index] = examplesOf(passes[index], clips[index], 0, frames);
        // A short recording has few peaks, so it is cut more often.
        for (int cut = 0; cut < (frames < 400 ? 12 : 2); ++cut) {
            const auto length = std::llround(static_cast<double>(frames) * random.logUniform(0.05, 0.8));
            const auto first = static_cast<FrameCount>(random.chance(0.5) ? 0 : random.index(frames - length + 1));
            byClip[index].append_range(examplesOf(passes[index], clips[index], first, first + length));
        }
    });
    auto examples = byClip | std::views::join | std::ranges::to<std::vector>();
    Random random(seed);
    return examples.size() < fewestCandidates ? std::vector<float>() : learnFrom(std::move(examples), random, task);
}

} // namespace flamlab
