#pragma once

#include "core/labels/formats/formats.h"

namespace flamlab::formats {

enum class TimeUnit { Unstated, Seconds, Milliseconds, Samples };

/// Which columns of a table hold what; -1 for one that it lacks.
struct TableLayout {
    qsizetype timeColumn = -1;
    qsizetype labelColumn = -1;
    qsizetype velocityColumn = -1;
    qsizetype articulationColumn = -1;
    /// The columns are those of Sonic Visualiser's notes: time, pitch, duration, level and label.
    bool isNoteLayer = false;
    TimeUnit unit = TimeUnit::Unstated;
    /// Empty for a table without one.
    QStringList header;
};

/// Works out the layout from the header, or else from what the columns hold, and leaves only the rows of data.
/// Throws Error where the table can be read in two ways.
TableLayout takeLayout(std::vector<TableRow>& rows, Separator separator, const Source& source);

/// Whether the cell can be a position in time, even one that is refused later.
bool isPosition(const QString& cell);
bool isWholeNumber(const QString& cell);
/// The cell as a label: NumPy and spreadsheets write the note 36 as 36.0.
QString labelOf(const QString& cell);

} // namespace flamlab::formats
