#include "core/eval/evaluation.h"

#include "core/base/error.h"
#include "core/eval/pairing.h"
#include "core/labels/annotation.h"
#include "core/labels/beats_file.h"
#include "core/labels/notices.h"
#include "core/labels/transcription_folder.h"

#include <QDir>

namespace flamlab {
namespace {

QString beatsPathFor(const QString& labelPath) {
    return QFileInfo(labelPath).dir().filePath(stemOf(labelPath) + beatsSuffix);
}

/// Each side's beats are those in STEM.beats beside it, or else its own. Beats that Flamlab found are no reference, and
/// one file does not serve both sides.
void addBeats(PartScores& scores, const QString& referencePath, const QString& estimatePath) {
    const QFileInfo ofReference(beatsPathFor(referencePath));
    const QFileInfo ofEstimate(beatsPathFor(estimatePath));
    const bool isReference = ofReference.exists() && !isUneditedTranscription(ofReference.filePath());
    const bool isEstimate = ofEstimate.exists() && !(isReference && ofEstimate == ofReference);
    const BeatGrid estimate = isEstimate ? readBeats(ofEstimate.filePath()) : readOwnBeats(estimatePath);
    if (!estimate.seconds.empty()) {
        scores.addBeats(isReference ? readBeats(ofReference.filePath()) : readOwnBeats(referencePath), estimate);
    }
}

/// An empty `estimatePath` is an estimate without hits.
void addRecording(Evaluation& evaluation, const RecordingFiles& reference, const QString& estimatePath,
                  const EvaluationOptions& options) {
    // A document that is itself the estimate does not stand in for the labels that it is compared with.
    const bool scoresOwnDocument = QFileInfo(annotationPathFor(reference.labelPath)) == QFileInfo(estimatePath);
    const GroundTruth truth = scoresOwnDocument
                                  ? GroundTruth{reference.labelPath, readLabels(reference.labelPath, options.reading)}
                                  : readGroundTruth(reference.labelPath, options.reading);
    ClassMap classMap = options.reading.classMap;
    for (const Onset& onset : truth.onsets) { // A document brings its own classes.
        if (isAnnotationPath(truth.path) && !classMap.drums().contains(onset.drum)) {
            classMap.addDrum(onset.drum);
        }
    }
    const Onsets estimate =
        estimatePath.isEmpty() ? Onsets() : readLabels(estimatePath, {classMap, options.reading.rateHz});
    const Scores scores = scoreAgainst(truth, estimate, classMap.scoredDrums(), options.toleranceSeconds);
    evaluation.pooled += scores;
    evaluation.recordings[reference.name] = scores;
    const auto scored = [&](const Onsets& onsets) {
        return truth.onlyCheckedSpans ? onsetsWithin(onsets, truth.checkedSpans) : onsets;
    };
    evaluation.part.addHits(scored(truth.onsets), scored(estimate), options.toleranceSeconds);
    if (!estimatePath.isEmpty()) {
        addBeats(evaluation.part, truth.path, estimatePath);
    }

    evaluation.notices << truthNotices(truth, reference.labelPath, {classMap});
    if (isUneditedTranscription(truth.path)) {
        evaluation.notices
            << Text::tr("%1 is the reference, but holds predictions that nobody has corrected").arg(truth.path);
    }
    if (const QString notice = describeOpenPredictions(estimatePath); !notice.isEmpty()) {
        evaluation.notices << notice;
    }
    if (truth.onlyCheckedSpans) {
        evaluation.notices << Text::tr("%1 is unfinished, so only its checked passages are scored").arg(truth.path);
    }
    evaluation.notices << labelNotices(estimatePath, estimate, {classMap});
}

Evaluation evaluateFolders(const QString& referenceFolder, const QString& estimateFolder,
                           const EvaluationOptions& options, const Task& task) {
    const Pairing pairing = pairFolders(referenceFolder, estimateFolder, task);
    Evaluation evaluation{.errors = pairing.errors};
    double done = 0;
    for (const auto& [reference, estimatePath] : pairing.pairs) {
        task.report(done++ / static_cast<double>(pairing.pairs.size()));
        const bool isPaired = !estimatePath.isEmpty();
        try {
            if (isPaired) {
                addRecording(evaluation, reference, estimatePath, options);
            } else if (options.skipUnpaired) {
                evaluation.notices << Text::tr("%1 has no estimate and is left out").arg(reference.labelPath);
            } else {
                addRecording(evaluation, reference, {}, options);
                evaluation.notices
                    << Text::tr("%1 has no estimate, so its hits count as missed").arg(reference.labelPath);
            }
        } catch (const Error& error) {
            // With neither a recording nor an estimate, this is some other text, such as a list of sources.
            (isPaired || !reference.audioPath.isEmpty() ? evaluation.errors : evaluation.notices) << error.message();
        }
    }
    evaluation.notices << pairing.notices;
    if (evaluation.recordings.empty()) {
        throw Error(evaluation.errors.join(u'\n'));
    }
    return evaluation;
}

} // namespace

Scores scoreAgainst(const GroundTruth& truth, const Onsets& estimate, const QStringList& drums,
                    double toleranceSeconds) {
    if (!truth.onlyCheckedSpans) {
        return scoreOnsets(truth.onsets, estimate, drums, toleranceSeconds);
    }
    return scoreOnsets(onsetsWithin(truth.onsets, truth.checkedSpans), onsetsWithin(estimate, truth.checkedSpans),
                       drums, toleranceSeconds);
}

Evaluation evaluateFiles(const QString& referencePath, const QString& estimatePath, const EvaluationOptions& options,
                         const Task& task) {
    if (QFileInfo(referencePath).isDir() || QFileInfo(estimatePath).isDir()) {
        for (const QString& path : {referencePath, estimatePath}) {
            if (QFileInfo(path).isFile()) {
                throw Error(path, Text::tr("a file cannot be compared with a folder; give two files or two folders"));
            }
        }
        return evaluateFolders(referencePath, estimatePath, options, task);
    }
    Pairing pairing;
    addPair(pairing, {stemOf(referencePath), findAudioPath(referencePath, {}), referencePath}, estimatePath);
    if (!pairing.errors.isEmpty()) {
        throw Error(pairing.errors.first());
    }
    Evaluation evaluation{.notices = pairing.notices};
    addRecording(evaluation, {stemOf(referencePath), {}, referencePath}, estimatePath, options);
    return evaluation;
}

} // namespace flamlab
