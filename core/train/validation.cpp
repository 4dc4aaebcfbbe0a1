#include "core/train/validation.h"

#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/base/parallel.h"
#include "core/eval/thresholds.h"
#include "core/labels/label_files.h"
#include "core/learn/inference.h"

#include <QFileInfo>

namespace flamlab {
namespace {

/// A hit's neighbours count as hits, at a quarter of the weight.
double summedCrossEntropy(const std::vector<float>& probability, const std::vector<double>& hitSeconds) {
    constexpr double floor = 1e-6;
    std::vector<float> hitWeights(probability.size() + 2);
    for (const double seconds : hitSeconds) {
        const auto frame = std::min<std::size_t>(std::llround(seconds * framesPerSecond), probability.size() - 1);
        hitWeights[frame + 1] = 1;
        for (const std::size_t neighbour : {frame, frame + 2}) {
            hitWeights[neighbour] = std::max(hitWeights[neighbour], 0.25F);
        }
    }
    double sum = 0;
    for (std::size_t frame = 0; frame < probability.size(); ++frame) {
        const float weight = hitWeights[frame + 1];
        sum -= weight > 0 ? weight * std::log(probability[frame] + floor) : std::log(1 - probability[frame] + floor);
    }
    return sum;
}

/// A network is surest of the kits that it knows, so many thresholds do about equally well on tracks like its training
/// data, and the highest of those miss the hits of other kits. This is the one of them nearest to a moderate value.
float moderateThreshold(const std::vector<PeakTrial>& trials, const CurvePoint& best,
                        const ValidationSettings& settings) {
    const double moderate = settings.moderateThreshold;
    const double slack = settings.thresholdSlack;
    if (slack == 0) {
        return best.threshold;
    }
    float threshold = best.threshold;
    for (const CurvePoint& point : precisionRecallCurve(trials)) {
        if (point.counts.f() >= (1 - slack) * best.counts.f() &&
            std::abs(point.threshold - moderate) < std::abs(threshold - moderate)) {
            threshold = point.threshold;
        }
    }
    return threshold;
}

DrumValidation validateDrum(const std::vector<Activations>& activations, const std::vector<Clip>& clips,
                            std::size_t drum, const ValidationSettings& settings) {
    DrumValidation result;
    std::vector<PeakTrial> trials;
    double frames = 0;
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        const DrumActivation& activation = activations[clip][drum];
        trials.push_back(makePeakTrial(activation, clips[clip].onsets));
        result.loss += summedCrossEntropy(activation.probability, trials.back().referenceSeconds);
        frames += static_cast<double>(activation.probability.size());
    }
    result.loss /= frames;
    for (const float factor : settings.adaptiveThreshold ? std::vector<float>{0, 2, 3, 4, 6} : std::vector<float>{0}) {
        for (std::size_t clip = 0; clip < clips.size(); ++clip) {
            const double lowest = factor * meanProbability(activations[clip][drum]);
            std::erase_if(trials[clip].peaks, [&](const Peak& peak) { return peak.height < lowest; });
        }
        if (const CurvePoint best = bestThreshold(trials);
            best.counts.reference > 0 && best.counts.f() > result.f.value_or(-1)) {
            result = {result.loss, best.counts.f(), moderateThreshold(trials, best, settings), factor};
        }
    }
    return result;
}

/// For probabilities, the best pooled F has one threshold for all drums. Separate ones would also fit whatever the
/// held-out kits happen to confuse, such as a ride that sounds like a hi-hat.
void shareThreshold(const std::vector<Activations>& activations, const std::vector<Clip>& clips,
                    const ValidationSettings& settings, std::vector<DrumValidation>& results) {
    std::vector<PeakTrial> trials;
    for (std::size_t drum = 0; drum < results.size(); ++drum) {
        for (std::size_t clip = 0; clip < clips.size(); ++clip) {
            trials.push_back(makePeakTrial(activations[clip][drum], clips[clip].onsets));
        }
    }
    const CurvePoint best = bestThreshold(trials);
    if (best.counts.reference == 0) {
        return;
    }
    const float threshold = moderateThreshold(trials, best, settings);
    for (std::size_t drum = 0; drum < results.size(); ++drum) {
        const Counts counts = countAtThreshold(std::span(trials).subspan(drum * clips.size(), clips.size()), threshold);
        results[drum] = {results[drum].loss, results[drum].f ? std::optional(counts.f()) : std::nullopt, threshold, 0};
    }
}

} // namespace

