#pragma once

#include "core/eval/statistics.h"
#include "core/study/study.h"

namespace flamlab {

struct FinishedRun {
    StudyRun run;
    /// The full path of its RunFolder.
    QString path;
    RunResult result;
};

/// The paper's figures, from 0 to 1.
struct PublishedScore {
    double recall = 0;
    double precision = 0;
    double f = 0;
};

/// One condition's test scores for one drum, or for all drums pooled. A fold's score pools its tracks' hits and is
/// averaged over the seeds; means and 95 % intervals are over the folds.
struct ReportCell {
    MeanInterval recall;
    MeanInterval precision;
    MeanInterval f;
    /// For box plots.
    std::vector<double> foldF;
    QStringList folds;
    /// Against the table's baseline, on the runs that both have finished.
    std::optional<PairedTest> acrossFolds;
    std::optional<PairedTest> acrossTracks;
    std::optional<PublishedScore> published;
};

struct ReportRow {
    QString condition;
    /// Empty where no run has finished. A row that is chosen per drum lists the runs of all its choices.
    std::vector<FinishedRun> runs;
    int plannedRuns = 0;
    /// One for each of the table's drums, then one for them pooled.
    std::vector<ReportCell> cells;
    /// A condition that it is tested against besides the baseline, and the cells of that comparison. Often empty.
    QString rival;
    std::vector<ReportCell> rivalCells;
    /// Only in the row "chosen-per-drum": for each drum and fold, the condition that was best on validation tracks.
    std::map<QString, std::map<QString, QString>> choices;
};

struct ReportTable {
    /// As in StudyRun.
    QString id;
    /// Translated.
    QString title;
    QStringList drums;
    /// The condition that the others are tested against.
    QString baseline;
    std::vector<ReportRow> rows;
};

struct StudyReport {
    QString name;
    int plannedRuns = 0;
    int finishedRuns = 0;
    std::vector<ReportTable> tables;
    /// A sentence on what each run was given.
    QString budget;
};

bool isStudyFolder(const QString& folder);
/// From whichever runs have finished with the study's budget. Throws Error for a folder that holds no study.
StudyReport gatherReport(const QString& folder, const Task& task = {});

/// Markdown, which also reads well as plain text.
QString reportText(const StudyReport& report);
QByteArray reportCsv(const StudyReport& report);
QString reportLatex(const StudyReport& report);
/// Plain text, escaped.
QString latexText(const QString& text);
/// From rows of plain text, the first of which is the header.
QString latexTabular(const std::vector<QStringList>& grid);
/// Writes report.md, report.csv, report.tex and tracks.csv into the folder.
/// Throws Error for a report that a person has edited, unless `replacesEdits`.
void writeReport(const StudyReport& report, const QString& folder, bool replacesEdits);

} // namespace flamlab
