#pragma once

#include "models/results/score_views.h"

namespace flamlab {

// The ending of the path chooses the format: .csv, .tex, .pdf or .png. Pictures are dark on white in either theme.
// Both functions throw Error.

void exportSheet(Sheet sheet, const HandThresholds& byHand, const QString& path);
/// As .csv or .tex, a table of its points.
void exportFigure(const Figure& figure, const HandThresholds& byHand, const QString& path);

} // namespace flamlab
