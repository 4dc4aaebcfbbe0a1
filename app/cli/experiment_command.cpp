#include "app/cli/training_options.h"
#include "core/study/report.h"
#include "core/study/slurm.h"

#include <climits>

namespace flamlab::cli {
namespace {

QString describe(const StudyRun& run) {
    return QStringList{QString::number(run.number), run.table, run.condition, run.fold, QString::number(run.seed)}.join(
        '\t');
}

class ExperimentCommand final : public Command {
public:
    [[nodiscard]] QString summary() const override {
        return Text::tr("Run a study: a grid of trainings, tested and compared");
    }

    std::vector<Parameter> parameters() override {
        std::vector<Parameter> all = m_options.parameters();
        all.push_back({"--list", Text::tr("Only prints each run's number, table, condition, fold and seed"), &m_list});
        all.push_back({"--run N", Text::tr("Does only this run, counted from 0"), &m_run});
        all.push_back(
            {"--slurm", Text::tr("Only writes a job-array script for sbatch, and prints its path"), &m_slurm});
        all.push_back({"--report", Text::tr("Only gathers the runs that have finished"), &m_report});
        return all;
    }

    int run() override {
        if (int{m_list} + int{m_run.has_value()} + int{m_slurm} + int{m_report} > 1) {
            throw UsageError(Text::tr("Give only one of --list, --run, --slurm and --report."));
        }
        const TrainingRequest request = m_options.request();
        if (m_list) {
            for (const StudyRun& run : planStudy(request)) {
                printResult(describe(run));
            }
            return 0;
        }
        if (m_slurm) {
            printResult(writeSlurmScript(request, QCoreApplication::applicationFilePath()));
            return 0;
        }
        if (m_report) {
            writeReport(gatherReport(request.outFolder), request.outFolder, request.replacesForeignFiles);
        } else {
            work(request);
        }
        printResult(m_run ? request.outFolder + '/' + planStudy(request)[*m_run].folder()
                          : reportText(gatherReport(request.outFolder)));
        return 0;
    }

private:
    void work(const TrainingRequest& request) const {
        ProgressBar bar(Text::tr("Study"));
        const auto number =
            m_run ? std::optional(static_cast<int>(std::clamp<qint64>(*m_run, -1, INT_MAX))) : std::nullopt;
        runStudy(request, number, {[](const StudyRun& run) { printNotice(describe(run)); }, consoleObserver(bar)},
                 bar.task());
    }

    TrainingOptions m_options;
    bool m_list = false;
    std::optional<qint64> m_run;
    bool m_slurm = false;
    bool m_report = false;
};

const Registration<ExperimentCommand> experimentRegistration("experiment");

} // namespace
} // namespace flamlab::cli
