#pragma once

#include "core/labels/label_files.h"
#include "core/labels/text_table.h"

class QXmlStreamReader;

namespace flamlab::formats {

// A parser returns onsets in the file's order, with their labels. Where the file names the drum in some other way,
// such as a tier's name, it leaves that in `drum` for ClassMap::classify.
// A writer gets sorted onsets whose `label` is the text to write.

struct Source {
    QString path;
    const LabelReadOptions& options;
};

/// The time, or an Error for one that is negative, too late or not a number. `line` may be 0.
double checkedSeconds(double seconds, const QString& path, qint64 line);
/// How long a file says that it is: the recording's length, and at least to the last onset.
double durationOf(const Onsets& onsets, const LabelWriteOptions& options);

/// Plain text and CSV, Audacity, Sonic Visualiser's CSV, REAPER, the public datasets and detectors' output.
Onsets parseTable(const QString& text, const Source& source);
QByteArray formatPlainText(const Onsets& onsets, const LabelWriteOptions& options);
QByteArray formatPlainCsv(const Onsets& onsets, const LabelWriteOptions& options);
QByteArray formatAudacity(const Onsets& onsets, const LabelWriteOptions& options);
QByteArray formatSonicVisualiserCsv(const Onsets& onsets, const LabelWriteOptions& options);
QByteArray formatReaper(const Onsets& onsets, const LabelWriteOptions& options);

Onsets parseMidi(const QByteArray& bytes, const Source& source);
BeatGrid parseMidiBeats(const QByteArray& bytes, const QString& path);
QByteArray formatMidi(const Onsets& onsets, const LabelWriteOptions& options);

/// The reader stands on the root element.
Onsets parseSvl(QXmlStreamReader& xml, const Source& source);
QByteArray formatSvl(const Onsets& onsets, const LabelWriteOptions& options);
Onsets parseIdmt(QXmlStreamReader& xml, const Source& source);

Onsets parseJams(const QByteArray& json, const Source& source);
QByteArray formatJams(const Onsets& onsets, const LabelWriteOptions& options);

Onsets parseTextGrid(const QString& text, const Source& source);
QByteArray formatTextGrid(const Onsets& onsets, const LabelWriteOptions& options);

} // namespace flamlab::formats
