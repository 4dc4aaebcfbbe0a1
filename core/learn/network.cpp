#include "core/learn/network.h"

#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/eval/peaks.h"
#include "core/eval/predictions.h"
#include "core/labels/class_map.h"
#include "core/learn/inference.h"
#include "core/learn/safetensors.h"
#include "core/learn/song_pass.h"
#include "core/methods/method.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace flamlab {
namespace {

constexpr FormatTag modelFormat{"flamlab-model", 2};

QJsonObject featureSettings(FeatureKind kind) {
    return {{"kind", kind == FeatureKind::Mcms ? "mcms" : "semitone"},
            {"framesPerSecond", framesPerSecond},
            {"bands", bandCount(kind)},
            {"windows", windowCount(kind)}};
}

QJsonArray numbersToJson(const std::vector<float>& numbers) {
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

std::vector<float> numbersFromJson(const QJsonValue& array) {
    std::vector<float> numbers;
    for (const auto& number : array.toArray()) {
        numbers.push_back(static_cast<float>(number.toDouble(-1)));
    }
    return numbers;
}

bool hasSoundClasses(const NetworkInfo& info) {
    // A class is written into label files, one to a line.
    const QRegularExpression printable(R"(\A[^\p{Cc}]{1,200}\z)");
    return !info.drums.isEmpty() && info.drums.size() <= ClassMap::maximumDrums &&
           info.drums.filter(printable) == info.drums && QStringList(info.drums).removeDuplicates() == 0 &&
           std::ssize(info.thresholds) == info.drums.size() &&
           std::ranges::all_of(info.thresholds, [](float value) { return value > 0 && value <= 1; }) &&
           (info.songWeights.empty() || info.songWeights.size() == songWeightCount()) &&
           (info.meanFactors.empty() || info.meanFactors.size() == info.thresholds.size());
}

} // namespace

struct Network::State {
    NetworkData data;
    QString path;
    std::once_flag started;
    PendingRunner pending;

    /// Starts loading in the background.
    const PendingRunner& runner() {
        std::call_once(started, [this] {
            pending = std::async(std::launch::async, [this] {
                const Backend& torch = backend();
                try {
                    return torch.makeRunner(data);
                } catch (const Error& error) {
                    throw path.isEmpty() ? error : Error(path, error.message());
                }
            });
        });
        return pending;
    }

