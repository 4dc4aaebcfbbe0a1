#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/labels/csv_writer.h"
#include "core/study/report.h"
#include "core/study/score_table.h"
#include "core/study/study_file.h"

#include <QLockFile>
#include <QRegularExpression>

namespace flamlab {
namespace {

using Grid = std::vector<QStringList>;

/// A titled grid of plain text, whose first row is the header.
struct Listing {
    QString caption;
    Grid grid;
};

constexpr const char* pooledColumn = "all";

QString columnName(const ReportTable& table, qsizetype column) {
    return column < table.drums.size() ? table.drums[column] : pooledColumn;
}

QString percent(double fraction) {
    return QString::number(100 * fraction, 'f', 1);
}

QString withInterval(const MeanInterval& value) {
    return percent(value.mean) + (value.halfWidth ? " ± " + percent(*value.halfWidth) : QString());
}

QString pValue(const std::optional<PairedTest>& test) {
    if (!test) {
        return {};
    }
    return test->p < 0.001 ? QString("<0.001") : QString::number(test->p, 'f', 3);
}

Listing scoreListing(const ReportTable& table) {
    const ScoreTable scores(table);
    Grid grid{{Text::tr("Condition"), Text::tr("Runs")}};
    for (const ScoreTable::Column& column : scores.columns) {
        grid.front() << (column.drum.isEmpty() ? pooledColumn : column.drum) + ' ' + column.title;
    }
    for (const ScoreTable::Row& row : scores.rows) {
        QStringList& line = grid.emplace_back(QStringList{row.source->condition, row.runs});
        for (const ScoreTable::Entry& entry : row.entries) {
            line << (entry.percent ? QString::number(*entry.percent, 'f', 1) + entry.suffix(QLocale::c()) : QString());
        }
    }
    return {scores.caption, grid};
}

Listing gainListing(const ReportTable& table) {
    Grid grid{{Text::tr("Condition"), Text::tr("Drum"), Text::tr("Gain in F"), Text::tr("p, folds"),
               Text::tr("p, tracks"), Text::tr("Published gain")}};
    const auto baseline = std::ranges::find(table.rows, table.baseline, &ReportRow::condition);
    bool anyPublished = false;
    for (const ReportRow& row : table.rows) {
        for (qsizetype column = 0; column < std::ssize(row.cells); ++column) {
            const ReportCell& cell = row.cells[column];
            if (!cell.acrossFolds && !cell.acrossTracks) {
                continue;
            }
            const std::optional<PublishedScore>& before = baseline->cells[column].published;
            const bool published = cell.published && before;
            anyPublished = anyPublished || published;
            grid.push_back({row.condition, columnName(table, column),
                            cell.acrossFolds ? withInterval(cell.acrossFolds->difference) : QString(),
                            pValue(cell.acrossFolds), pValue(cell.acrossTracks),
                            published ? percent(cell.published->f - before->f) : QString()});
        }
    }
    if (!anyPublished) {
        std::ranges::for_each(grid, [](QStringList& line) { line.removeLast(); });
    }
    return {
        Text::tr("Points gained over “%1”, and paired t-tests without correction for their number").arg(table.baseline),
        grid};
}

Listing rivalListing(const ReportTable& table) {
    Grid grid{{Text::tr("Condition"), Text::tr("Against"), Text::tr("Drum"), Text::tr("Gain in F"),
               Text::tr("p, folds"), Text::tr("p, tracks")}};
    for (const ReportRow& row : table.rows) {
        for (qsizetype column = 0; column < std::ssize(row.rivalCells); ++column) {
            if (const ReportCell& cell = row.rivalCells[column]; cell.acrossFolds) {
                grid.push_back({row.condition, row.rival, columnName(table, column),
                                withInterval(cell.acrossFolds->difference), pValue(cell.acrossFolds),
                                pValue(cell.acrossTracks)});
            }
        }
    }
    return {Text::tr("Hits cut from the training recordings against a separate collection"), grid};
}

Listing choiceListing(const ReportTable& table) {
    Grid grid{{Text::tr("Drum"), Text::tr("Fold"), Text::tr("Condition")}};
    for (const auto& [drum, choices] : table.rows.back().choices) {
        for (const auto& [fold, condition] : choices) {
            grid.push_back({drum, fold, condition});
        }
    }
    return {Text::tr("The conditions that were best on the validation tracks, which make the row “chosen-per-drum”"),
            grid};
}

std::vector<Listing> listingsOf(const ReportTable& table) {
    std::vector<Listing> listings{scoreListing(table), gainListing(table), rivalListing(table), choiceListing(table)};
    std::erase_if(listings, [](const Listing& listing) { return listing.grid.size() < 2; });
    return listings;
}

QString sentence(const QString& text) {
    return text.back().isPunct() && text.back() != u'”' ? text : text + '.';
}

QString markdownText(const QString& text) {
    static const QRegularExpression special(R"(([\\`*_\[\]|#&]|<(?!\d)))");
    return text.simplified().replace(special, R"(\\1)");
}

QString markdownTable(Grid grid) {
    std::vector<qsizetype> widths(grid.front().size(), 3);
    for (QStringList& line : grid) {
        for (qsizetype column = 0; column < line.size(); ++column) {
            line[column] = markdownText(line[column]);
            widths[column] = std::max(widths[column], line[column].size());
        }
    }
    QStringList rule;
    for (const qsizetype width : widths) {
        rule.append(QString(width - 1, '-') + (rule.isEmpty() ? '-' : ':'));
    }
    grid.insert(grid.begin() + 1, rule);
    QString text;
    for (const QStringList& line : grid) {
        for (qsizetype column = 0; column < line.size(); ++column) {
            text += "| " +
                    (column == 0 ? line[column].leftJustified(widths[column])
                                 : line[column].rightJustified(widths[column])) +
                    ' ';
        }
        text += "|\n";
    }
    return text;
}

/// Every run's counts on every test track, for plots and tests of one's own.
QByteArray tracksCsv(const StudyReport& report) {
    CsvWriter csv;
    csv.row({"table", "condition", "fold", "seed", "track", "class", "matched", "reference", "estimated"});
    for (const ReportTable& table : report.tables) {
        for (const ReportRow& row : table.rows) {
            for (const FinishedRun& finished :
                 row.choices.empty() ? std::span(row.runs) : std::span<const FinishedRun>()) {
                for (const TrackResult& track : finished.result.test) {
                    for (const QString& drum : table.drums) {
                        const Counts counts = track.scores.of(drum);
                        csv.text(table.id)
                            .text(row.condition)
                            .text(finished.run.fold)
                            .text(QString::number(finished.run.seed));
                        csv.text(track.id)
                            .text(drum)
                            .integer(counts.matched)
                            .integer(counts.reference)
                            .integer(counts.estimated)
                            .endRow();
                    }
                }
            }
        }
    }
    return csv.bytes();
}

} // namespace

QString latexText(const QString& text) {
    static const std::map<QChar, QString> commands{{'\\', R"(\textbackslash{})"},
                                                   {'~', R"(\textasciitilde{})"},
                                                   {'^', R"(\textasciicircum{})"},
                                                   {'<', "$<$"},
                                                   {u'−', "$-$"},
                                                   {'>', "$>$"},
                                                   {'|', "$|$"},
                                                   {'[', "{[}"},
                                                   {u'±', R"($\pm$)"},
                                                   {u'▲', R"($\uparrow$)"},
                                                   {u'▼', R"($\downarrow$)"},
                                                   {u'“', "``"},
                                                   {u'”', "''"}};
    QString escaped;
    for (const QChar character : text.simplified()) {
        const auto command = commands.find(character);
        escaped += command != commands.end() ? command->second
                                             : QString(QString("#$%&_{}").contains(character) ? "\\" : "") + character;
    }
    return escaped;
}

QString latexTabular(const Grid& grid) {
    QString text = R"(\begin{tabular}{l)" + QString(grid.front().size() - 1, 'r') + "}\n\\hline\n";
    for (const QStringList& line : grid) {
        QStringList cells;
        std::ranges::transform(line, std::back_inserter(cells), latexText);
        text += cells.join(" & ") + " \\\\\n" + (&line == &grid.front() ? "\\hline\n" : "");
    }
    return text + "\\hline\n\\end{tabular}\n";
}

QString reportText(const StudyReport& report) {
    QString text = "# " + markdownText(report.name) + "\n\n" +
                   Text::tr("%1 of %n run(s) finished.", nullptr, report.plannedRuns).arg(report.finishedRuns) + ' ' +
                   report.budget + '\n';
    for (const ReportTable& table : report.tables) {
        text += "\n## " + markdownText(table.title) + '\n';
        for (const Listing& listing : listingsOf(table)) {
            text += '\n' + markdownText(sentence(listing.caption)) + "\n\n" + markdownTable(listing.grid);
        }
    }
    return text;
}

QByteArray reportCsv(const StudyReport& report) {
    CsvWriter csv;
    csv.row({"table", "condition", "class", "runs", "folds", "recall", "recall_interval", "precision",
             "precision_interval", "f", "f_interval", "gain", "gain_interval", "p_folds", "p_tracks",
             "published_recall", "published_precision", "published_f"});
    for (const ReportTable& table : report.tables) {
        for (const ReportRow& row : table.rows) {
            for (qsizetype column = 0; column < std::ssize(row.cells); ++column) {
                const ReportCell& cell = row.cells[column];
                if (cell.foldF.empty()) {
                    continue;
                }
                csv.text(table.id)
                    .text(row.condition)
                    .text(columnName(table, column))
                    .integer(std::ssize(row.runs))
                    .integer(std::ssize(cell.foldF));
                const PairedTest none{.difference = {NAN, {}}, .p = NAN};
                for (const MeanInterval& value :
                     {cell.recall, cell.precision, cell.f, cell.acrossFolds.value_or(none).difference}) {
                    csv.number(value.mean).number(value.halfWidth.value_or(NAN));
                }
                const PublishedScore published = cell.published.value_or(PublishedScore{NAN, NAN, NAN});
                csv.number(cell.acrossFolds.value_or(none).p).number(cell.acrossTracks.value_or(none).p);
                csv.number(published.recall, 3).number(published.precision, 3).number(published.f, 3).endRow();
            }
        }
    }
    return csv.bytes();
}

QString reportLatex(const StudyReport& report) {
    QStringList lines;
    for (const ReportTable& table : report.tables) {
        for (const Listing& listing : listingsOf(table)) {
            lines << R"(\begin{table*})" << R"(\centering\footnotesize)"
                  << R"(\caption{)" + latexText(table.title + ". " + sentence(listing.caption)) + '}'
                  << latexTabular(listing.grid) + R"(\end{table*})" << QString();
        }
    }
    return lines.join('\n');
}

void writeReport(const StudyReport& report, const QString& folder, bool replacesEdits) {
    // Several processes may finish their runs at once.
    makeFolder(receiptFolder(folder));
    QLockFile lock(receiptFolder(folder) + "/lock");
    lock.lock();
    const auto write = [&](const QString& path, const QByteArray& bytes) {
        // The reports of version 0.1.0 have no receipts.
        Outputs().allowReplacingAny(replacesEdits || !receiptOf(path)).write(path, bytes);
    };
    const auto [markdown, csv, tracks, latex] = reportPaths(folder);
    write(markdown, reportText(report).toUtf8());
    write(csv, reportCsv(report));
    write(tracks, tracksCsv(report));
    write(latex, reportLatex(report).toUtf8());
}

} // namespace flamlab
