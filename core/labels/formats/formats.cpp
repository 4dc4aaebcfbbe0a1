#include "core/labels/formats/formats.h"

#include "core/labels/midi_file.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace flamlab::formats {
namespace {

bool opensWith(const Content& content, QChar character) {
    return QStringView(content.text).trimmed().startsWith(character);
}

bool hasXmlRoot(const Content& content, QStringView name) {
    if (!opensWith(content, u'<')) {
        return false;
    }
    QXmlStreamReader xml(content.text.trimmed());
    return xml.readNextStartElement() && xml.name() == name;
}

template <auto parseRoot>
auto parseXml(const Content& content, const Source& source) {
    QXmlStreamReader xml(content.text.trimmed());
    using Result = decltype(parseRoot(xml, source));
    Result result = xml.readNextStartElement() ? parseRoot(xml, source) : Result();
    if (xml.hasError()) {
        throw lineError(source.path, xml.lineNumber(), xml.errorString());
    }
    return result;
}

Onsets refuseXml(QXmlStreamReader& xml, const Source& /*source*/) {
    xml.raiseError(Text::tr("this XML is neither a Sonic Visualiser layer nor an IDMT annotation"));
    return {};
}

Onsets refuseSession(const Content& /*content*/, const Source& source) {
    throw Error(source.path, Text::tr("this is a compressed file, such as a Sonic Visualiser session; export the "
                                      "annotation layer from it as .svl"));
}

} // namespace

std::span<const Format> allFormats() {
    static constexpr auto table = std::to_array<Format>({
        {.id = "txt",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "Plain text"),
         .suffixes = "txt",
         .write = formatPlainText},
        {.id = "csv",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "CSV table"),
         .suffixes = "csv",
         .write = formatPlainCsv},
        {.id = "tsv", .suffixes = "tsv", .write = formatPlainText},
        {.id = "audacity",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "Audacity labels"),
         .suffixes = "txt",
         .write = formatAudacity},
        {.id = "jams",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "JAMS annotation"),
         .suffixes = "jams",
         .recognises = [](const Content& content) { return opensWith(content, u'{'); },
         .parse = parseJams,
         .parseBeats = parseJamsBeats,
         .withoutBeats = QT_TRANSLATE_NOOP("flamlab::Text", "this JAMS file has no \"beat\" annotation"),
         .write = formatJams},
        {.id = "svl",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "Sonic Visualiser layer"),
         .suffixes = "svl",
         .recognises = [](const Content& content) { return hasXmlRoot(content, u"sv"); },
         .parse = parseXml<parseSvl>,
         .parseBeats = parseXml<parseSvlBeats>,
         .write = formatSvl},
        {.id = "sv-csv",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "Sonic Visualiser CSV"),
         .suffixes = "csv",
         .write = formatSonicVisualiserCsv},
        {.id = "sv",
         .isBinary = true,
         .recognises = [](const Content& content) { return content.bytes.startsWith("BZh"); },
         .parse = refuseSession},
        {.id = "idmt",
         .suffixes = "xml",
         .recognises = [](const Content& content) { return hasXmlRoot(content, u"instrumentRecording"); },
         .parse = parseXml<parseIdmt>},
        {.id = "xml",
         .recognises = [](const Content& content) { return opensWith(content, u'<'); },
         .parse = parseXml<refuseXml>},
        {.id = "textgrid",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "Praat TextGrid"),
         .suffixes = "TextGrid",
         .recognises =
             [](const Content& content) {
                 return QStringView(content.text).trimmed().left(100).contains(u"ooTextFile");
             },
         .parse = parseTextGrid,
         .parseBeats = parseTextGridBeats,
         .write = formatTextGrid},
        {.id = "midi",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "Standard MIDI File"),
         .suffixes = "mid midi rmi",
         .isBinary = true,
         .holds = Holds::Notes,
         .recognises = [](const Content& content) { return isMidiFile(content.bytes); },
         .parse = parseMidi,
         .parseBeats = parseMidiBeats,
         .withoutBeats = QT_TRANSLATE_NOOP("flamlab::Text", "this MIDI file was written without a beat grid"),
         .write = formatMidi},
        {.id = "reaper",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "REAPER markers"),
         .suffixes = "csv",
         .write = formatReaper},
        {.id = "musicxml",
         .name = QT_TRANSLATE_NOOP("flamlab::Text", "MusicXML drum chart"),
         .suffixes = "musicxml",
         .holds = Holds::Chart,
         .write = formatMusicXml},
        {.id = "madmom", .suffixes = "onsets"},
    });
    return table;
}

double checkedSeconds(double seconds, const QString& path, qint64 line) {
    if (seconds >= 0 && seconds <= maximumLabelSeconds) {
        return std::abs(seconds); // Never -0.
    }
    const QString cause =
        std::isnan(seconds)
            ? Text::tr("a time is missing or is not a number")
            : Text::tr("the time %1 s is not between 0 and the limit of %2 hours").arg(seconds).arg(maximumLabelHours);
    throw line > 0 ? lineError(path, line, cause) : Error(path, cause);
}

double durationOf(const Onsets& onsets, const LabelWriteOptions& options) {
    const double lastSeconds = onsets.empty() ? 0 : onsets.back().seconds;
    return std::max(options.durationSeconds > lastSeconds ? options.durationSeconds : lastSeconds + 1,
                    options.beats.seconds.empty() ? 0 : options.beats.seconds.back());
}

BeatGrid gridOfBeats(Onsets beats) {
    sortByTime(beats);
    std::vector<double> seconds;
    std::vector<int> downbeats;
    for (const Onset& beat : beats) {
        if (seconds.empty() || beat.seconds > seconds.back()) {
            if (beat.label == u"1" || beat.label.endsWith(u".1")) { // Sonic Visualiser counts "bar.beat".
                downbeats.push_back(static_cast<int>(seconds.size()));
            }
            seconds.push_back(beat.seconds);
        }
    }
    return BeatGrid::withDownbeats(std::move(seconds), downbeats);
}

Onsets labelsOfBeats(const BeatGrid& grid) {
    Onsets labels;
    for (const auto [beat, seconds] : std::views::enumerate(grid.seconds)) {
        labels.push_back({std::max(seconds, 0.0), {}, QString::number(grid.placeInBar(static_cast<int>(beat)))});
    }
    return labels;
}

bool namesBeats(const QString& name) {
    return name.compare(u"beats", Qt::CaseInsensitive) == 0;
}

Onset noteLayerHit(double seconds, const QString& pitch, double level, const QString& label) {
    // Sonic Visualiser labels the notes of a MIDI file itself, as in "C2 - vel 100".
    static const QRegularExpression automatic(R"(^(?:New Point|[A-G][#b]?-?\d\S*)?$|\Wvel\W(\d+)$)");
    const auto match = automatic.match(label);
    const double velocity = match.capturedLength(1) > 0 ? match.capturedView(1).toDouble() : 127 * level;
    return {seconds, pitch, match.hasMatch() ? pitch : label,
            velocity > 0 ? static_cast<int>(std::lround(std::min(velocity, 127.0))) : 0};
}

} // namespace flamlab::formats
