#include "core/eval/evaluation.h"

#include "core/base/error.h"
#include "core/labels/annotation.h"
#include "core/labels/notices.h"
#include "core/labels/transcription_folder.h"

#include <QDir>
#include <QSet>
#include <ranges>

namespace flamlab {
namespace {

using FilesByName = std::map<QString, RecordingFiles>;

FilesByName labelledIn(const QString& folder, Search search) {
    FilesByName files;
    for (const RecordingFiles& recording : listRecordings(folder, search)) {
        if (!recording.labelPath.isEmpty()) {
            files.emplace(recording.name, recording);
        }
    }
    return files;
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

/// `transcribe` writes the hits of all subfolders side by side. So an estimate without a reference takes the only one
/// of its stem below `folder`, and brings in that subfolder's other references.
void pairWithSubfolders(FilesByName& references, FilesByName& estimates, const QString& folder,
                        const QString& estimateFolder) {
    const QString ownPrefix = QDir(estimateFolder).absolutePath() + u'/';
    std::multimap<QString, RecordingFiles> byStem;
    for (const RecordingFiles& files : listRecordings(folder, Search::Subfolders)) {
        if (!QDir::cleanPath(QDir(folder).absoluteFilePath(files.name)).startsWith(ownPrefix)) {
            byStem.emplace(files.name.section(u'/', -1), files);
        }
    }
    QSet<QString> subfolders;
    for (const auto& [stem, files] : byStem) {
        if (byStem.count(stem) == 1 && !estimates.contains(files.name) && !files.labelPath.isEmpty() &&
            estimates.contains(stem)) {
            auto estimate = estimates.extract(stem);
            estimate.key() = files.name;
            estimates.insert(std::move(estimate));
            subfolders.insert(files.name.section(u'/', 0, -2));
        }
    }
    for (const auto& [stem, files] : byStem) {
        if (!files.labelPath.isEmpty() && subfolders.contains(files.name.section(u'/', 0, -2))) {
            references.emplace(files.name, files);
        }
    }
}

Evaluation evaluateFolders(const QString& referenceFolder, const QString& estimateFolder,
                           const EvaluationOptions& options, const Task& task) {
    FilesByName references;
    FilesByName estimates;
    const auto anyPair = [&] {
        return std::ranges::any_of(references, [&](const auto& entry) { return estimates.contains(entry.first); });
    };
    // The subfolders count only if they pair up by path, and the top does not.
    for (const Search search : {Search::Folder, Search::Subfolders, Search::Folder}) {
        if (!anyPair()) {
            references = labelledIn(referenceFolder, search);
            estimates = labelledIn(estimateFolder, search);
        }
    }
    if (!std::ranges::includes(references | std::views::keys, estimates | std::views::keys)) {
        pairWithSubfolders(references, estimates, referenceFolder, estimateFolder);
    }
    if (!anyPair()) {
        throw Error(estimateFolder, Text::tr("no label file here has the name of one in %1").arg(referenceFolder));
    }

    Evaluation evaluation;
    double done = 0;
    for (const auto& [name, reference] : references) {
        task.report(done++ / static_cast<double>(references.size()));
        const auto estimate = estimates.extract(name);
        try {
            if (estimate) {
                addRecording(evaluation, reference, estimate.mapped().labelPath, options);
            } else if (options.skipUnpaired) {
                evaluation.notices << Text::tr("%1 has no estimate and is left out").arg(reference.labelPath);
            } else {
                addRecording(evaluation, reference, {}, options);
                evaluation.notices
                    << Text::tr("%1 has no estimate, so its hits count as missed").arg(reference.labelPath);
            }
        } catch (const Error& error) {
            // With neither a recording nor an estimate, this is some other text, such as a list of sources.
            (estimate || !reference.audioPath.isEmpty() ? evaluation.errors : evaluation.notices) << error.message();
        }
    }
    for (const auto& [name, estimate] : estimates) {
        evaluation.notices << Text::tr("%1 has no reference and is left out").arg(estimate.labelPath);
    }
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
    Evaluation evaluation;
    addRecording(evaluation, {stemOf(referencePath), {}, referencePath}, estimatePath, options);
    return evaluation;
}

} // namespace flamlab
