#include "core/study/score_table.h"

#include "core/base/error.h"

namespace flamlab {
namespace {

ScoreTable::Entry entryOf(const ReportCell& cell, ScoreTable::Measure measure) {
    using enum ScoreTable::Measure;
    constexpr double significance = 0.05;
    ScoreTable::Entry entry{.cell = &cell};
    if (measure == PublishedF) {
        entry.percent = cell.published.transform([](const PublishedScore& score) { return 100 * score.f; });
    } else if (!cell.foldF.empty()) {
        entry.percent = 100 * (measure == Recall ? cell.recall : measure == Precision ? cell.precision : cell.f).mean;
    }
    if (measure == F && entry.percent) {
        entry.halfWidth = cell.f.halfWidth.transform([](double fraction) { return 100 * fraction; });
        if (cell.acrossFolds && cell.acrossFolds->p < significance) {
            entry.verdict = cell.acrossFolds->difference.mean > 0 ? 1 : -1;
        }
    }
    return entry;
}

} // namespace

QString ScoreTable::Entry::suffix(const QLocale& locale) const {
    const QString interval = halfWidth ? " ± " + locale.toString(*halfWidth, 'f', 1) : QString();
    return interval + (verdict == 0 ? "" : verdict > 0 ? " ▲" : " ▼");
}

ScoreTable::ScoreTable(const ReportTable& table)
    : caption(Text::tr("In percent: means over the folds, with 95 % intervals. ▲ and ▼ mark a difference "
                       "from “%1” with p < 0.05.")
                  .arg(table.baseline)) {
    const bool published = std::ranges::any_of(table.rows, [](const ReportRow& row) {
        return std::ranges::any_of(row.cells, [](const ReportCell& cell) { return cell.published.has_value(); });
    });
    if (published) {
        caption += ' ' + Text::tr("The paper's figures are from other recordings: compare gains, not levels.");
    }
    for (const QString& drum : table.drums) {
        // The paper's own letters.
        columns.insert(columns.end(),
                       {{drum, Measure::Recall, "R"}, {drum, Measure::Precision, "P"}, {drum, Measure::F, "F"}});
        if (published) {
            columns.push_back({drum, Measure::PublishedF, Text::tr("Paper's F")});
        }
    }
    columns.push_back({{}, Measure::F, "F"});
    for (const ReportRow& source : table.rows) {
        Row& row = rows.emplace_back(&source);
        if (source.choices.empty()) {
            row.runs = QString("%1/%2").arg(source.runs.size()).arg(source.plannedRuns);
        }
        for (const Column& column : columns) {
            const qsizetype index = column.drum.isEmpty() ? table.drums.size() : table.drums.indexOf(column.drum);
            row.entries.push_back(index < std::ssize(source.cells) ? entryOf(source.cells[index], column.measure)
                                                                   : Entry());
        }
    }
}

} // namespace flamlab
