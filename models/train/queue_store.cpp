#include "models/train/queue_store.h"

#include "core/base/error.h"
#include "models/settings.h"

#include <QFileInfo>

namespace flamlab {
namespace {

constexpr qsizetype mostRememberedRuns = 50;

template <typename Value>
QVariant variantOf(const std::optional<Value>& value) {
    return value ? QVariant(*value) : QVariant();
}

template <typename Value>
std::optional<Value> optionalOf(const QVariant& variant) {
    return variant.isValid() ? std::optional(variant.value<Value>()) : std::nullopt;
}

std::optional<QueuedRun> runOf(const QVariantMap& stored) {
    try {
        return QueuedRun{.request = {.recipe = Recipe::fromJson(stored["recipe"].toJsonObject(), {}),
                                     .dataFolders = stored["data"].toStringList(),
                                     .hitFolders = stored["hits"].toStringList(),
                                     .classMapPath = stored["classMap"].toString(),
                                     .outFolder = stored["out"].toString(),
                                     .seed = stored["seed"].toULongLong(),
                                     .steps = optionalOf<qint64>(stored["steps"]),
                                     .seconds = optionalOf<double>(stored["seconds"])},
                         .baselineFolder = stored["baseline"].toString(),
                         .state = stored["finished"].toBool() ? RunState::Finished : RunState::Stopped,
                         .fraction = stored["fraction"].toDouble(),
                         .f = optionalOf<double>(stored["f"])};
    } catch (const Error&) {
        return {}; // Its recipe is from another version of the program.
    }
}

} // namespace

void rememberRuns(const std::vector<QueuedRun>& runs) {
    QVariantList list;
    for (const QueuedRun& run : runs) {
        const TrainingRequest& request = run.request;
        list.append(QVariantMap{{"recipe", request.recipe.toJson()},
                                {"data", request.dataFolders},
                                {"hits", request.hitFolders},
                                {"classMap", request.classMapPath},
                                {"out", request.outFolder},
                                {"seed", qulonglong(request.seed)},
                                {"steps", variantOf(request.steps)},
                                {"seconds", variantOf(request.seconds)},
                                {"baseline", run.baselineFolder},
                                {"finished", run.state == RunState::Finished},
                                {"fraction", run.fraction},
                                {"f", variantOf(run.f)}});
    }
    settings::trainQueue.set(list.last(std::min(list.size(), mostRememberedRuns)));
}

std::vector<QueuedRun> rememberedRuns() {
    std::vector<QueuedRun> runs;
    for (const QVariant& stored : settings::trainQueue.get()) {
        if (std::optional<QueuedRun> run = runOf(stored.toMap());
            run && (run->fraction == 0 || QFileInfo::exists(run->request.outFolder))) {
            runs.push_back(std::move(*run));
        }
    }
    return runs;
}

} // namespace flamlab
