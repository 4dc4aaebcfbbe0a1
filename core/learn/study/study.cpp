#include "core/learn/study/study.h"

#include "core/base/files.h"
#include "core/learn/method_settings.h"
#include "core/learn/study/report.h"
#include "core/learn/study/study_file.h"
#include "core/learn/training/one_shots.h"
#include "core/learn/training/run_claim.h"
#include "core/learn/training/trainer.h"

#include <QDir>
#include <QRegularExpression>

namespace flamlab {
namespace {

StudyDesign designOf(const TrainingRequest& request) {
    budgetOf(request);
    return {request.recipe, databaseNames(request.dataFolders), request.seed};
}

/// The same request from any working folder, and on any machine that shares the files.
TrainingRequest portable(TrainingRequest request) {
    const auto absolute = [](QString& path) {
        path = path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    };
    std::ranges::for_each(request.dataFolders, absolute);
    std::ranges::for_each(request.hitFolders, absolute);
    for (QString* path : {&request.outFolder, &request.classMapPath, &request.cacheFolder}) {
        absolute(*path);
    }
    if (request.cacheFolder.isEmpty()) {
        request.cacheFolder = request.outFolder + "/cache";
    }
    request.restart = false; // A requeued job must resume.
    return request;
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
    const Corpus corpus = scanData(request, observer.training, task);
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
            if (request.recipe.value("study.design") == "unobserved") {
                // Without them, the run would pass for a combination that it is not.
                requireUnobservedShots(PvtSettings::from(ofRun.recipe.settings()), request.hitFolders,
                                       readClassMap(request.classMapPath));
            }
            // A finished run is still visited, which checks that it is of this recipe and these labels.
            trainRun(ofRun, corpus, design.tableOf(run).tracksOf(corpus, run.fold, run.seed), start,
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
    writeReport(gatherReport(request.outFolder), request.outFolder);
    if (!failures.isEmpty()) {
        throw Error(Text::tr("%n run(s) failed. The first: %1", nullptr, int(failures.size())).arg(failures.first()));
    }
}

QString writeSlurmScript(const TrainingRequest& request, const QString& program) {
    const StudyDesign design = designOf(request);
    claimStudyFolder(request);
    const TrainingRequest job = portable(request);
    const QString recipePath = job.outFolder + "/slurm/recipe.json";
    makeFolder(job.outFolder + "/slurm");
    job.recipe.save(recipePath);
    QStringList words = commandArguments(job, recipePath);
    words.first() = "experiment";
    words.prepend(program);
    const QString command = shellLine(words);
    // sbatch reads its directives without a shell: it takes double quotes, and gives % and \ their own meanings.
    const bool plainPath = !job.outFolder.contains(QRegularExpression(R"(["\\%\n])"));
    QStringList lines{"#!/bin/sh",
                      "#SBATCH --job-name=flamlab",
                      QString("#SBATCH --array=0-%1").arg(design.runs.size() - 1),
                      "#SBATCH --cpus-per-task=2",
                      "#SBATCH --requeue",
                      "#SBATCH --open-mode=append"};
    if (plainPath) {
        lines.append(QString(R"(#SBATCH --output="%1/slurm/run-%a.log")").arg(job.outFolder));
    }
    if (request.seconds) {
        lines.append(QString("#SBATCH --time=%1").arg(5 + std::ceil(*request.seconds / 60), 0, 'f', 0));
    }
    lines << "# Options given to sbatch, such as --partition, --mem or --gres=gpu:1, win over those above."
          << "# Submit it again to resume what was interrupted. Each job updates the report as it ends."
          << "exec " + command + R"( --run "$SLURM_ARRAY_TASK_ID")" << QString();
    QString path = job.outFolder + "/slurm/study.sbatch";
    writeFile(path, lines.join('\n').toUtf8());
    return path;
}

} // namespace flamlab
