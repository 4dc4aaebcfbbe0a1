#pragma once

#include "models/results/figure.h"

namespace flamlab {

struct ReportTable;

/// The table in the papers' form, in percent, with the published F beside each drum's where there is one.
Sheet studySheet(const ReportTable& table);
/// Box plots of each condition's F across the folds, for one of the table's drums, or with none for all pooled.
Figure foldsFigure(const ReportTable& table, const QString& drum);

} // namespace flamlab
