#include "app/cli/training_options.h"

namespace flamlab::cli {

std::vector<Parameter> TrainingOptions::parameters() {
    return {
        {"RECIPE", Text::tr("A JSON file, or one of: %1").arg(Recipe::builtInNames().join(", ")), &m_recipe},
        {"--data FOLDER", Text::tr("Recordings with labels of the same name"), &m_request.dataFolders, true},
        {"--hits FOLDER", Text::tr("One-shots for the player, in folders named after their class or group"),
         &m_request.hitFolders},
        {"--out DIR", Text::tr("The folder to work in; an interrupted run there is resumed"), &m_request.outFolder,
         true},
        {"--seed N", Text::tr("Chooses the split, the first weights and the batches"), &m_seed},
        {"--steps N", Text::tr("The budget of a run in steps, which makes it repeatable"), &m_request.steps},
        {"--seconds N", Text::tr("The budget of a run in seconds, loading included"), &m_request.seconds},
        {"--set KEY=VALUE", Text::tr("Changes a setting of the recipe, such as settings.dropout=0.5"), &m_changes},
        {"--restart", Text::tr("Replaces the run in the folder instead of resuming it"), &m_request.restart},
        {"--replace", Text::tr("Also replaces files that Flamlab did not write, or that have changed since"),
         &m_request.replacesForeignFiles},
        {"--cache DIR", Text::tr("Where runs share the features of transformed audio"), &m_request.cacheFolder},
        {"--cache-mb N", Text::tr("The limit of that cache"), &m_request.cacheMegabytes},
        {"--memory-mb N", Text::tr("Data beyond this stays in a temporary file"), &m_request.memoryMegabytes},
        m_classMap.parameter(),
    };
}

TrainingRequest TrainingOptions::request() const {
    constexpr qint64 largestMegabytes = qint64{1} << 30;
    if (std::min({m_seed, m_request.cacheMegabytes, m_request.memoryMegabytes}) < 0) {
        throw Error(Text::tr("The seed and the limits in megabytes must not be negative."));
    }
    TrainingRequest request = m_request;
    request.cacheMegabytes = std::min(request.cacheMegabytes, largestMegabytes);
    request.memoryMegabytes = std::min(request.memoryMegabytes, largestMegabytes);
    request.recipe = Recipe::load(m_recipe).withAssignments(m_changes);
    request.seed = m_seed;
    request.classMapPath = m_classMap.path();
    return request;
}

TrainingObserver consoleObserver(ProgressBar& bar) {
    return {.onNotice = printNotice, .onPoint = [&bar, scores = QString()](const TrainingPoint& point) mutable {
                if (point.validationLoss) {
                    scores.clear();
                    for (const auto& [drum, f] : point.validationF) {
                        scores += QString("  %1 %2").arg(drum).arg(f, 0, 'f', 2);
                    }
                }
                bar.setDetail(Text::tr("step %1, loss %2").arg(point.step).arg(point.trainingLoss, 0, 'f', 4) + scores);
            }};
}

} // namespace flamlab::cli
