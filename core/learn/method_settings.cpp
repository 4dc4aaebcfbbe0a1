#include "core/learn/method_settings.h"

#include "core/base/error.h"
#include "core/learn/recipe_settings.h"
#include "core/learn/topology.h"

namespace flamlab {
namespace {

QJsonObject completed(const QString& method, const QJsonObject& settings) {
    QJsonObject recipe{{"settings", settings}};
    completeSettings(recipe, methodSettings(method));
    return recipe["settings"].toObject();
}

} // namespace

CnnSettings CnnSettings::from(const QJsonObject& settings) {
    const QJsonObject json = completed("cnn", settings);
    const int contextFrames = json["contextFrames"].toInt();
    return {.layers = parseTopology(json["topology"].toString(), 2 * contextFrames + 1),
            .contextFrames = contextFrames,
            .linearOutput = json["output"] == "linear",
            .dropout = json["dropout"].toDouble(),
            .inputNoise = json["inputNoise"].toDouble(),
            .variation = {json["levelRangeDb"].toDouble(), json["equaliserRangeDb"].toDouble(),
                          json["tuningRangeCents"].toDouble(), json["roomShare"].toDouble(),
                          json["overlayShare"].toDouble()},
            .rate = json["rate"].toDouble(),
            .excerpts = json["excerpts"].toInt(),
            .excerptFrames = json["excerptFrames"].toInt(),
            .patchByPatch = json["patchByPatch"].toBool()};
}

BundledSettings BundledSettings::from(const QJsonObject& settings) {
    const QJsonObject json = completed("bundled", settings);
    return {.width = json["width"].toInt(),
            .stemChannels = json["stemChannels"].toInt(),
            .batch = json["batch"].toInt(),
            .excerptFrames = json["excerptFrames"].toInt(),
            .learningRate = json["learningRate"].toDouble(),
            .weightDecay = json["weightDecay"].toDouble(),
            .backingShare = json["backingShare"].toDouble(),
            .bfloat16 = json["bfloat16"].toBool()};
}

PvtSettings PvtSettings::from(const QJsonObject& settings) {
    const QJsonObject json = completed("pvt", settings);
    const QString letters = QString(unobservedDrumLetters) + unobservedGroupLetters;
    const QString unobserved = json["unobserved"].toString().toUpper();
    if (!std::ranges::all_of(unobserved,
                             [&](QChar letter) { return letters.contains(letter) && unobserved.count(letter) == 1; })) {
        throw Error(Text::tr("“settings.unobserved” must be some of the letters %1.").arg(letters));
    }
    const std::map<QString, Loss> losses{
        {"ce", Loss::CrossEntropy}, {"mi", Loss::Mi}, {"mmd", Loss::Mmd}, {"wmd", Loss::Wmd}};
    return {.hiddenUnits = json["hiddenUnits"].toInt(),
            .loss = losses.at(json["loss"].toString()),
            .lossBalance = json["lossBalance"].toDouble(),
            .dropout = json["dropout"].toDouble(),
            .rate = json["rate"].toDouble(),
            .muon = json["optimiser"] == "muon",
            .levelRangeDb = json["levelRangeDb"].toDouble(),
            .excerpts = json["excerpts"].toInt(),
            .player = json["player"].toBool(),
            .playerRate = json["playerRate"].toDouble(),
            .flipLabels = json["playerAim"] == "flipped",
            .filterStrength = json["filterStrength"].toDouble(),
            .minimumGain = json["minimumGain"].toDouble(),
            .observedRounds = json["observedRounds"].toInt(),
            .unobservedRounds = json["unobservedRounds"].toInt(),
            .unobserved = unobserved,
            .unobservedFromTraining = json["unobservedSource"] == "training",
            .publishedPlacement = json["placement"] == "published",
            .addLogarithms = json["mixing"] == "logarithms"};
}

} // namespace flamlab
