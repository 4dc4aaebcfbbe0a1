#include "core/labels/annotation.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/labels/closed_gaps.h"
#include "core/labels/recordings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <algorithm>
#include <array>
#include <charconv>
#include <format>
#include <ranges>

namespace flamlab {
namespace {

constexpr FormatTag annotationTag{"flamlab-annotation", 2};
/// In the order of Provenance.
constexpr std::array provenanceNames{"imported", "predicted", "checked"};
/// In the order of Labelled.
constexpr std::array labelledNames{"nothing", "spans", "all"};
/// The lists that version 2 holds, each written like the labels.
constexpr std::array onsetLists{
    std::pair("onsets", &Annotation::onsets),     std::pair("predictions", &Annotation::predictions),
    std::pair("rejected", &Annotation::rejected), std::pair("dismissed", &Annotation::dismissed),
    std::pair("kept", &Annotation::kept),         std::pair("declined", &Annotation::declined)};

/// -1 for a value that is none of the names.
qsizetype indexOfName(std::span<const char* const> names, const QJsonValue& value) {
    const QString text = value.toString();
    const auto found = std::ranges::find_if(names, [&](const char* name) { return text == QLatin1String(name); });
    return found == names.end() ? -1 : found - names.begin();
}

QByteArray compactJson(const QJsonValue& value) {
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.sliced(1, wrapped.size() - 2);
}

/// One onset a line, which keeps diffs readable and is many times faster than building a QJsonArray.
QByteArray formatOnsets(const Onsets& onsets) {
    QHash<QString, QByteArray> strings;
    QByteArray json = "[";
    const auto addString = [&](const QString& text) {
        QByteArray& quoted = strings[text];
        if (quoted.isEmpty()) {
            quoted = compactJson(text) + ", ";
        }
        json += quoted;
    };
    const auto addNumber = [&](auto value) {
        std::array<char, 32> digits{};
        json.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr - digits.data());
        json += ", ";
    };
    for (const Onset& onset : onsets) {
        json += &onset == onsets.data() ? "\n    [" : ",\n    [";
        addNumber(onset.seconds);
        addString(onset.drum);
        addString(onset.label);
        addNumber(onset.velocity);
        json.append('"').append(provenanceNames.at(static_cast<std::size_t>(onset.provenance))).append("\", ");
        addString(articulationName(onset.articulation));
        json += QByteArray::number(onset.id) + ']';
    }
    return json + (onsets.empty() ? "]" : "\n  ]");
}

QJsonObject thresholdsToJson(const std::map<QString, DrumThresholds>& thresholds) {
    QJsonObject networks;
    for (const auto& [network, chosen] : thresholds) {
        QJsonObject drums;
        for (const auto& [drum, threshold] : chosen) {
            drums[drum] = QString::fromStdString(std::format("{}", threshold)).toDouble(); // 0.3, not 0.30000001.
        }
        networks[network] = drums;
    }
    return networks;
}

QJsonObject beatsToJson(const BeatGrid& beats) {
    QJsonArray seconds;
    std::ranges::copy(beats.seconds, std::back_inserter(seconds));
    QJsonArray metres;
    for (const auto& [beat, metre] : beats.metres) {
        metres.append(QJsonValue(QJsonArray{beat, metre.numerator, metre.denominator}));
    }
    return {{"seconds", seconds}, {"metres", metres}};
}

/// Version 1 had no ids or articulations, and left the labelled time to be told from the hits.
void migrateFirstVersion(Annotation& annotation) {
    annotation.classMap.articulate(annotation.onsets);
    OnsetId lastId = 0;
    for (Onset& onset : annotation.onsets) {
        onset.id = ++lastId;
        // One that has been edited since its import still has its file's word.
        annotation.complete = annotation.complete || onset.provenance == Provenance::Imported || !onset.label.isEmpty();
    }
    annotation.gapsClosed = annotation.migrated = true;
}

class DocumentReader {
public:
    DocumentReader(const QByteArray& bytes, const QString& path)
        : m_object(parseJsonObject(bytes, path)), m_path(path) {
        requireFormat(m_object, annotationTag, path);
    }

    [[nodiscard]] Annotation read() const {
        require(m_object["onsets"].isArray(), "onsets");
        const bool isFirstVersion = m_object["version"].toDouble() < 2;
        Annotation annotation{.audioName = m_object["audio"].toString(),
                              .checkedSpans = checkedSpans(),
                              .classMap = ClassMap::fromJson(m_object["class_map"].toObject(), m_path),
                              .beats = beats(isFirstVersion),
                              .thresholds = thresholds(),
                              .done = m_object["done"].toBool(),
                              .gapsClosed = m_object["gaps_closed"].toBool()};
        for (const auto& [key, list] : onsetLists) {
            annotation.*list = onsets(key);
        }
        // Version 1 listed predictions among the labels.
        annotation.predictions.append_range(annotation.onsets | std::views::filter(&Onset::isPrediction));
        std::erase_if(annotation.onsets, std::mem_fn(&Onset::isPrediction));
        sortByTime(annotation.predictions);
        if (isFirstVersion) {
            migrateFirstVersion(annotation);
            return annotation;
        }
        const qsizetype labelled = indexOfName(labelledNames, m_object["labelled"]);
        require(labelled >= 0, "labelled");
        annotation.complete =
            static_cast<Labelled>(labelled) == Labelled::All && (!annotation.done || m_object["complete"].toBool());
        return annotation;
    }

private:
    void require(bool valid, const char* key, std::size_t index = 0) const {
        if (!valid) {
            throw Error(m_path, Text::tr(R"(the document is damaged at entry %1 of "%2")").arg(index + 1).arg(key));
        }
    }

