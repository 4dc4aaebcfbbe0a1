#include "core/train/run_folder.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace flamlab {
namespace {

constexpr FormatTag curvesFormat{"flamlab-curves", 1};
constexpr FormatTag splitsFormat{"flamlab-splits", 1};
constexpr FormatTag resultFormat{"flamlab-result", 1};

std::optional<double> optionalNumber(const QJsonValue& value) {
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

QJsonArray tracksToJson(const std::vector<TrackResult>& tracks) {
    QJsonArray array;
    for (const TrackResult& track : tracks) {
        array.append(QJsonObject{{"id", track.id},
                                 {"audio", track.audioPath},
                                 {"labels", track.labelPath},
                                 {"spans", spansToJson(track.spans)},
                                 {"classes", toJson(track.scores)}});
    }
    return array;
}

std::vector<TrackResult> tracksFromJson(const QJsonValue& array) {
    std::vector<TrackResult> tracks;
    for (const QJsonValue json : array.toArray()) {
        TrackResult track{json["id"].toString(),
                          json["audio"].toString(),
                          json["labels"].toString(),
                          {},
                          scoresFromJson(json["classes"].toObject())};
        for (const QJsonValue span : json["spans"].toArray()) {
            track.spans.push_back({span[0].toDouble(), span[1].toDouble()});
        }
        tracks.push_back(std::move(track));
    }
    return tracks;
}

} // namespace

QJsonArray spansToJson(const std::vector<TimeSpan>& spans) {
    QJsonArray array;
    for (const TimeSpan& span : spans) {
        array.append(QJsonArray{span.startSeconds, span.endSeconds});
    }
    return array;
}

Scores pooledScores(const std::vector<TrackResult>& tracks) {
    Scores scores;
    for (const TrackResult& track : tracks) {
        scores += track.scores;
    }
    return scores;
}

bool RunFolder::isStarted() const {
    return QFileInfo::exists(runPath());
}

bool RunFolder::isFinished() const {
    return QFileInfo::exists(resultPath());
}

std::vector<TrainingPoint> RunFolder::readCurves() const {
    if (!QFileInfo::exists(curvesPath())) {
        return {};
    }
    std::vector<TrainingPoint> points;
    for (const QJsonValue json : readJsonFile(curvesPath(), curvesFormat).value("points").toArray()) {
        TrainingPoint point{json["step"].toInteger(), json["seconds"].toDouble(), json["trainingLoss"].toDouble(),
                            optionalNumber(json["playerLoss"]), optionalNumber(json["validationLoss"])};
        const QJsonObject byDrum = json["validationF"].toObject();
        for (auto entry = byDrum.begin(); entry != byDrum.end(); ++entry) {
            point.validationF[entry.key()] = entry.value().toDouble();
        }
        points.push_back(std::move(point));
    }
    return points;
}

QStringList RunFolder::readTrainingIds() const {
    QStringList ids;
    if (QFileInfo::exists(splitsPath())) {
        for (const QJsonValue part : readJsonFile(splitsPath(), splitsFormat).value("training").toArray()) {
            ids << part["id"].toString();
        }
    }
    return ids;
}

void RunFolder::writeSplits(const QJsonArray& training, const QJsonArray& validation, const QJsonArray& test) const {
    writeJsonFile(splitsPath(), {{"training", training}, {"validation", validation}, {"test", test}}, splitsFormat);
}

void RunFolder::writeCurves(const std::vector<TrainingPoint>& points) const {
    QJsonArray array;
    for (const TrainingPoint& point : points) {
        QJsonObject json{{"step", point.step}, {"seconds", point.seconds}, {"trainingLoss", point.trainingLoss}};
        if (point.playerLoss) {
            json["playerLoss"] = *point.playerLoss;
        }
        if (point.validationLoss) {
            QJsonObject byDrum;
            for (const auto& [drum, f] : point.validationF) {
                byDrum[drum] = f;
            }
            json["validationLoss"] = *point.validationLoss;
            json["validationF"] = byDrum;
        }
        array.append(json);
    }
    writeJsonFile(curvesPath(), {{"points", array}}, curvesFormat);
}

RunResult RunFolder::readResult() const {
    const QJsonObject json = readJsonFile(resultPath(), resultFormat);
    return {.drums = json["drums"].toVariant().toStringList(),
            .steps = json["steps"].toInteger(),
            .frames = json["frames"].toInteger(),
            .stepSeconds = json["stepSeconds"].toDouble(),
            .seconds = json["seconds"].toDouble(),
            .device = json["device"].toString(),
            .validation = tracksFromJson(json["validation"]),
            .test = tracksFromJson(json["test"])};
}

void RunFolder::writeResult(const RunResult& result) const {
    writeJsonFile(resultPath(),
                  {{"drums", QJsonArray::fromStringList(result.drums)},
                   {"steps", result.steps},
                   {"frames", qint64{result.frames}},
                   {"stepSeconds", result.stepSeconds},
                   {"seconds", result.seconds},
                   {"device", result.device},
                   {"validation", tracksToJson(result.validation)},
                   {"test", tracksToJson(result.test)}},
                  resultFormat);
}

} // namespace flamlab
