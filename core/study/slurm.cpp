#include "core/study/slurm.h"

#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/study/study_file.h"

#include <QDir>
#include <QRegularExpression>
#include <cmath>

namespace flamlab {
namespace {

/// Slurm's default MaxArraySize allows no more.
constexpr qsizetype mostArrayJobs = 1000;
/// Besides the data: LibTorch, a step's tensors and the transformed segments.
constexpr qint64 workingMegabytes = 2048;
constexpr int spareMinutes = 5;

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

/// It ends the directives. Only through the directive does the log get Slurm's own messages too, but sbatch has no way
/// to spell some characters there.
QString logLine(QString folder) {
    if (folder.contains(QRegularExpression(R"(["\\\n\r])"))) {
        return "exec >>" + shellLine({folder}) + R"(/run-"$SLURM_ARRAY_TASK_ID".log 2>&1)";
    }
    return R"(#SBATCH --output=")" + folder.replace('%', "%%") + R"(/run-%a.log")";
}

} // namespace

QString writeSlurmScript(const TrainingRequest& request, const QString& program) {
    const qsizetype runs = std::ssize(planStudy(request));
    const qsizetype jobs = std::min(runs, mostArrayJobs);
    claimStudyFolder(request);
    const TrainingRequest job = portable(request);
    const QString folder = job.outFolder + "/slurm";
    makeFolder(folder);
    job.recipe.save(folder + "/recipe.json");
    QStringList words = commandArguments(job, folder + "/recipe.json");
    words.first() = "experiment";
    words.prepend(program);

    QStringList lines{"#!/bin/sh",
                      "#SBATCH --job-name=flamlab",
                      QString("#SBATCH --array=0-%1").arg(jobs - 1),
                      "#SBATCH --cpus-per-task=2",
                      QString("#SBATCH --mem=%1M").arg(job.memoryMegabytes + workingMegabytes),
                      "#SBATCH --requeue",
                      "#SBATCH --open-mode=append"};
    if (job.seconds) {
        const qsizetype runsPerJob = (runs + jobs - 1) / jobs;
        const double minutes = static_cast<double>(runsPerJob) * (spareMinutes + std::ceil(*job.seconds / 60));
        lines << QString("#SBATCH --time=%1").arg(minutes, 0, 'f', 0);
    }
    lines << logLine(folder)
          << "# Options given to sbatch, such as --partition, --mem or --gres=gpu:1, win over those above."
          << "# Submit it again to resume what was interrupted. Each run updates the report as it ends."
          << "trap 'exit 143' TERM # Waits for the run, which is told too, to write its checkpoint."
          << "status=0" << "run=$SLURM_ARRAY_TASK_ID" << QString(R"(while [ "$run" -lt %1 ]; do)").arg(runs)
          << "    " + shellLine(words) + R"( --run "$run" || status=$?)" << QString("    run=$((run + %1))").arg(jobs)
          << "done" << R"(exit "$status")" << QString();
    QString path = folder + "/study.sbatch";
    Outputs().allowReplacingAny(request.replacesForeignFiles).write(path, lines.join('\n').toUtf8());
    return path;
}

} // namespace flamlab
