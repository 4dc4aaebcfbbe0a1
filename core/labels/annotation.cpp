#include "core/labels/annotation.h"

#include "core/base/error.h"
#include "core/labels/transcription_folder.h"

#include <QFileInfo>
#include <algorithm>

namespace flamlab {

Labelled Annotation::labelled() const {
    return complete || done ? Labelled::All : checkedSpans.empty() ? Labelled::Nothing : Labelled::Spans;
}

Onsets Annotation::labels(const ClassMap& overrides) const {
    Onsets classified = onsets;
    ClassMap merged = classMap;
    merged.merge(overrides);
    merged.reclassify(classified, classMap);
    return classified;
}

Onsets Annotation::draft() const {
    Onsets all = onsets;
    all.append_range(predictions);
    sortByTime(all);
    return all;
}

void Annotation::retime(const std::function<double(double)>& corrected) {
    for (Onsets* list : {&onsets, &predictions, &rejected, &dismissed, &kept, &declined}) {
        for (Onset& onset : *list) {
            onset.seconds = corrected(onset.seconds);
        }
    }
    for (TimeSpan& span : checkedSpans) {
        span = {corrected(span.startSeconds), corrected(span.endSeconds)};
    }
    std::ranges::transform(beats.seconds, beats.seconds.begin(), corrected);
}

bool isAnnotationPath(const QString& path) {
    return path.endsWith(annotationSuffix, Qt::CaseInsensitive);
}

QString stemOf(const QString& path) {
    const QFileInfo file(path);
    for (const QLatin1String ending : {QLatin1String(annotationSuffix), QLatin1String(".ADT.txt")}) {
        if (file.fileName().endsWith(ending, Qt::CaseInsensitive)) {
            return file.fileName().chopped(ending.size());
        }
    }
    return file.completeBaseName();
}

QString annotationPathFor(const QString& path) {
    return path.chopped(QFileInfo(path).fileName().size()) + stemOf(path) + annotationSuffix;
}

Annotation readAsAnnotation(const QString& path, const LabelReadOptions& options) {
    if (isAnnotationPath(path)) {
        return readAnnotation(path);
    }
    Annotation annotation{.complete = !isUneditedTranscription(path), .classMap = options.classMap};
    (annotation.complete ? annotation.onsets : annotation.predictions) = readLabelsOrPredictions(path, options);
    return annotation;
}

QString describeUnfinished(const Annotation& annotation) {
    QStringList sentences;
    if (const auto count = static_cast<int>(annotation.predictions.size()); count > 0) {
        sentences << Text::tr("Left out %n prediction(s) that nobody has accepted.", nullptr, count);
    }
    if (annotation.labelled() == Labelled::Spans) {
        sentences << Text::tr("Only the checked passages are fully labelled, so hits may be missing elsewhere.");
    } else if (annotation.labelled() == Labelled::Nothing) {
        sentences << Text::tr("No passage is checked, so hits may be missing anywhere.");
    }
    return sentences.join(' ');
}

QString describeOpenPredictions(const QString& path) {
    const QString description = isAnnotationPath(path) ? describeUnfinished(readAnnotation(path)) : QString();
    return description.isEmpty() ? QString() : path + ": " + description;
}

} // namespace flamlab
