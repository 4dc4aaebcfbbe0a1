#include "core/base/files.h"
#include "core/labels/formats/formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <cmath>
#include <ranges>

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
        const QJsonValue label = value.isObject() ? value["position"] : value; // As in beat_position.
        onsets.push_back({checkedSeconds(time.toDouble(NAN), path, 0), {}, label.toVariant().toString().trimmed()});
    };
    const QJsonValue data = annotation["data"];
    for (const auto& each : data.toArray()) {
        add(each[u"time"], each[u"value"]);
    }
    // The dense layout has one array for each field.
    const QJsonArray times = data["time"].toArray();
    const QJsonArray values = data["value"].toArray();
    for (qsizetype index = 0; index < times.size(); ++index) {
        add(times[index], values[index]);
    }
    // Lists of another length belong to observations that some other program has changed since.
    const QJsonArray articulations = annotation["sandbox"]["articulation"].toArray();
    const QJsonArray velocities = annotation["sandbox"]["velocity"].toArray();
    for (auto [index, onset] : std::views::enumerate(onsets)) {
        if (articulations.size() == std::ssize(onsets)) {
            onset.articulation = articulationNamed(articulations[index].toString()).value_or(Articulation::None);
        }
        if (velocities.size() == std::ssize(onsets)) {
            onset.velocity = std::clamp(velocities[index].toInt(), 0, 127);
        }
    }
    return onsets;
}

QJsonArray annotationsIn(const Content& content, const Source& source) {
    const QJsonValue annotations =
        parseJsonObject(withNullForNan(content.text.toUtf8()), source.path).value("annotations");
    if (!annotations.isArray()) {
        throw Error(source.path, Text::tr(R"(this JSON has no "annotations", so it is not a JAMS file)"));
    }
    return annotations.toArray();
}

/// Places in the bar do not tell 7/8 from 7/4. The stated metres do, unless the beats have been changed since.
BeatGrid withMetres(const BeatGrid& grid, const QJsonArray& metres) {
    BeatGrid stated{grid.seconds, {}};
    for (const QJsonValue row : metres) {
        const MetreChange change{row[0].toInt(-1), {row[1].toInt(), row[2].toInt()}};
        if (!change.metre.isValid() || change.beat <= (stated.metres.empty() ? -1 : stated.metres.back().beat)) {
            return grid;
        }
        stated.metres.push_back(change);
    }
    const auto agrees = [&](int beat) { return (stated.placeInBar(beat) == 1) == (grid.placeInBar(beat) == 1); };
    const auto beats = std::views::iota(0, static_cast<int>(grid.seconds.size()));
    return !metres.isEmpty() && std::ranges::all_of(beats, agrees) ? stated : grid;
}

QJsonObject observation(double seconds, const QJsonValue& value) {
    return {{"time", seconds}, {"duration", 0}, {"value", value}, {"confidence", QJsonValue::Null}};
}

} // namespace

Onsets parseJams(const Content& content, const Source& source) {
    const QJsonArray annotations = annotationsIn(content, source);
    // Drums have no namespace of their own. Onsets rank above other annotations, and those that name drums above the
    // rest.
    int bestRank = -1;
    Onsets best;
    QSet<QString> bestLabels;
    for (const auto& annotation : annotations) {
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
        // Even an empty list of onsets ranks above the beats of a recording without drums.
        const int rank = onsets.empty() ? (isOnsets ? 1 : -1) : (isOnsets ? 3 : 0) + (isNamed ? 2 : 0);
        if (rank < bestRank || (rank == bestRank && !isNamed)) {
            continue;
        }
        if (rank > bestRank) {
            bestRank = rank;
            best.clear();
            bestLabels.clear();
        } else if (labels.intersects(bestLabels)) {
            throw Error(source.path, Text::tr("several annotations label the same drums; keep only the one to read"));
        }
        best.append_range(onsets);
        bestLabels.unite(labels);
    }
    return best;
}

BeatGrid parseJamsBeats(const Content& content, const Source& source) {
    for (const auto& annotation : annotationsIn(content, source)) {
        const bool isBeats = annotation[u"namespace"].toString().startsWith(u"beat");
        const BeatGrid grid = isBeats ? gridOfBeats(observations(annotation.toObject(), source.path)) : BeatGrid();
        if (!grid.seconds.empty()) {
            return withMetres(grid, annotation[u"sandbox"][u"metres"].toArray());
        }
    }
    return {};
}

QByteArray formatJams(const Onsets& onsets, const LabelWriteOptions& options) {
    const double duration = durationOf(onsets, options);
    QJsonArray annotations;
    const auto add = [&](const char* kind, const QJsonArray& data, const QJsonObject& sandbox) {
        annotations.append(QJsonObject{{"namespace", kind},
                                       {"annotation_metadata", QJsonObject{{"annotation_tools", "Flamlab"}}},
                                       {"time", 0},
                                       {"duration", duration},
                                       {"data", data},
                                       {"sandbox", sandbox}});
    };
    // An observation has no room for more than its value, which other programs expect to be the class.
    QJsonArray hits;
    QJsonArray articulations;
    QJsonArray velocities;
    for (const Onset& onset : onsets) {
        hits.append(observation(onset.seconds, onset.label));
        articulations.append(articulationName(onset.articulation));
        velocities.append(onset.velocity);
    }
    add("onset", hits, {{"articulation", articulations}, {"velocity", velocities}});
    if (!options.beats.seconds.empty()) {
        QJsonArray beats;
        for (const Onset& beat : labelsOfBeats(options.beats)) {
            beats.append(observation(beat.seconds, beat.label.toInt()));
        }
        QJsonArray metres;
        for (const auto& [beat, metre] : options.beats.metres) {
            metres.append(QJsonArray{beat, metre.numerator, metre.denominator});
        }
        add("beat", beats, {{"metres", metres}});
    }
    return QJsonDocument(QJsonObject{{"file_metadata", QJsonObject{{"duration", duration}, {"jams_version", "0.3.4"}}},
                                     {"annotations", annotations},
                                     {"sandbox", QJsonObject()}})
        .toJson();
}

} // namespace flamlab::formats
