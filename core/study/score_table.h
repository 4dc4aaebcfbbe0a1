#pragma once

#include "core/study/report.h"

#include <QLocale>

namespace flamlab {

/// A study's table in the papers' form, as its report and the window both show it. It points into the ReportTable.
struct ScoreTable {
    enum class Measure { Recall, Precision, F, PublishedF };

    struct Column {
        /// Empty for all drums pooled.
        QString drum;
        Measure measure = Measure::F;
        /// Translated, and without the drum.
        QString title;
    };

    struct Entry {
        /// Empty where no run has scored it, or the paper has no such figure.
        std::optional<double> percent;
        /// Of F's 95 % interval, in points.
        std::optional<double> halfWidth;
        /// 1 or -1 for an F that differs from the baseline's across the folds, with p < 0.05.
        int verdict = 0;
        const ReportCell* cell = nullptr;

        /// What follows the number, such as " ± 2.4 ▲".
        [[nodiscard]] QString suffix(const QLocale& locale) const;
    };

    struct Row {
        const ReportRow* source = nullptr;
        /// Finished and planned, as "5/12". Empty for a row that is chosen from others.
        QString runs;
        /// One for each column.
        std::vector<Entry> entries;
    };

    explicit ScoreTable(const ReportTable& table);

    std::vector<Column> columns;
    std::vector<Row> rows;
    /// Translated: how to read it.
    QString caption;
};

} // namespace flamlab
