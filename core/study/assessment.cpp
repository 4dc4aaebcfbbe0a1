#include "core/study/assessment.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/corpus/corpus.h"
#include "core/labels/recordings.h"
#include "core/learn/network.h"
#include "core/study/report.h"
#include "core/train/run_claim.h"

#include <QDir>

namespace flamlab {
namespace {

TestTrack testTrackOf(const TrackResult& result, const ClassMap& classMap) {
    return {result.id, result.audioPath,
            readGroundTruth(result.labelPath, readOptionsFor(result.audioPath, classMap)).onsets, result.spans};
}

/// A row that is chosen per drum lists the runs of all its choices, and each counts only for the drums that chose it.
bool countsFor(const ReportRow& row, const StudyRun& run, const QString& drum) {
    if (row.choices.empty()) {
        return true;
    }
    const auto folds = row.choices.find(drum);
    return folds != row.choices.end() && folds->second.contains(run.fold) &&
           folds->second.at(run.fold) == run.condition;
}

/// Stored predictions, as peaks that every threshold lets through.
HeardTrack storedTrack(TestTrack track, const Onsets& predicted, const QStringList& drums, const QString& networkPath) {
    const Onsets reference = onsetsWithin(track.labels, track.spans);
    HeardTrack heard{std::move(track), networkPath};
    for (const QString& drum : drums) {
        PeakTrial& trial = heard.trials[drum];
        trial.referenceSeconds = timesOf(reference, drum);
        for (const double seconds : timesOf(predicted, drum)) {
            trial.peaks.push_back({seconds, 1, std::llround(seconds * framesPerSecond)});
        }
    }
    return heard;
}

} // namespace

TestSet testSetOfFolder(const QString& folder, const ClassMap& classMap, const Task& task) {
    Corpus corpus = scanCorpus({folder}, classMap, task);
    if (corpus.tracks.empty()) {
        throw Error(folder, Text::tr("no recording here has a readable label file of the same name"));
    }
    TestSet set{.notices = corpus.warnings()};
    for (Track& track : corpus.tracks) {
        set.tracks.push_back({track.name, track.audioPath, std::move(track.onsets), track.labelledSpans});
    }
    return set;
}

TestSet testSetOfRun(const QString& runFolder) {
    const RunResult result = RunFolder(runFolder).readResult();
    const ClassMap classMap = classMapOfRun(RunFolder(runFolder));
    TestSet set;
    for (const TrackResult& track : result.test.empty() ? result.validation : result.test) {
        set.tracks.push_back(testTrackOf(track, classMap));
    }
    if (result.test.empty()) {
        set.notices << Text::tr("The run chose its weights and thresholds on these recordings, so they flatter it. "
                                "Choose another folder for a fair score.");
    }
    return set;
}

HeardTrack hearTrack(TestTrack track, const Activations& activations, const QString& networkPath) {
    HeardTrack heard{std::move(track), networkPath};
    const Onsets reference = onsetsWithin(heard.labels, heard.spans);
    for (const DrumActivation& activation : activations) {
        PeakTrial trial = makePeakTrial(activation, reference);
        if (heard.isLabelled()) {
            std::erase_if(trial.peaks, [&](const Peak& peak) { return !spansContain(heard.spans, peak.seconds); });
        }
        heard.trials[activation.drum] = std::move(trial);
        heard.thresholds[activation.drum] = activation.threshold;
    }
    return heard;
}

QString HeardTrack::labelledDrum(const HitOutcome& hit) const {
    auto label = std::ranges::lower_bound(labels, hit.seconds - scoringToleranceSeconds, {}, &Onset::seconds);
    for (; hit.outcome == Outcome::FalseHit && label != labels.end() &&
           label->seconds <= hit.seconds + scoringToleranceSeconds;
         ++label) {
        if (!trials.contains(label->drum)) {
            return label->drum;
        }
    }
    return hit.referenceDrum;
}

bool Assessment::isLabelled() const {
    return std::ranges::any_of(tracks, &TestTrack::isLabelled);
}

void Assessment::noteTrainingTracks() {
    const QFileInfo network(tracks.front().networkPath);
    const RunFolder folder(network.path());
    if (network != QFileInfo(folder.modelPath())) {
        return;
    }
    // By name alone, which also finds a copy of the folder, and the mixes of drum stems.
    QSet<QString> names;
    for (const QString& id : folder.readTrainingIds()) {
        names << id.section('/', -1);
    }
    const auto seen = std::ranges::count_if(
        tracks, [&](const HeardTrack& track) { return names.contains(QFileInfo(track.audioPath).completeBaseName()); });
    if (seen > 0) {
        notices << Text::tr("%1 learnt from recordings with the names of %Ln of these, so they may flatter it.",
                            nullptr, static_cast<int>(seen))
                       .arg(network.dir().dirName());
    }
}

void Assessment::traceCurves(const Task& task) {
    if (!isLabelled()) {
        return;
    }
    for (const QString& drum : drums) {
        task.throwIfStopped();
        std::vector<PeakTrial> trials;
        trials.reserve(tracks.size());
        for (const HeardTrack& track : tracks) {
            trials.push_back(track.trials.at(drum));
        }
        curves[drum] = precisionRecallCurve(trials);
    }
}

Assessment assessNetwork(const QString& networkPath, const TestSet& set, const Task& task) {
    const Network network = Network::load(networkPath);
    network.prepare();
    Assessment assessment{.drums = network.info().drums, .notices = set.notices};
    const auto count = static_cast<double>(set.tracks.size());
    for (double done = 0; const TestTrack& track : set.tracks) {
        try {
            const Activations activations = network.activations(framesOfFile(track.audioPath, network.info().features),
                                                                task.slice(done / count, (done + 1) / count));
            assessment.tracks.push_back(hearTrack(track, activations, networkPath));
        } catch (const Error& error) {
            assessment.notices << error.message();
        }
        ++done;
    }
    if (assessment.tracks.empty()) {
        throw Error(Text::tr("None of the recordings could be read. %1").arg(assessment.notices.value(0)));
    }
    assessment.noteTrainingTracks();
    assessment.traceCurves(task);
    return assessment;
}

Assessment assessRow(const ReportRow& row, const QStringList& drums, const Task& task) {
    Assessment assessment{.drums = drums};
    for (double done = 0; const FinishedRun& finished : row.runs) {
        task.report(done++ / static_cast<double>(row.runs.size()));
        const RunFolder folder(finished.path);
        const ClassMap classMap = classMapOfRun(folder);
        QStringList counted = finished.result.drums;
        counted.removeIf([&](const QString& drum) { return !countsFor(row, finished.run, drum); });
        for (const TrackResult& result : finished.result.test) {
            try {
                TestTrack track = testTrackOf(result, classMap);
                track.name = Text::tr("%1, seed %2").arg(track.name).arg(finished.run.seed);
                Onsets predicted = readLabels(folder.predictionsPath(result.id));
                for (Onset& onset : predicted) {
                    onset.drum = onset.label; // They are written as classes, which no map may change again.
                }
                assessment.tracks.push_back(storedTrack(std::move(track), predicted, counted, folder.modelPath()));
                assessment.tracks.back().fold = finished.run.fold;
            } catch (const Error& error) {
                assessment.notices << error.message();
            }
        }
    }
    assessment.notices.removeDuplicates();
    return assessment;
}

float Judgement::threshold(const QString& drum, std::size_t track) const {
    for (const Thresholds* source : {&overrides, &assessment->tracks.at(track).thresholds}) {
        if (const auto found = source->find(drum); found != source->end()) {
            return found->second;
        }
    }
    return 0;
}

Judgement judge(std::shared_ptr<const Assessment> assessment, const Thresholds& overrides, const Task& task) {
    Judgement judgement{std::move(assessment), overrides};
    for (const HeardTrack& track : judgement.assessment->tracks) {
        task.throwIfStopped();
        Onsets reference;
        Onsets estimate;
        for (const auto& [drum, trial] : track.trials) {
            const float threshold = judgement.threshold(drum, judgement.tracks.size());
            for (const double seconds : trial.referenceSeconds) {
                reference.push_back({seconds, drum});
            }
            for (const Peak& peak : trial.peaks) {
                if (peak.height >= threshold) {
                    estimate.push_back({peak.seconds, drum});
                }
            }
        }
        sortByTime(reference);
        sortByTime(estimate);
        judgement.tracks.push_back(
            {scoreOnsets(reference, estimate, judgement.assessment->drums), hitOutcomes(reference, estimate)});
        judgement.pooled += judgement.tracks.back().scores;
        std::vector<HitOutcome> relabelled = judgement.tracks.back().outcomes;
        for (HitOutcome& hit : relabelled) {
            hit.referenceDrum = track.labelledDrum(hit);
        }
        for (const auto& [pair, count] : countConfusion(relabelled)) {
            judgement.confusion[pair] += count;
        }
    }
    return judgement;
}

} // namespace flamlab
