#include "core/train/checkpoint.h"

#include "core/learn/safetensors.h"

#include <QJsonArray>

namespace flamlab {
namespace {

constexpr FormatTag checkpointFormat{"flamlab-checkpoint", 1};
constexpr std::string_view bestPrefix = "best/";

} // namespace

Checkpoint readCheckpoint(const QString& path) {
    TensorFile file = readTensorFile(path, checkpointFormat);
    const QJsonObject& json = file.metadata;
    Checkpoint checkpoint{{.steps = std::max<qint64>(0, json["steps"].toInteger()),
                           .frames = json["frames"].toInteger(),
                           .fraction = json["fraction"].toDouble(),
                           .seconds = json["seconds"].toDouble(),
                           .stepSeconds = json["stepSeconds"].toDouble(),
                           .round = json["round"].toInt(),
                           .roundsWithoutGain = json["roundsWithoutGain"].toInt()}};
    for (const auto& merit : json["bestMerits"].toArray()) {
        checkpoint.bestMerits.push_back(merit.toDouble());
    }
    for (auto& [name, array] : file.arrays) {
        (name.starts_with(bestPrefix) ? checkpoint.bestWeights[name.substr(bestPrefix.size())]
                                      : checkpoint.state[name]) = std::move(array);
    }
    return checkpoint;
}

void writeCheckpoint(const QString& path, const Checkpoint& checkpoint) {
    Arrays arrays = checkpoint.state;
    for (const auto& [name, array] : checkpoint.bestWeights) {
        arrays[std::string(bestPrefix) + name] = array;
    }
    QJsonArray merits;
    std::ranges::copy(checkpoint.bestMerits, std::back_inserter(merits));
    const RunProgress& progress = checkpoint.progress;
    writeTensorFile(path,
                    {{"steps", progress.steps},
                     {"frames", qint64{progress.frames}},
                     {"fraction", progress.fraction},
                     {"seconds", progress.seconds},
                     {"stepSeconds", progress.stepSeconds},
                     {"round", progress.round},
                     {"roundsWithoutGain", progress.roundsWithoutGain},
                     {"bestMerits", merits}},
                    arrays, checkpointFormat);
}

} // namespace flamlab