    /// Wider than a label file's range, so that whatever an edit produced can be opened again.
    static bool isTime(const QJsonValue& value) {
        return value.isDouble() && std::abs(value.toDouble()) <= 100 * maximumLabelSeconds;
    }

    [[nodiscard]] Onsets onsets(const char* key) const {
        const QJsonArray rows = m_object[key].toArray();
        Onsets result;
        result.reserve(rows.size());
        QSet<QString> shared; // So that equal names are stored once.
        for (const auto& value : rows) {
            const QJsonArray row = value.toArray();
            const QString drum = row[1].toString();
            const qsizetype provenance = indexOfName(provenanceNames, row[4]);
            const std::optional<Articulation> articulation = articulationNamed(row[5].toString());
            require(isTime(row[0]) && !drum.isEmpty() && provenance >= 0 && articulation, key, result.size());
            result.push_back({.seconds = row[0].toDouble(),
                              .drum = *shared.insert(drum),
                              .label = *shared.insert(row[2].toString()),
                              .velocity = std::clamp(row[3].toInt(), 0, 127),
                              .provenance = static_cast<Provenance>(provenance),
                              .articulation = articulation.value_or(Articulation::None),
                              .id = static_cast<OnsetId>(std::max(row[6].toInt(), 0))});
        }
        sortByTime(result);
        return result;
    }

    [[nodiscard]] std::vector<TimeSpan> checkedSpans() const {
        std::vector<TimeSpan> spans;
        for (const auto& value : m_object["checked"].toArray()) {
            const QJsonArray ends = value.toArray();
            require(isTime(ends[0]) && isTime(ends[1]), "checked", spans.size());
            spans.push_back({ends[0].toDouble(), ends[1].toDouble()});
        }
        return mergeSpans(std::move(spans));
    }

    [[nodiscard]] BeatGrid beats(bool isFirstVersion) const {
        const QJsonObject object = m_object["beats"].toObject();
        BeatGrid grid;
        for (const auto& value : object["seconds"].toArray()) {
            require(isTime(value), "beats", grid.seconds.size());
            grid.seconds.push_back(value.toDouble());
        }
        std::ranges::sort(grid.seconds);
        grid.seconds.erase(std::ranges::unique(grid.seconds).begin(), grid.seconds.end());
        if (isFirstVersion) {
            return BeatGrid::inOneMetre(grid.seconds, object["per_bar"].toInt(4), object["first_downbeat"].toInt());
        }
        std::vector<MetreChange> metres;
        for (const auto& value : object["metres"].toArray()) {
            const QJsonArray row = value.toArray();
            const MetreChange change{row[0].toInt(-1), {row[1].toInt(), row[2].toInt()}};
            require(change.metre.isValid() && change.beat > (metres.empty() ? -1 : metres.back().beat), "metres",
                    metres.size());
            metres.push_back(change);
        }
        if (!metres.empty()) {
            grid.metres = std::move(metres);
        }
        return grid;
    }

    [[nodiscard]] std::map<QString, DrumThresholds> thresholds() const {
        std::map<QString, DrumThresholds> result;
        const QJsonObject networks = m_object["thresholds"].toObject();
        for (const QString& network : networks.keys()) {
            const QJsonObject drums = networks[network].toObject();
            DrumThresholds& chosen = result[network];
            for (const QString& drum : drums.keys()) {
                const double threshold = drums[drum].toDouble(-1);
                require(threshold >= 0 && threshold <= 1, "thresholds", result.size() - 1);
                chosen[drum] = static_cast<float>(threshold);
            }
        }
        return result;
    }

    const QJsonObject m_object;
    QString m_path;
};

} // namespace

bool looksLikeAnnotation(const QByteArray& bytes, const QString& path) {
    return isAnnotationPath(path) || (bytes.startsWith('{') && bytes.left(100).contains(annotationTag.name));
}

Annotation readAnnotation(const QString& path) {
    Annotation annotation = parseAnnotation(readFile(path, maximumDocumentBytes), path);
    const QString audioPath = annotation.gapsClosed ? findAudioPath(path, annotation.audioName) : QString();
    return onTrueClock(std::move(annotation), audioPath);
}

Annotation parseAnnotation(const QByteArray& bytes, const QString& path) {
    return DocumentReader(bytes, path).read();
}

void writeAnnotation(const QString& path, const Annotation& annotation) {
    writeFile(path, formatAnnotation(annotation));
}

QByteArray formatAnnotation(const Annotation& annotation) {
    QJsonArray spans;
    for (const TimeSpan& span : annotation.checkedSpans) {
        spans.append(QJsonValue(QJsonArray{span.startSeconds, span.endSeconds}));
    }
    QByteArrayList members;
    const auto add = [&](const QByteArray& key, const QByteArray& json) { members << "  \"" + key + "\": " + json; };
    add("format", compactJson(annotationTag.name));
    add("version", compactJson(annotationTag.version));
    add("audio", compactJson(annotation.audioName));
    add("labelled", compactJson(labelledNames.at(static_cast<std::size_t>(annotation.labelled()))));
    add("complete", compactJson(annotation.complete));
    add("done", compactJson(annotation.done));
    add("checked", compactJson(spans));
    add("class_map", compactJson(annotation.classMap.toJson()));
    add("beats", compactJson(beatsToJson(annotation.beats)));
    add("thresholds", compactJson(thresholdsToJson(annotation.thresholds)));
    if (annotation.gapsClosed) {
        add("gaps_closed", "true");
    }
    for (const auto& [key, list] : onsetLists) {
        add(key, formatOnsets(annotation.*list));
    }
    return "{\n" + members.join(",\n") + "\n}\n";
}

} // namespace flamlab
