#include "core/train/train.h"

#include "core/base/error.h"
#include "core/train/trainer.h"

#include <QLocale>
#include <QRegularExpression>

namespace flamlab {

QJsonObject Budget::toJson() const {
    return seconds > 0 ? QJsonObject{{"seconds", seconds}} : QJsonObject{{"steps", steps}};
}

Budget TrainingRequest::budget() const {
    if (steps && seconds) {
        throw Error(Text::tr("Give the budget in steps or in seconds, not both."));
    }
    if (steps.value_or(1) <= 0 || seconds.value_or(1) <= 0) {
        throw Error(Text::tr("The budget must be more than zero."));
    }
    return seconds ? Budget{.seconds = *seconds} : Budget{.steps = steps.value_or(recipe.steps)};
}

RunResult train(const TrainingRequest& request, const TrainingObserver& observer, const Task& task) {
    const auto start = TrainingClock::now();
    if (request.recipe.study) {
        throw Error(Text::tr("The recipe “%1” is a study of many runs. Give it to the experiment command.")
                        .arg(request.recipe.name));
    }
    const RunInput input(request, observer, task);
    return trainRun(request, input, allTracks(input.corpus()), start, observer, task);
}

QStringList commandArguments(const TrainingRequest& request, const QString& recipePathOrName) {
    const TrainingRequest defaults;
    QStringList words{request.recipe.study ? "experiment" : "train", recipePathOrName};
    const auto add = [&](bool wanted, const char* option, const QStringList& values) {
        if (wanted) {
            words << option << values;
        }
    };
    add(true, "--data", request.dataFolders);
    add(!request.hitFolders.isEmpty(), "--hits", request.hitFolders);
    add(true, "--out", {request.outFolder});
    add(!request.classMapPath.isEmpty(), "--class-map", {request.classMapPath});
    add(request.seed != defaults.seed, "--seed", {QString::number(request.seed)});
    add(request.steps.has_value(), "--steps", {QString::number(request.steps.value_or(0))});
    add(request.seconds.has_value(), "--seconds",
        {QString::number(request.seconds.value_or(0), 'f', QLocale::FloatingPointShortest)});
    add(request.restart, "--restart", {});
    add(request.replacesForeignFiles, "--replace", {});
    add(!request.cacheFolder.isEmpty(), "--cache", {request.cacheFolder});
    add(request.cacheMegabytes != defaults.cacheMegabytes, "--cache-mb", {QString::number(request.cacheMegabytes)});
    add(request.memoryMegabytes != defaults.memoryMegabytes, "--memory-mb", {QString::number(request.memoryMegabytes)});
    return words;
}

QString shellLine(const QStringList& words) {
    const QRegularExpression plain(R"(\A[\w./:+,@-]+\z)");
    QStringList quoted;
    for (QString word : words) {
        quoted.append(word.contains(plain) ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
    }
    return quoted.join(' ');
}

} // namespace flamlab