    void fill(FirstPass& pass, const FrameSource& frames, const Task& task) {
        const auto work = [&](const Runner& torch, const Chunk& chunk) {
            return [&pass, result = torch.run(chunk)] { pass.append(result); };
        };
        runOnStream(runner(), data.info.features, frames(task), work, task);
    }
};

Network::Network(NetworkData data, const QString& path) : m_state(std::make_shared<State>()) {
    m_state->data = std::move(data);
    m_state->path = path;
}

Network Network::load(const QString& path) {
    const QString source = path.isEmpty() ? bundledPath() : path;
    TensorFile file = readTensorFile(source, modelFormat);
    const QJsonObject& metadata = file.metadata;
    const QJsonObject features = metadata["features"].toObject();
    NetworkInfo info{.method = metadata["method"].toString(),
                     .settings = metadata["settings"].toObject(),
                     .features = features["kind"] == "mcms" ? FeatureKind::Mcms : FeatureKind::Semitone,
                     .drums = metadata["classes"].toVariant().toStringList(),
                     .thresholds = numbersFromJson(metadata["thresholds"]),
                     .meanFactors = numbersFromJson(metadata["meanFactors"]),
                     .parents = metadata["parents"].toVariant().toStringList(),
                     .songWeights = numbersFromJson(metadata["songWeights"]),
                     .recipe = metadata["recipe"].toObject(),
                     .training = metadata["training"].toObject()};
    if (features != featureSettings(info.features)) {
        throw Error(source, Text::tr("it needs features that this version of Flamlab does not compute"));
    }
    if (!hasSoundClasses(info)) {
        throw Error(source, Text::tr("its classes or thresholds are damaged"));
    }
    // Version 0.1.0 adapted models without noting their parents, but the name of a class may tell.
    if (info.training.contains("adaptedOnHits") && !metadata.contains("parents")) {
        for (const QString& drum : info.drums) {
            info.parents << findParent(drum, {}, {});
        }
    }
    return Network({std::move(info), std::move(file.arrays)}, source);
}

QString Network::bundledPath() {
    return dataPath("models/bundled.safetensors");
}

void Network::save(const QString& path, WeightFormat format) const {
    const QJsonObject metadata{{"method", info().method},
                               {"settings", info().settings},
                               {"features", featureSettings(info().features)},
                               {"classes", QJsonArray::fromStringList(info().drums)},
                               {"thresholds", numbersToJson(info().thresholds)},
                               {"meanFactors", numbersToJson(info().meanFactors)},
                               {"parents", QJsonArray::fromStringList(info().parents)},
                               {"songWeights", numbersToJson(info().songWeights)},
                               {"recipe", info().recipe},
                               {"training", info().training}};
    writeTensorFile(path, metadata, data().weights, modelFormat, format);
}

const NetworkData& Network::data() const {
    return m_state->data;
}

void Network::prepare() const {
    m_state->runner().get();
}

Activations Network::activations(const FrameSource& frames, const Task& task) const {
    FirstPass pass(info());
    m_state->fill(pass, frames, task);
    return conclude(std::move(pass), info());
}

bool Network::hearsWholePart() const {
    const Method* const method = findMethod(info().method);
    return method != nullptr && method->hearsWholePart != nullptr && method->hearsWholePart(info().settings);
}

PartActivations Network::hearPart(const FrameSource& frames, const Task& task) const {
    FirstPass pass(info());
    pass.keepsPulse = true;
    m_state->fill(pass, frames, task.slice(0, 0.95));
    PartActivations part{.sideStick = std::move(pass.sideStick),
                         .beats = beatsOfPulse(*m_state->runner().get(), pass.pulse, task)};
    part.sideStick.articulation.assign(part.sideStick.probability.size(), Articulation::SideStick);
    part.drums = conclude(std::move(pass), info());
    return part;
}

void Network::requireWholePart() const {
    if (!hearsWholePart()) {
        throw Error(
            m_state->path,
            Text::tr("this model finds only hits; use the bundled one, or one trained from the recipe drum-part"));
    }
}

void Network::hearStems(const FrameSource& frames, const FrameSink& sink, const Task& task) const {
    requireWholePart();
    const auto work = [&](const Runner& torch, const Chunk& chunk) {
        return [&sink, shares = torch.stemShares(chunk)] { sink(shares); };
    };
    runOnStream(m_state->runner(), info().features, frames(task), work, task);
}

Onsets Network::transcribe(const QString& audioPath, const Task& task) const {
    return pickOnsets(activations(framesOfFile(audioPath, info().features), task));
}

Saliency Network::saliency(const Features& features, FrameCount frame, const QString& drum) const {
    if (!info().drums.contains(drum) || features.kind != info().features || features.frames() == 0) {
        throw Error(Text::tr("This model cannot explain a hit of %1 here.").arg(drumDisplayName(drum)));
    }
    const Runner& runner = *m_state->runner().get();
    frame = std::clamp<FrameCount>(frame, 0, features.frames() - 1);
    const auto extent = ChunkExtent::around(frame, frame + 1, runner.contextFrames(), features.frames());
    const int width = valuesPerFrame(features.kind);
    std::vector<float> relevance = runner.contributions(
        extent.with(std::span(features.values).subspan(extent.first * width, extent.frames * width)),
        static_cast<int>(info().drums.indexOf(drum)));
    const float largest = std::max(std::ranges::max(relevance), std::numeric_limits<float>::min());
    for (float& value : relevance) {
        value = std::max(0.0F, value) / largest;
    }
    return {extent.first, {features.kind, std::move(relevance)}};
}

} // namespace flamlab
