#include "core/labels/label_files.h"

#include "core/audio/audio_reader.h"
#include "core/base/files.h"
#include "core/labels/annotation.h"
#include "core/labels/formats/formats.h"

#include <QFileInfo>
#include <QXmlStreamReader>
#include <array>

namespace flamlab {
namespace {

using namespace formats;

struct Writer {
    const char* id;
    const char* name;
    const char* suffix;
    QByteArray (*format)(const Onsets&, const LabelWriteOptions&);
};

constexpr std::array writers{
    Writer{"txt", QT_TRANSLATE_NOOP("flamlab::Text", "Plain text"), "txt", formatPlainText},
    Writer{"csv", QT_TRANSLATE_NOOP("flamlab::Text", "CSV table"), "csv", formatPlainCsv},
    Writer{"audacity", QT_TRANSLATE_NOOP("flamlab::Text", "Audacity labels"), "txt", formatAudacity},
    Writer{"svl", QT_TRANSLATE_NOOP("flamlab::Text", "Sonic Visualiser layer"), "svl", formatSvl},
    Writer{"sv-csv", QT_TRANSLATE_NOOP("flamlab::Text", "Sonic Visualiser CSV"), "csv", formatSonicVisualiserCsv},
    Writer{"jams", QT_TRANSLATE_NOOP("flamlab::Text", "JAMS annotation"), "jams", formatJams},
    Writer{"midi", QT_TRANSLATE_NOOP("flamlab::Text", "Standard MIDI File"), "mid", formatMidi},
    Writer{"textgrid", QT_TRANSLATE_NOOP("flamlab::Text", "Praat TextGrid"), "TextGrid", formatTextGrid},
    Writer{"reaper", QT_TRANSLATE_NOOP("flamlab::Text", "REAPER markers"), "csv", formatReaper},
};

const Writer& writerFor(const QString& path, const QString& format) {
    if (!format.isEmpty() && (hasAudioSuffix(path) || isAnnotationPath(path))) {
        throw Error(path, Text::tr("this names a recording or its annotation document; choose another name"));
    }
    QString wanted = format.isEmpty() ? QFileInfo(path).suffix() : format;
    if (wanted.compare(u"tsv", Qt::CaseInsensitive) == 0) {
        wanted = "txt";
    }
    QStringList ids;
    for (const Writer& writer : writers) {
        if (QStringList{writer.id, writer.suffix}.contains(wanted, Qt::CaseInsensitive)) {
            return writer;
        }
        ids << writer.id;
    }
    throw Error(
        path, Text::tr(R"("%1" is not a label format that can be written; these are: %2)").arg(wanted, ids.join(", ")));
}

Onsets parseXml(const QString& text, const Source& source) {
    QXmlStreamReader xml(text);
    Onsets onsets;
    if (xml.readNextStartElement()) {
        if (xml.name() == u"sv") {
            onsets = parseSvl(xml, source);
        } else if (xml.name() == u"instrumentRecording") {
            onsets = parseIdmt(xml, source);
        } else {
            xml.raiseError(Text::tr("this XML is neither a Sonic Visualiser layer nor an IDMT annotation"));
        }
    }
    if (xml.hasError()) {
        throw lineError(source.path, xml.lineNumber(), xml.errorString());
    }
    return onsets;
}

Onsets parseByContent(const QByteArray& bytes, const Source& source) {
    if (bytes.startsWith("MThd")) {
        return parseMidi(bytes, source);
    }
    if (bytes.startsWith("BZh")) {
        throw Error(source.path, Text::tr("this is a compressed file, such as a Sonic Visualiser session; export the "
                                          "annotation layer from it as .svl"));
    }
    const QString text = decodeText(bytes, source.path);
    const QStringView content = QStringView(text).trimmed();
    // An empty table is a recording without drums, but these formats always have a frame around their hits.
    static const QStringList framed{"jams", "json", "svl", "xml", "textgrid", "mid", "midi"};
    if (content.isEmpty() && framed.contains(QFileInfo(source.path).suffix(), Qt::CaseInsensitive)) {
        throw Error(source.path, Text::tr("the file is empty"));
    }
    if (content.startsWith(u'<')) {
        return parseXml(content.toString(), source);
    }
    if (content.startsWith(u'{')) {
        return parseJams(text.toUtf8(), source);
    }
    if (content.left(100).contains(u"ooTextFile")) {
        return parseTextGrid(text, source);
    }
    return parseTable(text, source);
}

QByteArray readLabelBytes(const QString& path) {
    return readFile(path, maximumLabelFileMiB * mebibyte);
}

} // namespace

double formats::checkedSeconds(double seconds, const QString& path, qint64 line) {
    if (seconds >= 0 && seconds <= maximumLabelSeconds) {
        return std::abs(seconds); // Never -0.
    }
    const QString cause =
        std::isnan(seconds)
            ? Text::tr("a time is missing or is not a number")
            : Text::tr("the time %1 s is not between 0 and the limit of %2 hours").arg(seconds).arg(maximumLabelHours);
    throw line > 0 ? lineError(path, line, cause) : Error(path, cause);
}

double formats::durationOf(const Onsets& onsets, const LabelWriteOptions& options) {
    const double lastSeconds = onsets.empty() ? 0 : onsets.back().seconds;
    return options.durationSeconds > lastSeconds ? options.durationSeconds : lastSeconds + 1;
}

Onsets readLabels(const QString& path, const LabelReadOptions& options) {
    return parseLabels(readLabelBytes(path), path, options);
}

Onsets parseLabels(const QByteArray& bytes, const QString& path, const LabelReadOptions& options) {
    if (looksLikeAnnotation(bytes, path)) {
        return parseAnnotation(bytes, path).labels(options.classMap);
    }
    constexpr int highestRateHz = 1'000'000'000; // For times in nanoseconds.
    if (options.rateHz && (*options.rateHz < 1 || *options.rateHz > highestRateHz)) {
        throw Error(path, Text::tr("the sample rate of %1 Hz is outside the range of %2 to %3 Hz")
                              .arg(*options.rateHz)
                              .arg(1)
                              .arg(highestRateHz));
    }
    Onsets onsets = parseByContent(bytes, {path, options});
    options.classMap.classify(onsets);
    sortByTime(onsets);
    return onsets;
}

BeatGrid readBeats(const QString& path) {
    const QByteArray bytes = readLabelBytes(path);
    if (bytes.startsWith("MThd")) {
        return parseMidiBeats(bytes, path);
    }
    if (looksLikeAnnotation(bytes, path)) {
        return parseAnnotation(bytes, path).beats;
    }
    BeatGrid grid;
    std::vector<int> downbeats;
    for (const Onset& beat : parseLabels(bytes, path)) {
        if (grid.seconds.empty() || beat.seconds > grid.seconds.back()) {
            if (beat.label == u"1" || beat.label.endsWith(u".1")) { // Sonic Visualiser counts "bar.beat".
                downbeats.push_back(static_cast<int>(grid.seconds.size()));
            }
            grid.seconds.push_back(beat.seconds);
        }
    }
    if (downbeats.size() > 1) {
        grid.beatsPerBar = std::min(downbeats[1] - downbeats[0], 255);
    }
    grid.firstDownbeat = downbeats.empty() ? 0 : downbeats[0] % grid.beatsPerBar;
    return grid;
}

const QStringList& labelSuffixes() {
    static const QStringList suffixes{"txt", "csv", "tsv", "jams", "svl", "xml", "textgrid", "mid", "midi", "onsets"};
    return suffixes;
}

bool hasLabelSuffix(const QString& path) {
    return isAnnotationPath(path) || labelSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::vector<LabelFormat> labelFormats() {
    std::vector<LabelFormat> list;
    list.reserve(writers.size());
    for (const Writer& writer : writers) {
        list.push_back({writer.id, Text::tr(writer.name), writer.suffix});
    }
    return list;
}

void writeLabels(const QString& path, const Onsets& onsets, const LabelWriteOptions& options) {
    writeFile(path, formatLabels(path, onsets, options));
}

QByteArray formatLabels(const QString& path, const Onsets& onsets, const LabelWriteOptions& options) {
    const Writer& writer = writerFor(path, options.format);
    Onsets named = onsets;
    QHash<std::pair<QString, QString>, QString> texts;
    for (Onset& onset : named) {
        QString& text = texts[{onset.label, onset.drum}];
        if (text.isEmpty()) {
            const bool keepsLabel =
                options.originalLabels && !onset.label.isEmpty() && options.classMap.drumFor(onset.label) == onset.drum;
            text = (keepsLabel ? onset.label : onset.drum).simplified();
        }
        onset.label = text;
        onset.seconds = checkedSeconds(std::max(onset.seconds, 0.0), path, 0);
    }
    sortByTime(named);
    return writer.format(named, options);
}

} // namespace flamlab
