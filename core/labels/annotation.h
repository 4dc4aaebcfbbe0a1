#pragma once

#include "core/labels/beats.h"
#include "core/labels/class_map.h"

#include <functional>
#include <map>

namespace flamlab {

struct LabelReadOptions;

/// The time in which a document's labels are all the hits there are.
enum class Labelled { Nothing, Spans, All };

/// By drum, in place of a network's own.
using DrumThresholds = std::map<QString, float>;

/// All that is known about one recording's drums: the content of its document, NAME.flam.json.
struct Annotation {
    /// The recording's file name, relative to the document, so that a folder can be moved.
    QString audioName;
    /// The labels. Outside the labelled time they say nothing about other hits.
    Onsets onsets;
    /// The rest of a draft: what a network heard, and nobody has accepted.
    Onsets predictions;
    /// The labels cover the whole recording, checked or not: they came from a label file, or a person said so.
    bool complete = false;
    /// Where a person has vouched that the labels are right and complete. Sorted and disjoint.
    std::vector<TimeSpan> checkedSpans;
    ClassMap classMap;
    BeatGrid beats;
    /// By the identity of the network that they were chosen for.
    std::map<QString, DrumThresholds> thresholds;
    /// Predictions that a person turned down, so that they are not offered again.
    Onsets rejected;
    /// Places, and by their ids hits, that a person has decided on, so that no doubt is raised about them.
    Onsets dismissed;
    /// Where a person chose these labels over another annotator's: the hits kept, and the other's hits declined.
    Onsets kept;
    Onsets declined;
    /// A person has finished the whole recording.
    bool done = false;
    /// The times are those of version 1, whose decoder closed up any gaps in the recording.
    bool gapsClosed = false;
    /// It was read from version 1, which did not state the labelled time. This is not saved.
    bool migrated = false;

    [[nodiscard]] Labelled labelled() const;
    /// The labels, with `overrides` applied on top of the class map.
    [[nodiscard]] Onsets labels(const ClassMap& overrides = {}) const;
    /// The labels and the predictions, in time order.
    [[nodiscard]] Onsets draft() const;
    /// Changes every time that it holds. `corrected` must rise strictly.
    void retime(const std::function<double(double seconds)>& corrected);

    bool operator==(const Annotation&) const = default;
};

inline constexpr const char* annotationSuffix = ".flam.json";
inline constexpr qint64 maximumDocumentBytes = qint64{256} << 20;

bool isAnnotationPath(const QString& path);
/// By its name or by the format that it states.
bool looksLikeAnnotation(const QByteArray& bytes, const QString& path);
/// A file's name without its folder and its ending, where `.flam.json` and ADTLib's `.ADT.txt` are one ending each.
QString stemOf(const QString& path);
/// Where the document of a recording, or of a label file beside it, belongs.
QString annotationPathFor(const QString& path);

// These throw Error. A document of an older version is migrated, and one of a newer version is refused.
Annotation readAnnotation(const QString& path);
Annotation parseAnnotation(const QByteArray& bytes, const QString& path);
/// A document as it is, an unedited transcription as a draft, and any other label file as complete labels.
Annotation readAsAnnotation(const QString& path, const LabelReadOptions& options);
/// Replaces the file atomically.
void writeAnnotation(const QString& path, const Annotation& annotation);
QByteArray formatAnnotation(const Annotation& annotation);

/// Sentences on what a bare list of its labels does not show: open predictions, and time that is not labelled.
QString describeUnfinished(const Annotation& annotation);
/// The same, after the file's name. Empty for a file that is no document.
QString describeOpenPredictions(const QString& path);

} // namespace flamlab
