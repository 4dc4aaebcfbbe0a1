#include "core/study/study.h"
#include "core/train/trainer.h"
#include "core/train/training_data.h"

#include <QTemporaryDir>

namespace flamlab {

double estimateSeconds(const TrainingRequest& request, const Task& task) {
    constexpr double sampleSeconds = 3;
    constexpr double upkeepFactor = 1.15;
    const double runs = request.recipe.study ? static_cast<double>(planStudy(request).size()) : 1;
    if (request.seconds) {
        return runs * *request.seconds;
    }
    // A budget in seconds makes the loader stop after a sample of the data.
    const QTemporaryDir scratch;
    TrainingRequest sample = request;
    sample.outFolder = scratch.path();
    sample.seconds = sampleSeconds;
    const Corpus corpus = scanCorpus(request.dataFolders, readClassMap(request.classMapPath), task.silent());
    const auto start = TrainingClock::now();
    const TrainingData data(sample, corpus, allTracks(corpus), sampleSeconds, {}, task.slice(0, 0.5));
    const double loadedSound = totalSeconds(data.split().training) + totalSeconds(data.split().validation);
    const double loading = secondsSince(start) * summarise(corpus).labelledSeconds / loadedSound;
    const std::unique_ptr<TrainingSession> session = backend().makeSession(data.setup());
    session->step({}); // The first step also chooses kernels and waits for transformations.
    const auto stepsStart = TrainingClock::now();
    qint64 timedSteps = 0;
    while (secondsSince(stepsStart) < 1) {
        task.report(0.5 + secondsSince(stepsStart) / 2);
        session->step({.step = ++timedSteps});
    }
    const auto steps = static_cast<double>(request.budget().steps);
    return runs * (loading + upkeepFactor * steps * secondsSince(stepsStart) /
                                 static_cast<double>(std::max<qint64>(1, timedSteps)));
}

} // namespace flamlab
