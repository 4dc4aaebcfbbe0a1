#include "core/study/study.h"

#include "core/study/report.h"
#include "core/study/study_file.h"
#include "core/train/run_lock.h"
#include "core/train/trainer.h"

#include <QFile>

namespace flamlab {
namespace {

StudyDesign designOf(const TrainingRequest& request) {
    std::ignore = request.budget(); // Refuses a bad one.
    return {request.recipe, databaseNames(request.dataFolders), request.seed};
}

} // namespace

QString StudyRun::folder() const {
    return QStringList{table, condition, fold + "-seed" + QString::number(seed)}.join('/');
}

std::vector<StudyRun> planStudy(const TrainingRequest& request) {
    return designOf(request).runs;
}

void runStudy(const TrainingRequest& request, std::optional<int> number, const StudyObserver& observer,
              const Task& task) {
    auto start = TrainingClock::now();
    const StudyDesign design = designOf(request);
    if (number && (*number < 0 || *number >= std::ssize(design.runs))) {
        throw Error(Text::tr("This study's runs are numbered from 0 to %1.").arg(design.runs.size() - 1));
    }
    const RunInput input(request, observer.training, task);
    claimStudyFolder(request);
    const std::vector<StudyRun> runs = number ? std::vector{design.runs[*number]} : design.runs;
    QStringList failures;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const StudyRun& run = runs[index];
        TrainingRequest ofRun = request;
        ofRun.recipe = design.recipeOf(run);
        ofRun.seed = run.seed;
        ofRun.outFolder = request.outFolder + '/' + run.folder();
        const RunFolder folder(ofRun.outFolder);
        const bool wasFinished = folder.isFinished() && !request.restart;
        if (observer.onRunStarted && !wasFinished) {
            observer.onRunStarted(run);
        }
        const auto count = static_cast<double>(runs.size());
        try {
            if (const PlayerSupport* player = ofRun.recipe.method->player; player && design.tableOf(run).context) {
                // Without them, the run would pass for a combination that it is not.
                player->requireUnobservedShots(ofRun.recipe.methodSettings, request.hitFolders,
                                               readClassMap(request.classMapPath));
            }
            // A finished run is still visited, which checks that it is of this recipe and this data.
            trainRun(ofRun, input, design.tableOf(run).tracksOf(input.corpus(), run.fold, run.seed), start,
                     wasFinished && !number ? TrainingObserver{.pause = observer.training.pause} : observer.training,
                     task.slice(static_cast<double>(index) / count, static_cast<double>(index + 1) / count));
            QFile::remove(folder.checkpointPath());
        } catch (const Error& error) {
            if (number) {
                throw;
            }
            observer.training.notice(error.message());
            if (dynamic_cast<const RunBusy*>(&error) == nullptr) {
                failures.append(error.message());
            }
        }
        start = TrainingClock::now();
    }
    writeReport(gatherReport(request.outFolder), request.outFolder, request.replacesForeignFiles);
    if (!failures.isEmpty()) {
        throw Error(Text::tr("%n run(s) failed. The first: %1", nullptr, int(failures.size())).arg(failures.first()));
    }
}

} // namespace flamlab
