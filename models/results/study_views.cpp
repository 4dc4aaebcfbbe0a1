#include "models/results/study_views.h"

#include "core/base/error.h"
#include "core/study/score_table.h"

namespace flamlab {
namespace {

QString gainsTip(const ReportCell& cell) {
    QStringList tips;
    for (const auto& [test, sentence] :
         {std::pair(cell.acrossFolds, Text::tr("Across folds: %L1 points against the baseline, p = %L2")),
          std::pair(cell.acrossTracks, Text::tr("Across recordings: %L1 points against the baseline, p = %L2"))}) {
        if (test) {
            tips << sentence.arg(100 * test->difference.mean, 0, 'f', 1).arg(test->p, 0, 'g', 2);
        }
    }
    return tips.join('\n');
}

Cell studyCell(const ScoreTable::Entry& entry, const ScoreTable::Column& column, const QString& condition) {
    using enum ScoreTable::Measure;
    if (!entry.percent) {
        return {column.measure == PublishedF ? "" : "–"};
    }
    Cell cell{.text = entry.suffix(QLocale()).replace("± ", "±"),
              .number = entry.percent,
              .decimals = 1,
              .shade = 0.6 * entry.verdict};
    if (column.measure == PublishedF) {
        cell.tip = Text::tr("Published: recall %L1, precision %L2")
                       .arg(100 * entry.cell->published->recall, 0, 'f', 1)
                       .arg(100 * entry.cell->published->precision, 0, 'f', 1);
        return cell;
    }
    const HitKind kind = column.measure == Recall ? HitKind::Missed
                         : column.measure == F    ? HitKind::Errors
                                                  : HitKind::Invented;
    cell.query = HitQuery{.kind = kind, .drum = column.drum, .condition = condition};
    cell.strong = column.measure == F;
    cell.tip = cell.strong ? gainsTip(*entry.cell) : QString();
    return cell;
}

} // namespace

Sheet studySheet(const ReportTable& table) {
    const ScoreTable scores(table);
    Sheet sheet{.header = {Text::tr("Condition"), Text::tr("Runs")}, .caption = scores.caption};
    for (const ScoreTable::Column& column : scores.columns) {
        sheet.header << (column.drum.isEmpty() ? Text::tr("All drums") : drumDisplayName(column.drum)) + '\n' +
                            column.title;
    }
    for (const ScoreTable::Row& row : scores.rows) {
        const QString& condition = row.source->condition;
        std::vector<Cell> cells{{.text = condition, .strong = condition == table.baseline}, {row.runs}};
        if (!row.source->runs.empty()) {
            cells.front().query = HitQuery{.kind = HitKind::Errors, .condition = condition};
        }
        for (const auto [entry, column] : std::views::zip(row.entries, scores.columns)) {
            cells.push_back(studyCell(entry, column, condition));
        }
        sheet.rows.push_back(std::move(cells));
    }
    return sheet;
}

Figure foldsFigure(const ReportTable& table, const QString& drum) {
    const qsizetype column = table.drums.contains(drum) ? table.drums.indexOf(drum) : table.drums.size();
    Subplot panel{.y = {Text::tr("F")}, .xKey = "condition"};
    for (const ReportRow& row : table.rows) {
        if (column >= std::ssize(row.cells) || row.cells[column].foldF.empty()) {
            continue;
        }
        const ReportCell& cell = row.cells[column];
        Series series{.kind = SeriesKind::Box, .drum = drum, .side = row.condition == table.baseline ? 1 : 0};
        for (qsizetype fold = 0; fold < std::ssize(cell.foldF); ++fold) {
            const QString name = cell.folds.value(fold);
            series.data.push_back(
                {static_cast<double>(panel.x.categories.size()), cell.foldF[fold],
                 Text::tr("%2, tested on %3: F %L1").arg(cell.foldF[fold], 0, 'f', 3).arg(row.condition, name),
                 HitQuery{.drum = drum, .condition = row.condition, .fold = name}});
            series.data.back().item = name;
        }
        panel.x.categories << row.condition;
        panel.series.push_back(std::move(series));
    }
    return {{panel},
            Text::tr("Each mark is one fold, averaged over the seeds; click it to hear its errors. The dashed box is "
                     "the baseline.")};
}

} // namespace flamlab
