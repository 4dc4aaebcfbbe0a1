#include "models/results/study_views.h"

#include "core/base/error.h"
#include "core/learn/study/report.h"

namespace flamlab {
namespace {

constexpr double significance = 0.05;

Cell percentCell(const MeanInterval& score, const HitQuery& query) {
    return {.number = 100 * score.mean, .decimals = 1, .query = query};
}

Cell fCell(const ReportCell& cell, const HitQuery& query) {
    Cell result = percentCell(cell.f, query);
    result.strong = true;
    if (cell.f.halfWidth) {
        result.text = QString(" ±%L1").arg(100 * *cell.f.halfWidth, 0, 'f', 1);
    }
    QStringList tips;
    for (const auto& [test, sentence] :
         {std::pair(cell.acrossFolds, Text::tr("Across folds: %L1 points against the baseline, p = %L2")),
          std::pair(cell.acrossTracks, Text::tr("Across recordings: %L1 points against the baseline, p = %L2"))}) {
        if (test) {
            tips << sentence.arg(100 * test->difference.mean, 0, 'f', 1).arg(test->p, 0, 'g', 2);
        }
    }
    if (cell.acrossFolds && cell.acrossFolds->p < significance) {
        const bool better = cell.acrossFolds->difference.mean > 0;
        result.text += better ? " ▲" : " ▼";
        result.shade = better ? 0.6 : -0.6;
    }
    result.tip = tips.join('\n');
    return result;
}

Cell publishedCell(const std::optional<PublishedScore>& published) {
    if (!published) {
        return {};
    }
    return {.number = 100 * published->f,
            .decimals = 1,
            .tip = Text::tr("Published: recall %L1, precision %L2")
                       .arg(100 * published->recall, 0, 'f', 1)
                       .arg(100 * published->precision, 0, 'f', 1)};
}

bool hasPublished(const ReportTable& table) {
    return std::ranges::any_of(table.rows,
                               [](const ReportRow& row) { return !row.cells.empty() && row.cells.front().published; });
}

} // namespace

Sheet studySheet(const ReportTable& table) {
    const bool published = hasPublished(table);
    Sheet sheet{.header = {Text::tr("Condition"), Text::tr("Runs")},
                .caption = Text::tr("In percent: means over the folds, with 95 % intervals. ▲ and ▼ mark a difference "
                                    "from “%1” with p < 0.05.")
                               .arg(table.baseline)};
    if (published) {
        sheet.caption += ' ' + Text::tr("The paper's figures are from other recordings: compare gains, not levels.");
    }
    for (const QString& drum : table.drums) {
        for (const char* measure : {"\nR", "\nP", "\nF"}) { // The paper's own letters.
            sheet.header << drumDisplayName(drum) + measure;
        }
        if (published) {
            sheet.header << Text::tr("Paper's F");
        }
    }
    sheet.header << Text::tr("All drums") + '\n' + Text::tr("F");
    for (const ReportRow& row : table.rows) {
        const auto query = [&](HitKind kind, const QString& drum) {
            return HitQuery{.kind = kind, .drum = drum, .condition = row.condition};
        };
        const bool done = !row.runs.empty();
        std::vector<Cell> cells{
            {.text = row.condition,
             .query = done ? std::optional(query(HitKind::Errors, {})) : std::nullopt,
             .strong = row.condition == table.baseline},
            {row.choices.empty() ? QString("%L1/%L2").arg(row.runs.size()).arg(row.plannedRuns) : QString()}};
        for (qsizetype index = 0; index <= table.drums.size(); ++index) {
            const QString drum = table.drums.value(index);
            const ReportCell cell = index < std::ssize(row.cells) ? row.cells[index] : ReportCell();
            const bool scored = !cell.foldF.empty();
            if (!drum.isEmpty()) {
                cells.push_back(scored ? percentCell(cell.recall, query(HitKind::Missed, drum)) : Cell{"–"});
                cells.push_back(scored ? percentCell(cell.precision, query(HitKind::Invented, drum)) : Cell{"–"});
            }
            cells.push_back(scored ? fCell(cell, query(HitKind::Errors, drum)) : Cell{"–"});
            if (published && !drum.isEmpty()) {
                cells.push_back(publishedCell(cell.published));
            }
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
