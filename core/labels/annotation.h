#pragma once

#include "core/labels/beats.h"
#include "core/labels/class_map.h"

namespace flamlab {

/// All that is known about one recording's drums: the content of its document, NAME.flam.json.
struct Annotation {
    /// The recording's file name, relative to the document, so that a folder can be moved.
    QString audioName;
    Onsets onsets;
    /// Where a person has vouched that the onsets are right and complete. Sorted and disjoint.
    std::vector<TimeSpan> checkedSpans;
    ClassMap classMap;
    BeatGrid beats;
    /// Predictions that a person turned down, so that they are not offered again.
    Onsets rejected;
    /// Doubts that a person dismissed, by their time and drum, so that they are not raised again.
    Onsets dismissed;
    /// The whole recording is finished.
    bool done = false;

    /// The onsets without the predictions that nobody accepted. `overrides` applies on top of the class map.
    [[nodiscard]] Onsets labels(const ClassMap& overrides = {}) const;

    bool operator==(const Annotation&) const = default;
};

inline constexpr const char* annotationSuffix = ".flam.json";

bool isAnnotationPath(const QString& path);
/// By its name or by the format that it states.
bool looksLikeAnnotation(const QByteArray& bytes, const QString& path);
/// A file's name without its folder and its ending, where `.flam.json` and ADTLib's `.ADT.txt` are one ending each.
QString stemOf(const QString& path);
/// Where the document of a recording, or of a label file beside it, belongs.
QString annotationPathFor(const QString& path);

// These throw Error. A document of a newer version is refused.
Annotation readAnnotation(const QString& path);
Annotation parseAnnotation(const QByteArray& bytes, const QString& path);
/// Replaces the file atomically.
void writeAnnotation(const QString& path, const Annotation& annotation);
QByteArray formatAnnotation(const Annotation& annotation);

/// Whether the hit came from a label file, even if it has been edited since.
inline bool isFromFile(const Onset& onset) {
    return onset.provenance == Provenance::Imported || !onset.label.isEmpty();
}

/// A sentence on the predictions that reading this file as labels leaves out; empty if it is no document with any.
QString describeOpenPredictions(const QString& path);

} // namespace flamlab
