#pragma once

#include "core/labels/label_files.h"
#include "core/labels/rhythm.h"
#include "core/labels/text_table.h"

class QXmlStreamReader;

namespace flamlab::formats {

// A parser returns onsets in the file's order, with their labels. Where the file names the drum in some other way,
// such as a tier's name, it leaves that in `drum` for ClassMap::classify.
// A writer gets sorted onsets. In a format that holds labels, their `label` is the text to write.

struct Source {
    QString path;
    const LabelReadOptions& options;
};

/// A file's bytes, and its text unless the format is binary.
struct Content {
    QByteArray bytes;
    QString text;
};

/// Notes and charts stand in bars, and name their drums by MIDI notes. A chart is not read.
enum class Holds { Labels, Notes, Chart };

/// A row of the table of formats. Whatever a format cannot do is null.
struct Format {
    /// As `--format` takes it.
    const char* id = "";
    /// To be translated. A format without one is not offered by name.
    const char* name = nullptr;
    /// With spaces between them. The first is the one that is written.
    const char* suffixes = "";
    bool isBinary = false;
    Holds holds = Holds::Labels;
    /// What no format recognises is a table.
    bool (*recognises)(const Content&) = nullptr;
    Onsets (*parse)(const Content&, const Source&) = nullptr;
    /// For a format that holds beats apart from its hits.
    BeatGrid (*parseBeats)(const Content&, const Source&) = nullptr;
    /// To be translated: why a file without such beats gives none. Otherwise its labels are taken for beats.
    const char* withoutBeats = nullptr;
    QByteArray (*write)(const Onsets&, const LabelWriteOptions&) = nullptr;
};

/// Where several files could be a recording's labels, the earlier suffix wins.
std::span<const Format> allFormats();

/// The time, or an Error for one that is negative, too late or not a number. `line` may be 0.
double checkedSeconds(double seconds, const QString& path, qint64 line);
/// How long a file says that it is: the recording's length, and at least to the last onset.
double durationOf(const Onsets& onsets, const LabelWriteOptions& options);
/// The grid of beats whose labels are their places in the bar.
BeatGrid gridOfBeats(Onsets beats);
/// Undoes gridOfBeats.
Onsets labelsOfBeats(const BeatGrid& grid);
/// Whether a tier or a layer of this name holds beats rather than hits.
bool namesBeats(const QString& name);
/// The MIDI note of each hit. `keepsNumbers` leaves it the one that it was read as.
std::vector<PlayedNote> playedNotesOf(const Onsets& onsets, const ClassMap& classMap, bool keepsNumbers);
/// A hit in one of Sonic Visualiser's note layers. `level` is from 0 to 1.
Onset noteLayerHit(double seconds, const QString& pitch, double level, const QString& label);
/// Replaces each label by the text to write.
void spellLabels(Onsets& onsets, const LabelWriteOptions& options);

/// Plain text and CSV, Audacity, Sonic Visualiser's CSV, REAPER, the public datasets and detectors' output.
Onsets parseTable(const Content& content, const Source& source);
QByteArray formatPlainText(const Onsets& onsets, const LabelWriteOptions& options);
QByteArray formatPlainCsv(const Onsets& onsets, const LabelWriteOptions& options);
QByteArray formatAudacity(const Onsets& onsets, const LabelWriteOptions& options);
QByteArray formatSonicVisualiserCsv(const Onsets& onsets, const LabelWriteOptions& options);
QByteArray formatReaper(const Onsets& onsets, const LabelWriteOptions& options);

Onsets parseMidi(const Content& content, const Source& source);
BeatGrid parseMidiBeats(const Content& content, const Source& source);
QByteArray formatMidi(const Onsets& onsets, const LabelWriteOptions& options);
QByteArray formatMusicXml(const Onsets& onsets, const LabelWriteOptions& options);

/// The reader stands on the root element.
Onsets parseSvl(QXmlStreamReader& xml, const Source& source);
BeatGrid parseSvlBeats(QXmlStreamReader& xml, const Source& source);
QByteArray formatSvl(const Onsets& onsets, const LabelWriteOptions& options);
Onsets parseIdmt(QXmlStreamReader& xml, const Source& source);

Onsets parseJams(const Content& content, const Source& source);
BeatGrid parseJamsBeats(const Content& content, const Source& source);
QByteArray formatJams(const Onsets& onsets, const LabelWriteOptions& options);

Onsets parseTextGrid(const Content& content, const Source& source);
BeatGrid parseTextGridBeats(const Content& content, const Source& source);
QByteArray formatTextGrid(const Onsets& onsets, const LabelWriteOptions& options);

} // namespace flamlab::formats
