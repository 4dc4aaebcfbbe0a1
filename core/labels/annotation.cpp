#include "core/labels/annotation.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <array>
#include <charconv>

namespace flamlab {
namespace {

constexpr FormatTag annotationTag{"flamlab-annotation", 1};
constexpr qint64 limitBytes = 256 * mebibyte;
/// In the order of Provenance.
constexpr std::array provenanceNames{"imported", "predicted", "checked"};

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
        json.append('"').append(provenanceNames.at(static_cast<std::size_t>(onset.provenance))).append("\"]");
    }
    return json + (onsets.empty() ? "]" : "\n  ]");
}

class DocumentReader {
public:
    DocumentReader(const QByteArray& bytes, const QString& path)
        : m_object(parseJsonObject(bytes, path)), m_path(path) {
        requireFormat(m_object, annotationTag, path);
    }

    [[nodiscard]] Annotation read() const {
        require(m_object["onsets"].isArray(), "onsets");
        return {.audioName = m_object["audio"].toString(),
                .onsets = onsets("onsets"),
                .checkedSpans = checkedSpans(),
                .classMap = ClassMap::fromJson(m_object["class_map"].toObject(), m_path),
                .beats = beats(),
                .rejected = onsets("rejected"),
                .dismissed = onsets("dismissed"),
                .done = m_object["done"].toBool()};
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
            const QString provenance = row[4].toString();
            const auto* name = std::ranges::find_if(
                provenanceNames, [&](const char* each) { return provenance == QLatin1String(each); });
            require(isTime(row[0]) && !drum.isEmpty() && name != provenanceNames.end(), key, result.size());
            result.push_back({row[0].toDouble(), *shared.insert(drum), *shared.insert(row[2].toString()),
                              std::clamp(row[3].toInt(), 0, 127),
                              static_cast<Provenance>(name - provenanceNames.begin())});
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

    [[nodiscard]] BeatGrid beats() const {
        const QJsonObject object = m_object["beats"].toObject();
        BeatGrid grid;
        for (const auto& value : object["seconds"].toArray()) {
            require(isTime(value), "beats", grid.seconds.size());
            grid.seconds.push_back(value.toDouble());
        }
        std::ranges::sort(grid.seconds);
        grid.seconds.erase(std::ranges::unique(grid.seconds).begin(), grid.seconds.end());
        return BeatGrid::inOneMetre(grid.seconds, object["per_bar"].toInt(4), object["first_downbeat"].toInt());
    }

    const QJsonObject m_object;
    QString m_path;
};

} // namespace

Onsets Annotation::labels(const ClassMap& overrides) const {
    Onsets accepted = onsets;
    std::erase_if(accepted, [](const Onset& onset) { return onset.provenance == Provenance::Predicted; });
    ClassMap merged = classMap;
    merged.merge(overrides);
    merged.reclassify(accepted, classMap);
    return accepted;
}

bool isAnnotationPath(const QString& path) {
    return path.endsWith(annotationSuffix, Qt::CaseInsensitive);
}

bool looksLikeAnnotation(const QByteArray& bytes, const QString& path) {
    return isAnnotationPath(path) || (bytes.startsWith('{') && bytes.left(100).contains(annotationTag.name));
}

QString stemOf(const QString& path) {
    const QFileInfo file(path);
    for (const QLatin1String ending : {QLatin1String(annotationSuffix), QLatin1String(".ADT.txt")}) {
        if (file.fileName().endsWith(ending, Qt::CaseInsensitive)) {
            return file.fileName().chopped(ending.size());
        }
    }
    return file.completeBaseName();
}

QString annotationPathFor(const QString& path) {
    return path.chopped(QFileInfo(path).fileName().size()) + stemOf(path) + annotationSuffix;
}

Annotation readAnnotation(const QString& path) {
    return parseAnnotation(readFile(path, limitBytes), path);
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
    QJsonArray beatSeconds;
    std::ranges::copy(annotation.beats.seconds, std::back_inserter(beatSeconds));
    const QJsonObject beats{{"seconds", beatSeconds},
                            {"per_bar", annotation.beats.metres.front().metre.beatsPerBar()},
                            {"first_downbeat", annotation.beats.metres.front().beat}};

    QByteArrayList members;
    const auto add = [&](const QByteArray& key, const QByteArray& json) { members << "  \"" + key + "\": " + json; };
    add("format", compactJson(annotationTag.name));
    add("version", compactJson(annotationTag.version));
    add("audio", compactJson(annotation.audioName));
    add("done", compactJson(annotation.done));
    add("checked", compactJson(spans));
    add("class_map", compactJson(annotation.classMap.toJson()));
    add("beats", compactJson(beats));
    add("onsets", formatOnsets(annotation.onsets));
    add("rejected", formatOnsets(annotation.rejected));
    add("dismissed", formatOnsets(annotation.dismissed));
    return "{\n" + members.join(",\n") + "\n}\n";
}

QString describeOpenPredictions(const QString& path) {
    const auto count = isAnnotationPath(path)
                           ? std::ranges::count(readAnnotation(path).onsets, Provenance::Predicted, &Onset::provenance)
                           : 0;
    return count == 0
               ? QString()
               : path + ": " +
                     Text::tr("Left out %n prediction(s) that nobody has accepted.", nullptr, static_cast<int>(count));
}

} // namespace flamlab
