#include "core/study/report.h"

#include "core/base/error.h"
#include "core/study/published.h"
#include "core/study/study_file.h"
#include "core/train/run_claim.h"

#include <QFileInfo>

namespace flamlab {
namespace {

using Runs = std::vector<FinishedRun>;
/// A fold or a track, and a seed.
using Trial = std::pair<QString, std::uint64_t>;
using TrialCounts = std::map<Trial, Counts>;

/// One condition's test counts for one column.
struct Outcomes {
    TrialCounts folds;
    TrialCounts tracks;

    void add(const FinishedRun& finished, const QString& drum) {
        for (const TrackResult& track : finished.result.test) {
            const Counts counts = track.scores.of(drum);
            folds[{finished.run.fold, finished.run.seed}] += counts;
            tracks[{track.id, finished.run.seed}] += counts;
        }
    }
};

/// For each fold or track that has hits, the mean over the seeds; only over those also in `paired`, if given.
std::vector<double> seedMeans(const TrialCounts& trials, double (Counts::*measure)() const,
                              const TrialCounts* paired = nullptr) {
    std::map<QString, std::vector<double>> byUnit;
    for (const auto& [trial, counts] : trials) {
        if (counts.reference > 0 &&
            (paired == nullptr || (paired->contains(trial) && paired->at(trial).reference > 0))) {
            byUnit[trial.first].push_back((counts.*measure)());
        }
    }
    std::vector<double> means;
    means.reserve(byUnit.size());
    for (const auto& [unit, values] : byUnit) {
        means.push_back(mean(values));
    }
    return means;
}

std::optional<PairedTest> compare(const TrialCounts& trials, const TrialCounts& baseline) {
    return pairedTTest(seedMeans(trials, &Counts::f, &baseline), seedMeans(baseline, &Counts::f, &trials));
}

/// For each drum and then for all: `runsFor` gives the runs that count for a drum.
std::vector<Outcomes> outcomesOf(const QStringList& drums, const std::function<Runs(const QString& drum)>& runsFor) {
    std::vector<Outcomes> columns(drums.size() + 1);
    for (qsizetype column = 0; column < drums.size(); ++column) {
        for (const FinishedRun& finished : runsFor(drums[column])) {
            columns[column].add(finished, drums[column]);
            columns.back().add(finished, drums[column]);
        }
    }
    return columns;
}

/// `baseline` is empty for the baseline's own row.
std::vector<ReportCell> cellsOf(const std::vector<Outcomes>& columns, const std::vector<Outcomes>& baseline) {
    std::vector<ReportCell> cells;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const Outcomes& outcomes = columns[column];
        ReportCell& cell = cells.emplace_back();
        cell.recall = confidenceInterval(seedMeans(outcomes.folds, &Counts::recall));
        cell.precision = confidenceInterval(seedMeans(outcomes.folds, &Counts::precision));
        cell.foldF = seedMeans(outcomes.folds, &Counts::f);
        cell.f = confidenceInterval(cell.foldF);
        for (const auto& [trial, counts] : outcomes.folds) {
            if (counts.reference > 0 && !cell.folds.contains(trial.first)) {
                cell.folds.append(trial.first);
            }
        }
        if (!baseline.empty()) {
            cell.acrossFolds = compare(outcomes.folds, baseline[column].folds);
            cell.acrossTracks = compare(outcomes.tracks, baseline[column].tracks);
        }
    }
    return cells;
}

/// For each fold, the condition whose runs have the highest mean validation F for the drum. Test scores play no part.
std::map<QString, QString> bestOnValidation(const std::vector<ReportRow>& rows, const QString& drum) {
    std::map<QString, QString> choices;
    std::map<QString, double> bestF;
    for (const ReportRow& row : rows) {
        std::map<QString, std::vector<double>> byFold;
        for (const FinishedRun& finished : row.runs) {
            byFold[finished.run.fold].push_back(pooledScores(finished.result.validation).of(drum).f());
        }
        for (const auto& [fold, scores] : byFold) {
            if (!choices.contains(fold) || mean(scores) > bestF[fold]) {
                bestF[fold] = mean(scores);
                choices[fold] = row.condition;
            }
        }
    }
    return choices;
}

/// Each drum has its own network, so each can come from another condition's run.
ReportRow chosenPerDrum(const ReportTable& table, const std::vector<Outcomes>& baseline) {
    ReportRow chosen{.condition = "chosen-per-drum"};
    const auto runsFor = [&](const QString& drum) {
        const std::map<QString, QString>& choices = chosen.choices[drum] = bestOnValidation(table.rows, drum);
        Runs runs;
        for (const ReportRow& row : table.rows) {
            std::ranges::copy_if(row.runs, std::back_inserter(runs), [&](const FinishedRun& finished) {
                return choices.at(finished.run.fold) == row.condition;
            });
        }
        for (const FinishedRun& finished : runs) {
            if (std::ranges::find(chosen.runs, finished.path, &FinishedRun::path) == chosen.runs.end()) {
                chosen.runs.push_back(finished);
            }
        }
        return runs;
    };
    chosen.cells = cellsOf(outcomesOf(table.drums, runsFor), baseline);
    chosen.plannedRuns = static_cast<int>(chosen.runs.size());
    return chosen;
}

QString titleOf(const TableDesign& table) {
    const std::map<TableDesign::Folds, QString> folds{
        {TableDesign::Folds::Databases, Text::tr("Each of these left out in turn: %1")},
        {TableDesign::Folds::Random, Text::tr("Three random splits of %1")},
        {TableDesign::Folds::Thirds, Text::tr("Each third of the songs of %1 left out in turn")}};
    const QString title = folds.at(table.folds).arg(table.databases.join(", "));
    if (table.context == StudySettings::Context::Drums) {
        return Text::tr("Unobserved drums. %1").arg(title);
    }
    return table.context ? Text::tr("Unobserved instrument groups. %1").arg(title) : title;
}

ReportTable gatherTable(const StudyFile& study, const TableDesign& planned, const QString& folder, const Task& task) {
    const StudyDesign& design = study.design;
    ReportTable table{planned.id, titleOf(planned), design.recipe.drums, planned.baseline, {}};
    for (const Condition& condition : planned.conditions) {
        table.rows.push_back({.condition = condition.name, .rival = condition.rival});
    }
    for (const StudyRun& run : design.runs) {
        task.report(static_cast<double>(run.number) / static_cast<double>(design.runs.size()));
        if (run.table == planned.id) {
            ReportRow& row = *std::ranges::find(table.rows, run.condition, &ReportRow::condition);
            ++row.plannedRuns;
            if (const RunFolder runFolder(folder + '/' + run.folder());
                runFolder.isFinished() && (!study.budget || budgetOfRun(runFolder) == study.budget)) {
                row.runs.push_back({run, runFolder.path(), runFolder.readResult()});
            }
        }
    }
    const auto outcomesOfRow = [&](const ReportRow& row) {
        return outcomesOf(table.drums, [&](const QString&) { return row.runs; });
    };
    const std::vector<Outcomes> baseline =
        outcomesOfRow(*std::ranges::find(table.rows, table.baseline, &ReportRow::condition));
    const bool independentDrums = design.recipe.method->hasNetworkPerDrum;
    for (ReportRow& row : table.rows) {
        row.cells = cellsOf(outcomesOfRow(row), row.condition == table.baseline ? std::vector<Outcomes>() : baseline);
        if (const auto rival = std::ranges::find(table.rows, row.rival, &ReportRow::condition);
            rival != table.rows.end()) {
            row.rivalCells = cellsOf(outcomesOfRow(row), outcomesOfRow(*rival));
        }
        for (qsizetype column = 0; column < table.drums.size() && independentDrums; ++column) {
            row.cells[column].published = publishedScore(row.condition, table.drums[column]);
        }
    }
    if (independentDrums && table.rows.size() > 1) {
        table.rows.push_back(chosenPerDrum(table, baseline));
    }
    return table;
}

} // namespace

bool isStudyFolder(const QString& folder) {
    return QFileInfo::exists(studyFilePath(folder));
}

StudyReport gatherReport(const QString& folder, const Task& task) {
    const StudyFile study = readStudyFile(folder);
    const StudyDesign& design = study.design;
    StudyReport report{design.recipe.name, static_cast<int>(design.runs.size()), 0, {}};
    if (const std::optional<Budget>& budget = study.budget) {
        report.budget = budget->seconds > 0
                            ? Text::tr("The budget of each is %1 s.").arg(budget->seconds)
                            : Text::tr("The budget of each is %n step(s).", nullptr, static_cast<int>(budget->steps));
    }
    const auto tables = static_cast<double>(design.tables.size());
    for (const TableDesign& planned : design.tables) {
        const auto done = static_cast<double>(report.tables.size());
        report.tables.push_back(gatherTable(study, planned, folder, task.slice(done / tables, (done + 1) / tables)));
        for (const ReportRow& row : report.tables.back().rows) {
            report.finishedRuns += row.choices.empty() ? static_cast<int>(row.runs.size()) : 0;
        }
    }
    return report;
}

} // namespace flamlab