std::vector<DrumValidation> validate(const std::vector<Activations>& activations, const std::vector<Clip>& clips,
                                     const ValidationSettings& settings) {
    std::vector<DrumValidation> results(activations.front().size());
    parallelFor(results.size(),
                [&](std::size_t drum) { results[drum] = validateDrum(activations, clips, drum, settings); });
    if (settings.sharedThreshold) {
        shareThreshold(activations, clips, settings, results);
    }
    return results;
}

void keepStartingThresholds(const NetworkInfo& start, const std::vector<Activations>& activations,
                            const std::vector<Clip>& clips, std::vector<DrumValidation>& results) {
    constexpr double clearGain = 0.05;
    constexpr int fewestHits = 50;
    for (const auto [drum, threshold] : std::views::enumerate(start.thresholds)) {
        std::vector<PeakTrial> trials;
        for (const auto [heard, clip] : std::views::zip(activations, clips)) {
            trials.push_back(makePeakTrial(heard[drum], clip.onsets));
        }
        const Counts counts = countAtThreshold(trials, threshold);
        if (DrumValidation& result = results[drum];
            counts.reference < fewestHits || result.f < counts.f() + clearGain) {
            result.threshold = threshold;
            result.meanFactor = start.meanFactors.empty() ? 0 : start.meanFactors[drum];
        }
    }
}

std::vector<TrackResult> predictTracks(const std::vector<Activations>& activations, const std::vector<Clip>& clips,
                                       const Corpus& corpus, const Parts& parts, const RunFolder& folder) {
    std::map<QString, Onsets> predictions;
    QStringList drums;
    for (std::size_t index = 0; index < clips.size(); ++index) {
        Onsets& ofTrack = predictions[clips[index].id];
        for (Onset onset : pickOnsets(activations[index])) {
            onset.seconds += secondsOfFrames(clips[index].firstFrame);
            ofTrack.push_back(std::move(onset));
        }
    }
    if (!activations.empty()) {
        std::ranges::transform(activations.front(), std::back_inserter(drums), &DrumActivation::drum);
    }
    std::vector<TrackResult> results(parts.size());
    parallelFor(parts.size(), [&](std::size_t index) {
        const Part& part = parts[index];
        const Track& track = corpus.tracks[part.track];
        const QString id = corpus.idOf(track);
        Onsets& predicted = predictions.at(id);
        sortByTime(predicted);
        const QString path = folder.predictionsPath(id);
        makeFolder(QFileInfo(path).path());
        // RunClaim has seen to it that no edited prediction is here.
        Outputs().allowReplacing(path).write(path, formatLabels(path, predicted), {Content::Predictions});
        results[index] = {id, track.audioPath, track.labelPath, part.spans,
                          scoreOnsets(onsetsWithin(track.onsets, part.spans), predicted, drums)};
    });
    return results;
}

bool BestWeights::offer(const Arrays& offered, const std::vector<DrumValidation>& validation) {
    using enum ValidationSettings::Keep;
    std::vector<double> candidates;
    double mean = 0;
    for (const DrumValidation& drum : validation) {
        // A drum without validation hits says nothing: its loss is lowest for a network that never finds it.
        const bool judged = drum.f && m_keep != Last;
        candidates.push_back(judged ? (m_keep == BestF ? *drum.f : -drum.loss) : 0);
        mean += candidates.back() / static_cast<double>(validation.size());
    }
    if (!std::ranges::any_of(offered, [&](const auto& entry) { return m_session.drumOf(entry.first).has_value(); })) {
        std::ranges::fill(candidates, mean);
    }
    merits.resize(candidates.size(), std::numeric_limits<double>::lowest());
    for (const auto& [name, array] : offered) {
        if (const int drum = m_session.drumOf(name).value_or(0); candidates[drum] >= merits[drum]) {
            weights[name] = array;
        }
    }
    const bool gained = m_keep == Last || !std::ranges::equal(candidates, merits, std::less_equal());
    std::ranges::transform(candidates, merits, merits.begin(), std::ranges::max);
    return gained;
}

} // namespace flamlab
