#include "core/labels/label_files.h"

#include "core/audio/audio_reader.h"
#include "core/base/files.h"
#include "core/labels/annotation.h"
#include "core/labels/closed_gaps.h"
#include "core/labels/formats/formats.h"
#include "core/labels/midi_file.h"

#include <QFileInfo>
#include <algorithm>
#include <ranges>

namespace flamlab {
namespace {

using namespace formats;

QStringList suffixesOf(const Format& format) {
    return QString(format.suffixes).split(u' ', Qt::SkipEmptyParts);
}

const Format& writerFor(const QString& path, const QString& id) {
    if (!id.isEmpty() && (hasAudioSuffix(path) || isAnnotationPath(path))) {
        throw Error(path, Text::tr("this names a recording or its annotation document; choose another name"));
    }
    const QString wanted = id.isEmpty() ? QFileInfo(path).suffix() : id;
    for (const Format& format : allFormats()) {
        if (format.write != nullptr &&
            QStringList{format.id, suffixesOf(format).first()}.contains(wanted, Qt::CaseInsensitive)) {
            return format;
        }
    }
    QStringList ids;
    std::ranges::transform(labelFormats(), std::back_inserter(ids), &LabelFormat::id);
    throw Error(
        path, Text::tr(R"("%1" is not a label format that can be written; these are: %2)").arg(wanted, ids.join(", ")));
}

/// Decodes the content's text, unless a binary format recognises it.
const Format& readerFor(formats::Content& content, const QString& path) {
    const auto recognised = [&](bool isBinary) {
        return std::ranges::find_if(allFormats(), [&](const Format& format) {
            return format.isBinary == isBinary && format.recognises != nullptr && format.recognises(content);
        });
    };
    if (const auto format = recognised(true); format != allFormats().end()) {
        return *format;
    }
    content.text = decodeText(content.bytes, path);
    // An empty table is a recording without drums, but the other formats always have a frame around their hits.
    const QString suffix = QFileInfo(path).suffix();
    const auto isFramed = [&](const Format& format) {
        return format.recognises != nullptr && suffixesOf(format).contains(suffix, Qt::CaseInsensitive);
    };
    if (QStringView(content.text).trimmed().isEmpty() &&
        (suffix.toLower() == u"json" || std::ranges::any_of(allFormats(), isFramed))) {
        throw Error(path, Text::tr("the file is empty"));
    }
    static constexpr Format table{.parse = parseTable};
    const auto format = recognised(false);
    return format != allFormats().end() ? *format : table;
}

/// Documents have a larger limit of their own. A pipe has no size, and must not be read twice.
bool isDocumentFile(const QString& path) {
    constexpr qint64 openingBytes = 1024;
    QFile file(path);
    return file.size() > 0 && file.open(QIODevice::ReadOnly) && looksLikeAnnotation(file.read(openingBytes), path);
}

QByteArray readLabelBytes(const QString& path) {
    return readFile(path, maximumLabelFileMiB * mebibyte);
}

BeatGrid beatsIn(const QString& path, bool isAskedFor) {
    if (isDocumentFile(path)) {
        return readAnnotation(path).beats;
    }
    formats::Content content{readLabelBytes(path)};
    const Format& format = readerFor(content, path);
    BeatGrid grid = format.parseBeats != nullptr ? format.parseBeats(content, {path, {}}) : BeatGrid();
    if (!grid.seconds.empty() || !isAskedFor) {
        return grid;
    }
    if (format.withoutBeats != nullptr) {
        throw Error(path, Text::tr(format.withoutBeats));
    }
    return gridOfBeats(format.parse(content, {path, {}}));
}

/// For the formats that hold times rather than notes in bars.
void quantise(Onsets& onsets, const LabelWriteOptions& options) {
    const Rhythm rhythm = findRhythm(playedNotesOf(onsets, options.classMap, options.originalLabels), options.beats);
    for (auto [onset, place] : std::views::zip(onsets, rhythm.places)) {
        onset.seconds = std::clamp(valueAtBeat(rhythm.grid.seconds, rhythm.beatOf(place)), 0.0, maximumLabelSeconds);
    }
    sortByTime(onsets);
}

} // namespace

Onsets readLabels(const QString& path, const LabelReadOptions& options) {
    return isDocumentFile(path) ? readAnnotation(path).labels(options.classMap)
                                : onTrueClock(parseLabels(readLabelBytes(path), path, options), path);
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
    formats::Content content{bytes};
    Onsets onsets = readerFor(content, path).parse(content, {path, options});
    options.classMap.classify(onsets);
    sortByTime(onsets);
    return onsets;
}

QStringList tracksToChooseFrom(const QString& path) {
    const QByteArray bytes = isDocumentFile(path) ? QByteArray() : readLabelBytes(path);
    const MidiSong song = isMidiFile(bytes) ? parseMidiFile(bytes, path) : MidiSong();
    return song.hasClearDrums() ? QStringList() : describeParts(song);
}

BeatGrid readOwnBeats(const QString& path) {
    return beatsIn(path, false);
}

BeatGrid readBeats(const QString& path) {
    return beatsIn(path, true);
}

const QStringList& labelSuffixes() {
    static const QStringList suffixes = [] {
        QStringList all;
        for (const Format& format : allFormats()) {
            if (format.holds != Holds::Chart) {
                all += QString(format.suffixes).toLower().split(u' ', Qt::SkipEmptyParts);
            }
        }
        all.removeDuplicates();
        return all;
    }();
    return suffixes;
}

bool hasLabelSuffix(const QString& path) {
    return isAnnotationPath(path) || labelSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::vector<LabelFormat> labelFormats() {
    std::vector<LabelFormat> list;
    for (const Format& format : allFormats()) {
        if (format.name != nullptr) {
            list.push_back(
                {format.id, Text::tr(format.name), suffixesOf(format).first(), format.holds == Holds::Chart});
        }
    }
    return list;
}

void writeLabels(const QString& path, const Onsets& onsets, const LabelWriteOptions& options) {
    writeFile(path, formatLabels(path, onsets, options));
}

QByteArray formatLabels(const QString& path, const Onsets& onsets, const LabelWriteOptions& options) {
    const Format& format = writerFor(path, options.format);
    if ((options.quantise || format.holds == Holds::Chart) && options.beats.seconds.size() < 2) {
        throw Error(path, Text::tr("a chart or quantised hits need a beat grid, and these labels have none; make one "
                                   "in the window, or name a file of beats with --beats"));
    }
    Onsets written = onsets;
    for (Onset& onset : written) {
        onset.seconds = checkedSeconds(std::max(onset.seconds, 0.0), path, 0);
        if (!articulationFits(onset.articulation, onset.drum)) {
            onset.articulation = Articulation::None;
        }
    }
    sortByTime(written);
    LabelWriteOptions titled = options;
    titled.title = options.title.isEmpty() ? stemOf(path) : options.title;
    try {
        if (format.holds == Holds::Labels) {
            if (options.quantise) {
                quantise(written, options);
            }
            spellLabels(written, options);
        }
        return format.write(written, titled);
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

} // namespace flamlab
