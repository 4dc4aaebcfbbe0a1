#pragma once

#include "core/labels/beats.h"
#include "core/labels/class_map.h"

#include <optional>

namespace flamlab {

// Every function here throws Error, naming the file, the line where there is one, and the cause.

inline constexpr int maximumLabelFileMiB = 64;

struct LabelReadOptions {
    ClassMap classMap;
    /// For a file that gives its times in samples.
    std::optional<double> rateHz;
    /// Set where `rateHz` is merely that of the recording, and so says nothing about the file's unit.
    std::optional<double> recordingSeconds;
    /// The tracks of a MIDI file that are drums, by name or by number from 1. Without any, the file must say.
    QStringList midiTracks;
};

/// Reads any supported format, told apart by content. Of an annotation document it gives the accepted onsets.
Onsets readLabels(const QString& path, const LabelReadOptions& options = {});
/// The same for a file's bytes. Some formats name their drum only in `path`.
Onsets parseLabels(const QByteArray& bytes, const QString& path, const LabelReadOptions& options = {});

/// A line for each track of a MIDI file that has notes but no clear drums; nothing for any other file.
QStringList tracksToChooseFrom(const QString& path);

/// The beats that a file holds beside its hits, as MIDI, JAMS and documents can; otherwise none.
BeatGrid readOwnBeats(const QString& path);
/// Those, or else the times of its labels, where the label 1 starts a bar.
BeatGrid readBeats(const QString& path);

/// Lower-case file name endings, without the dot, by which label files are found in folders and dialogs.
const QStringList& labelSuffixes();
bool hasLabelSuffix(const QString& path);

/// A format that can be written.
struct LabelFormat {
    /// As `--format` takes it, such as "audacity".
    QString id;
    /// Translated, such as "Audacity labels".
    QString name;
    /// Without the dot.
    QString suffix;
    /// A chart needs a beat grid, and cannot be read back.
    bool isChart = false;
};

/// Plain text comes first.
std::vector<LabelFormat> labelFormats();

struct LabelWriteOptions {
    /// A LabelFormat's id. Empty means the first format with the path's suffix.
    QString format;
    /// Writes each onset's original label instead of its class. A hit that was added or relabelled gets a word from the
    /// same vocabulary.
    bool originalLabels = false;
    ClassMap classMap;
    /// For the formats that hold beats.
    BeatGrid beats;
    /// The recording's length and rate, for formats that state them; 0 where unknown.
    double durationSeconds = 0;
    double rateHz = 0;
    /// Moves the hits to their places in the beat grid, as a chart shows them.
    bool quantise = false;
    /// Of a chart. Empty means the file's name.
    QString title;
};

/// Replaces the file atomically. `.txt` is `seconds<TAB>class`, sorted, with six decimals.
void writeLabels(const QString& path, const Onsets& onsets, const LabelWriteOptions& options = {});
/// The bytes that writeLabels would write to `path`.
QByteArray formatLabels(const QString& path, const Onsets& onsets, const LabelWriteOptions& options = {});

} // namespace flamlab
