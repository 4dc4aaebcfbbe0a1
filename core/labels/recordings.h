#pragma once

#include "core/base/folders.h"
#include "core/labels/label_files.h"

namespace flamlab {

struct Annotation;

/// The files of one stem in one folder.
struct RecordingFiles {
    /// The stem, after the subfolder where a search goes into those: "Rock" or "live/Rock".
    QString name;
    /// Empty for labels without a recording.
    QString audioPath;
    /// The document if there is one, or else the first label file in the order of labelSuffixes(); or empty. Unedited
    /// transcriptions come last.
    QString labelPath;
};

/// Pairs a folder's recordings with their labels, sorted by name; unpaired files of both kinds are listed too. Two
/// recordings of one stem give two entries. Warns and throws as filesIn does.
std::vector<RecordingFiles> listRecordings(const QString& folder, Search search = Search::Folder,
                                           const Task& task = {});

/// The labelPath that listRecordings gives this recording, or an empty string.
QString findLabelPath(const QString& audioPath);

/// The recording of a document or label file. That is `statedPath`, which may be relative to the file, unless it is
/// missing or the file was renamed for another recording beside it. Empty where there is none.
QString findAudioPath(const QString& labelPath, const QString& statedPath);

/// Whether a recording takes the first of two label files of its stem, by their names.
bool outranks(const QString& labelPath, const QString& otherPath);

/// Whether `stem`, a path without its ending, names a recording with another ending than `exceptSuffix`.
bool namesRecording(const QString& stem, const QString& exceptSuffix = {});

/// For the labels of this recording, which may count its samples. An unreadable one gives no rate.
LabelReadOptions readOptionsFor(const QString& audioPath, const ClassMap& classMap);

/// What training and scoring may take as the truth about a recording.
struct GroundTruth {
    /// The file that was read.
    QString path;
    Onsets onsets;
    /// Sorted and disjoint. A finished document is checked from 0 to maximumLabelHours; other formats nowhere.
    std::vector<TimeSpan> checkedSpans;
    /// The labels are complete only inside checkedSpans, as in a transcription that is half corrected. The rest must
    /// not be trained on or scored, since its hits would count as silence.
    bool onlyCheckedSpans = false;

    /// The labels are complete nowhere.
    [[nodiscard]] bool isUnlabelled() const { return onlyCheckedSpans && checkedSpans.empty(); }
};

/// Takes the document's word for its labelled time. `overrides` applies on top of its class map.
GroundTruth groundTruthOf(const Annotation& annotation, const ClassMap& overrides = {});

/// Reads the labels of a recording, given its path or a label file's. A document of that stem wins over every other
/// file. Throws Error where there are no labels, which includes a document that isUnlabelled().
GroundTruth readGroundTruth(const QString& path, const LabelReadOptions& options = {});
/// Throws Error unless the labels are complete throughout, as those of a plain label file are taken to be.
void requireComplete(const GroundTruth& truth);

} // namespace flamlab
