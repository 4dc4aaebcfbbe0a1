#include "core/study/robustness.h"

#include "core/augment/transform.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/learn/network.h"
#include "core/study/passage.h"

namespace flamlab {
namespace {

constexpr double shortestPassageSeconds = 5;
constexpr double marginSeconds = 1.5;

struct Sample {
    TestTrack track;
    SoundPassage passage;
};

std::vector<Sample> drawSamples(const RobustnessRequest& request, const Task& task) {
    std::vector<TestTrack> tracks = request.tracks;
    std::erase_if(tracks, [](const TestTrack& track) { return onsetsWithin(track.labels, track.spans).empty(); });
    if (tracks.empty()) {
        throw Error(Text::tr("There are no labelled hits to score against."));
    }
    const auto count =
        std::clamp<std::size_t>(static_cast<std::size_t>(request.seconds / shortestPassageSeconds), 1, tracks.size());
    std::vector<Sample> samples;
    for (std::size_t index = 0; index < count; ++index) {
        task.throwIfStopped();
        TestTrack track = tracks[index * tracks.size() / count];
        // Each passage begins at the first hit, which skips a long introduction without drums.
        const double first = onsetsWithin(track.labels, track.spans).front().seconds;
        TimeSpan span = *std::ranges::find_if(track.spans, [first](TimeSpan each) { return each.contains(first); });
        span.startSeconds = std::max(span.startSeconds, first - 2 * scoringToleranceSeconds);
        span.endSeconds = std::min(span.endSeconds, span.startSeconds + request.seconds / static_cast<double>(count));
        track.spans = {span};
        SoundPassage passage = readPassage(track.audioPath, span, marginSeconds);
        samples.push_back({std::move(track), std::move(passage)});
    }
    return samples;
}

HeardTrack hearSample(const Sample& sample, const AudioBuffer& changed, double durationRatio, const Network& network,
                      const QString& networkPath, const Task& task) {
    const Features features = computeFeatures(changed, network.info().features, task);
    HeardTrack heard = hearTrack({}, network.activations(framesOf(features), task), networkPath);
    static_cast<TestTrack&>(heard) = sample.track;
    const Onsets reference = onsetsWithin(heard.labels, heard.spans);
    for (auto& [drum, trial] : heard.trials) {
        trial.referenceSeconds = timesOf(reference, drum);
        for (Peak& peak : trial.peaks) {
            peak.seconds = sample.passage.startSeconds + peak.seconds / durationRatio;
        }
        std::erase_if(trial.peaks, [&](const Peak& peak) { return !spansContain(heard.spans, peak.seconds); });
    }
    return heard;
}

} // namespace

void measureRobustness(const RobustnessRequest& request, const std::function<void(RobustnessPoint)>& onPoint,
                       const Task& task) {
    const std::vector<Sample> samples = drawSamples(request, task);
    std::vector<Network> networks;
    std::ranges::transform(request.networkPaths, std::back_inserter(networks), &Network::load);
    std::vector<RobustnessPoint> points(1);
    for (std::size_t list = 0; list < rangeLists.size(); ++list) {
        for (const double value : request.ranges.*rangeLists[list].values) {
            points.push_back({list, value});
        }
    }
    for (double done = 0; RobustnessPoint& point : points) {
        task.report(done++ / static_cast<double>(points.size()));
        const AugmentSettings settings =
            point.list ? rangeLists[*point.list].settingsAt(point.value) : AugmentSettings();
        std::vector<AudioBuffer> changed(samples.size());
        parallelFor(samples.size(), [&](std::size_t index) {
            changed[index] = augmentAudio(samples[index].passage.mono, settings, task.silent());
        });
        for (std::size_t side = 0; side < networks.size(); ++side) {
            Assessment assessment{.drums = networks[side].info().drums, .transformation = settings};
            for (std::size_t index = 0; index < samples.size(); ++index) {
                assessment.tracks.push_back(hearSample(samples[index], changed[index], settings.durationRatio(),
                                                       networks[side], request.networkPaths[qsizetype(side)],
                                                       task.silent()));
            }
            point.judgements.push_back(judge(std::make_shared<const Assessment>(std::move(assessment)),
                                             side < request.overrides.size() ? request.overrides[side] : Thresholds()));
        }
        onPoint(std::move(point));
    }
}

} // namespace flamlab
