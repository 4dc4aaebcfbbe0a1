#include "core/base/files.h"
#include "core/labels/formats/formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>

namespace flamlab::formats {
namespace {

/// Python writes a missing number as a bare NaN, which is not JSON.
QByteArray withNullForNan(const QByteArray& json) {
    QByteArray result;
    result.reserve(json.size());
    bool inString = false;
    for (qsizetype position = 0; position < json.size(); ++position) {
        if (!inString && QByteArrayView(json).sliced(position).startsWith("NaN")) {
            result += "null";
            position += 2;
            continue;
        }
        result += json[position];
        if (json[position] == '"') {
            inString = !inString;
        } else if (json[position] == '\\' && position + 1 < json.size()) {
            result += json[++position];
        }
    }
    return result;
}

Onsets observations(const QJsonObject& annotation, const QString& path) {
    Onsets onsets;
    const auto add = [&](const QJsonValue& time, const QJsonValue& value) {
        onsets.push_back({checkedSeconds(time.toDouble(NAN), path, 0), {}, value.toVariant().toString().trimmed()});
    };
    const QJsonValue data = annotation["data"];
    for (const auto& observation : data.toArray()) {
        add(observation[u"time"], observation[u"value"]);
    }
    // The dense layout has one array for each field.
    const QJsonArray times = data["time"].toArray();
    const QJsonArray values = data["value"].toArray();
    for (qsizetype index = 0; index < times.size(); ++index) {
        add(times[index], values[index]);
    }
    return onsets;
}

} // namespace

Onsets parseJams(const QByteArray& json, const Source& source) {
    const QJsonValue annotations = parseJsonObject(withNullForNan(json), source.path).value("annotations");
    if (!annotations.isArray()) {
        throw Error(source.path, Text::tr(R"(this JSON has no "annotations", so it is not a JAMS file)"));
    }
    // Drums have no namespace of their own. Onsets rank above other annotations, and those that name drums above the
    // rest.
    int bestRank = -1;
    Onsets best;
    QSet<QString> bestLabels;
    for (const auto& annotation : annotations.toArray()) {
        const Onsets onsets = observations(annotation.toObject(), source.path);
        QSet<QString> labels;
        for (const Onset& onset : onsets) {
            labels.insert(onset.label.toCaseFolded());
        }
        const bool namesDrums = std::ranges::any_of(
            labels, [&](const QString& label) { return label.size() > 1 && source.options.classMap.knows(label); });
        const bool isOnsets = annotation[u"namespace"].toString() == u"onset";
        // A name that the class map lacks may still be a drum's, which must not vanish.
        const bool isNamed = namesDrums || (isOnsets && std::ranges::any_of(labels, [](const QString& label) {
                                                return label.size() > 1 && label[0].isLetter();
                                            }));
        const int rank = (isOnsets ? 2 : 0) + (isNamed ? 1 : 0);
        if (onsets.empty() || rank < bestRank || (rank == bestRank && !isNamed)) {
            continue;
        }
        if (rank > bestRank) {
            bestRank = rank;
            best.clear();
            bestLabels.clear();
        } else if (labels.intersects(bestLabels)) {
            throw Error(source.path, Text::tr("several annotations label the same drums; keep only the one to read"));
        }
        best.insert(best.end(), onsets.begin(), onsets.end());
        bestLabels.unite(labels);
    }
    return best;
}

QByteArray formatJams(const Onsets& onsets, const LabelWriteOptions& options) {
    QJsonArray data;
    for (const Onset& onset : onsets) {
        data.append(QJsonObject{
            {"time", onset.seconds}, {"duration", 0}, {"value", onset.label}, {"confidence", QJsonValue::Null}});
    }
    const double duration = durationOf(onsets, options);
    const QJsonObject annotation{{"namespace", "onset"},
                                 {"annotation_metadata", QJsonObject{{"annotation_tools", "Flamlab"}}},
                                 {"time", 0},
                                 {"duration", duration},
                                 {"data", data},
                                 {"sandbox", QJsonObject()}};
    return QJsonDocument(QJsonObject{{"file_metadata", QJsonObject{{"duration", duration}, {"jams_version", "0.3.4"}}},
                                     {"annotations", QJsonArray{annotation}},
                                     {"sandbox", QJsonObject()}})
        .toJson();
}

} // namespace flamlab::formats
