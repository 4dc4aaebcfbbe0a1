#include "core/labels/recordings.h"

#include "core/audio/audio_reader.h"
#include "core/base/error.h"
#include "core/labels/annotation.h"
#include "core/labels/transcription_folder.h"

#include <QDir>
#include <map>

namespace flamlab {
namespace {

struct Stem {
    QStringList audioPaths;
    QString labelPath;
};

/// Lower is better.
std::pair<qsizetype, QString> labelRank(const QString& path) {
    if (path.endsWith(".ADT.txt", Qt::CaseInsensitive)) {
        return {labelSuffixes().size(), path}; // ADTLib's predictions.
    }
    return {isAnnotationPath(path) ? -1 : labelSuffixes().indexOf(QFileInfo(path).suffix().toLower()), path};
}

bool holdsOnlyPredictions(const QString& path) {
    try {
        return isUneditedTranscription(path);
    } catch (const Error&) {
        return false; // Reading the labels names the cause.
    }
}

void offerLabels(QString& best, const QString& path) {
    const auto rank = [](const QString& each) { return std::pair(holdsOnlyPredictions(each), labelRank(each)); };
    if (hasLabelSuffix(path) && (best.isEmpty() || rank(path) < rank(best))) {
        best = path;
    }
}

QString recordingNamed(const QString& stem, const QString& exceptSuffix = {}) {
    for (const QString& suffix : audioSuffixes()) {
        for (const QString& path : {stem + u'.' + suffix, stem + u'.' + suffix.toUpper()}) {
            if (suffix != exceptSuffix.toLower() && QFileInfo::exists(path)) {
                return path;
            }
        }
    }
    return {};
}

} // namespace

bool outranks(const QString& labelPath, const QString& otherPath) {
    return hasLabelSuffix(labelPath) && labelRank(labelPath) < labelRank(otherPath);
}

std::vector<RecordingFiles> listRecordings(const QString& folder, Search search, const Task& task) {
    std::map<QString, Stem> stems;
    const qsizetype prefixLength = folder.size() + (folder.endsWith(u'/') ? 0 : 1);
    const auto isWanted = [](const QString& name) { return hasAudioSuffix(name) || hasLabelSuffix(name); };
    for (const QString& path : filesIn(folder, search, isWanted, task)) {
        const QString name = path.first(path.lastIndexOf(u'/') + 1).sliced(prefixLength) + stemOf(path);
        // File systems differ in how they compose accents.
        Stem& stem = stems[name.normalized(QString::NormalizationForm_C)];
        if (hasAudioSuffix(path)) {
            stem.audioPaths.append(path);
        }
        offerLabels(stem.labelPath, path);
    }

    std::vector<RecordingFiles> recordings;
    for (const auto& [name, stem] : stems) {
        for (const QString& audioPath : stem.audioPaths) {
            recordings.push_back({name, audioPath, stem.labelPath});
        }
        if (stem.audioPaths.isEmpty() && !stem.labelPath.isEmpty()) {
            recordings.push_back({name, {}, stem.labelPath});
        }
    }
    return recordings;
}

QString findLabelPath(const QString& audioPath) {
    // Asking for each name, instead of listing the folder, keeps a batch over a large folder linear.
    const QString base = annotationPathFor(audioPath).chopped(static_cast<qsizetype>(qstrlen(annotationSuffix)));
    QStringList endings{annotationSuffix, ".ADT.txt", ".TextGrid"};
    for (const QString& suffix : labelSuffixes()) {
        endings << u'.' + suffix << u'.' + suffix.toUpper();
    }
    QString best;
    for (const QString& ending : endings) {
        if (QFileInfo(base + ending).isFile()) {
            offerLabels(best, base + ending);
        }
    }
    return best;
}

bool namesRecording(const QString& stem, const QString& exceptSuffix) {
    return !recordingNamed(stem, exceptSuffix).isEmpty();
}

QString findAudioPath(const QString& labelPath, const QString& statedPath) {
    const QDir folder = QFileInfo(labelPath).dir();
    const QString stated = folder.filePath(statedPath);
    const QString beside = recordingNamed(folder.filePath(stemOf(labelPath)));
    return QFileInfo(stated).isFile() && (beside.isEmpty() || stemOf(stated) == stemOf(labelPath)) ? stated : beside;
}

LabelReadOptions readOptionsFor(const QString& audioPath, const ClassMap& classMap) {
    try {
        const AudioInfo info = AudioReader(audioPath).info();
        return {classMap, info.rateHz, info.seconds()};
    } catch (const Error&) {
        return {classMap};
    }
}

GroundTruth groundTruthOf(const Annotation& annotation, const ClassMap& overrides) {
    return {.onsets = annotation.labels(overrides),
            .checkedSpans = annotation.done ? std::vector<TimeSpan>{{0, maximumLabelSeconds}} : annotation.checkedSpans,
            .onlyCheckedSpans = annotation.labelled() != Labelled::All};
}

GroundTruth readGroundTruth(const QString& path, const LabelReadOptions& options) {
    if (const QString document = isAnnotationPath(path) ? path : annotationPathFor(path); QFileInfo::exists(document)) {
        GroundTruth truth = groundTruthOf(readAnnotation(document), options.classMap);
        if (truth.isUnlabelled()) {
            throw Error(document, Text::tr("no time of the recording is labelled yet; mark a passage as checked, or "
                                           "the recording as finished"));
        }
        truth.path = document;
        return truth;
    }
    const QString labelPath = hasAudioSuffix(path) ? findLabelPath(path) : path;
    if (labelPath.isEmpty()) {
        throw Error(path, Text::tr("there is no label file of the same name beside it"));
    }
    return {labelPath, readLabels(labelPath, options)};
}

void requireComplete(const GroundTruth& truth) {
    if (truth.onlyCheckedSpans) {
        throw Error(truth.path, Text::tr("Only part of the recording has been checked."));
    }
}

} // namespace flamlab
