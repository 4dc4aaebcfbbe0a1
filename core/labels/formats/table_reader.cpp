#include "core/labels/formats/table_layout.h"
#include "core/labels/formats/time_text.h"

#include <cmath>

namespace flamlab::formats {
namespace {

using RowList = std::vector<TableRow>;

/// On average, nobody plays hits closer together than the first, or further apart than the second.
constexpr double shortestMeanGapSeconds = 0.025;
constexpr double longestMeanGapSeconds = 30;

/// A known rate does not make every whole number a sample count: it may be just the recording's.
bool mayCountSamples(const RowList& rows, qsizetype column, const Source& source) {
    const double least = shortestMeanGapSeconds * source.options.rateHz.value_or(0) * static_cast<double>(rows.size());
    return source.options.rateHz && std::ranges::any_of(rows, [&](const TableRow& row) {
               const QString cell = row.cells.value(column);
               return parseNumber(cell).value_or(0) * (mayBeGrouped(cell) ? 1000 : 1) >= least;
           });
}

/// "0,25" is one time or two columns. It is a time unless a header or the numbers after the comma say otherwise.
bool isOneColumnWithDecimalCommas(const RowList& rows, const Source& source) {
    const TableRow* notNote = nullptr;
    const TableRow* split = nullptr;
    for (const TableRow& row : rows) {
        const bool isNumbers = std::ranges::all_of(row.cells, isWholeNumber);
        if (row.isComment || (row.cells.size() == 1 && (isNumbers || !isPosition(row.cells[0])))) {
            continue;
        }
        if (row.cells.size() != 2 || !isNumbers) {
            return false;
        }
        split = &row;
        notNote = source.options.classMap.knows(row.cells[1]) ? notNote : &row;
    }
    if (split == nullptr || mayCountSamples(rows, 0, source)) {
        return false;
    }
    if (notNote == nullptr) {
        throw lineError(
            source.path, split->line,
            Text::tr(R"("%1" may be one time, or a time and a note; add a header line that names the columns)")
                .arg(split->cells.join(u',')));
    }
    return true;
}

/// Decimal commas in a file that also separates with commas would silently lose every fraction.
void refuseSplitDecimals(const RowList& rows, const TableLayout& layout, const Source& source) {
    const qsizetype next = layout.timeColumn + 1;
    if (mayCountSamples(rows, layout.timeColumn, source) || !std::ranges::all_of(rows, [&](const TableRow& row) {
            return isWholeNumber(row.cells.value(layout.timeColumn));
        })) {
        return;
    }
    for (const TableRow& row : rows) {
        const bool isUnexplained =
            layout.header.isEmpty() ? next != layout.labelColumn : row.cells.size() > layout.header.size();
        if (isUnexplained && isWholeNumber(row.cells.value(next))) {
            throw lineError(
                source.path, row.line,
                Text::tr(R"(in "%1" a comma may be a decimal mark; separate with semicolons or add a header line)")
                    .arg(excerpt(row.cells.join(u','))));
        }
    }
}

/// Whether the row goes on like a list of times, rather than with an end, a note or a level.
bool listsTimes(const TableRow& row, qsizetype timeColumn) {
    std::vector<double> times;
    for (const QString& cell : row.cells.mid(timeColumn)) {
        times.push_back(parseNumber(cell).value_or(-1));
    }
    return times.size() > 3 && std::ranges::is_sorted(times) &&
           std::any_of(times.begin() + 2, times.end(), [](double time) { return time != std::floor(time); });
}

bool namesSecondDrum(const TableRow& row, qsizetype labelColumn, const ClassMap& classMap) {
    const QString next = row.cells.value(labelColumn + 1);
    return labelColumn >= 0 && !next.isEmpty() && !isPosition(next) && classMap.drumFor(next) != otherDrum &&
           classMap.drumFor(next) != classMap.drumFor(row.cells[labelColumn]);
}

/// Only one hit is read from a row, so the others would vanish. A header says that further columns are something else.
void refuseSeveralHitsInRow(const RowList& rows, const TableLayout& layout, const Source& source) {
    const auto holdsTimes = [&](const TableRow& row) { return listsTimes(row, layout.timeColumn); };
    // A start, an end, a level and a velocity can rise by chance, but not in most rows.
    const bool isList = 2 * std::ranges::count_if(rows, holdsTimes) >= std::ssize(rows);
    for (const TableRow& row : rows) {
        if ((isList && holdsTimes(row)) || namesSecondDrum(row, layout.labelColumn, source.options.classMap)) {
            throw lineError(source.path, row.line,
                            Text::tr(R"("%1" holds several hits; give each its own row, or add a header line)")
                                .arg(excerpt(row.cells.join(u' '))));
        }
    }
}

/// The last point or comma, or a null character.
QChar lastMark(const QString& cell) {
    const qsizetype position = std::max(cell.lastIndexOf(u'.'), cell.lastIndexOf(u','));
    return position < 0 ? QChar() : cell[position];
}

/// Turns the cells of the time column into seconds.
class TimeColumn {
public:
    TimeColumn(const RowList& rows, const TableLayout& layout, const Source& source)
        : m_column(layout.timeColumn), m_unit(layout.unit), m_source(source) {
        double largest = 0;
        bool isWhole = true;
        for (const TableRow& row : rows) {
            const QString cell = row.cells.value(m_column);
            const TimeText time = timeIn(row);
            largest = std::max(largest, time.value);
            const QChar mark = lastMark(cell);
            const bool hasDecimals = !mark.isNull() && cell.count(mark) == 1;
            isWhole = isWhole && !hasDecimals && !time.hasUnit && time.value == std::floor(time.value);
            if (hasDecimals && !m_decimalMarks.contains(mark) && !mayBeGrouped(cell)) {
                m_decimalMarks += mark;
            }
        }
        const bool tooSparse = largest > longestMeanGapSeconds * static_cast<double>(rows.size());
        const bool fitsRate = mayCountSamples(rows, m_column, source);
        const std::optional<double>& recordingSeconds = source.options.recordingSeconds;
        if (m_unit == TimeUnit::Samples && recordingSeconds && !fitsRate && rows.size() > 1) {
            throw Error(source.path, Text::tr("the times are too close together for samples; if they count frames, "
                                              "convert the file with --rate and the frames per second"));
        }
        if (m_unit == TimeUnit::Unstated && isWhole && (fitsRate || tooSparse)) {
            if (fitsRate && largest / 1000 <= recordingSeconds.value_or(0)) {
                throw Error(source.path,
                            Text::tr("the times may be samples or milliseconds; head their column sample or time_ms"));
            }
            if (source.options.rateHz && !fitsRate) {
                throw Error(source.path,
                            Text::tr("the times are too far apart for seconds and too close for samples; if they are "
                                     "milliseconds, head their column time_ms"));
            }
            m_unit = TimeUnit::Samples;
        }
        if (m_unit == TimeUnit::Samples && !source.options.rateHz) {
            throw Error(source.path, Text::tr("the times seem to be sample counts, and the file gives no sample rate; "
                                              "convert it with --rate HZ (1000 for milliseconds)"));
        }
    }

    [[nodiscard]] double seconds(const TableRow& row) const {
        TimeText time = timeIn(row);
        const QString& cell = row.cells[m_column];
        const bool isSeconds = m_unit == TimeUnit::Unstated || m_unit == TimeUnit::Seconds;
        if (!m_decimalMarks.contains(lastMark(cell)) && (!isSeconds || !m_decimalMarks.isEmpty()) &&
            mayBeGrouped(cell)) {
            if (m_unit != TimeUnit::Samples) {
                throw lineError(
                    m_source.path, row.line,
                    Text::tr(
                        R"(the mark in "%1" may separate thousands or decimals; write all times alike, without grouping)")
                        .arg(cell));
            }
            time.value = std::round(time.value * 1000);
        }
        if (!time.hasUnit && !isSeconds) {
            time.value /= m_unit == TimeUnit::Samples ? *m_source.options.rateHz : 1000;
        }
        return checkedSeconds(time.value, m_source.path, row.line);
    }

private:
    [[nodiscard]] TimeText timeIn(const TableRow& row) const {
        const QString cell = row.cells.value(m_column);
        if (const auto time = parseTime(cell)) {
            return *time;
        }
        throw lineError(
            m_source.path, row.line,
            isMusicalTime(cell)
                ? Text::tr(R"("%1" is in bars or timecode; export again with the ruler in seconds)").arg(cell)
                : Text::tr(R"(expected a time in "%1")").arg(excerpt(row.cells.join(u' '))));
    }

    qsizetype m_column;
    TimeUnit m_unit;
    const Source& m_source;
    /// Those that some cell uses unmistakably.
    QString m_decimalMarks;
};

/// A line that someone added by hand among lines with tabs.
bool isHitTypedWithSpaces(const QStringList& cells, const ClassMap& classMap) {
    return cells.size() == 1 && cells[0].contains(u' ') && isPosition(cells[0].section(u' ', 0, 0)) &&
           classMap.knows(cells[0].section(u' ', 1));
}

/// Without quotes, a label of several words falls into several cells.
void joinWords(QStringList& cells) {
    constexpr qsizetype mostWords = 100;
    if (cells.size() > mostWords || std::ranges::none_of(cells, isPosition)) {
        return;
    }
    for (qsizetype index = 1; index < cells.size();) {
        const bool isUnit = cells[index] == u"s" || cells[index] == u"ms";
        if (!isPosition(cells[index]) && (isUnit || !isPosition(cells[index - 1]))) {
            cells[index - 1] += u' ' + cells.takeAt(index);
        } else {
            ++index;
        }
    }
}

/// 127 where the velocities run from 0 to 1, and otherwise 1.
double velocityScale(const RowList& rows, qsizetype column) {
    bool hasFraction = false;
    for (const TableRow& row : rows) {
        const double value = column < 0 ? INFINITY : parseNumber(row.cells.value(column)).value_or(0);
        if (value > 1) {
            return 1;
        }
        hasFraction = hasFraction || (value > 0 && value < 1);
    }
    return hasFraction ? 127 : 1;
}

/// A cell may hold an articulation's name, such as "open", or any label that implies one, such as "OHH".
Articulation articulationIn(const QString& cell) {
    if (const std::optional<Articulation> named = articulationNamed(cell)) {
        return *named;
    }
    const DrumKind* kind = kindNamed(cell);
    return kind != nullptr ? kind->articulation : Articulation::None;
}

/// RBMA and MIREX number kick, snare and hi-hat from 0. Longer numberings disagree with that and with each other.
void nameNumberedClasses(Onsets& onsets, const Source& source) {
    QSet<QString> labels;
    for (const Onset& onset : onsets) {
        if (!isWholeNumber(onset.label)) {
            return;
        }
        labels.insert(onset.label);
    }
    if (QSet<QString>{"0", "1", "2"}.contains(labels)) {
        for (Onset& onset : onsets) {
            onset.drum = paperDrums()[onset.label.toInt()];
        }
    } else if (labels.contains("0") && !source.options.classMap.knows("0") &&
               std::ranges::any_of(
                   labels, [](const QString& label) { return label.toInt() > 0 && label.toInt() < lowestDrumNote; })) {
        throw Error(source.path, Text::tr("the drums are numbered beyond 0, 1 and 2, which datasets do in different "
                                          "ways; give a class map that names each number"));
    }
}

} // namespace

Onsets parseTable(const Content& content, const Source& source) {
    const QString& text = content.text;
    Separator separator = chooseSeparator(
        text, source.path, [](const QStringList& cells) { return std::ranges::any_of(cells, isPosition); });
    RowList rows = splitTable(text, separator, source.path);
    if (separator == Separator::Comma && isOneColumnWithDecimalCommas(rows, source)) {
        separator = Separator::Tab;
        rows = splitTable(text, separator, source.path);
    }
    for (TableRow& row : rows) {
        const bool isTyped = separator == Separator::Tab && isHitTypedWithSpaces(row.cells, source.options.classMap);
        if (isTyped) {
            row.cells = row.cells[0].split(u' ', Qt::SkipEmptyParts);
        }
        if (isTyped || separator == Separator::Space) {
            joinWords(row.cells);
        }
    }
    const TableLayout layout = takeLayout(rows, separator, source);
    if (rows.empty()) {
        return {};
    }
    if (separator == Separator::Comma) {
        refuseSplitDecimals(rows, layout, source);
    }
    if (layout.header.isEmpty() && !layout.isNoteLayer) {
        refuseSeveralHitsInRow(rows, layout, source);
    }

    const TimeColumn times(rows, layout, source);
    Onsets onsets;
    onsets.reserve(rows.size());
    const double scale = velocityScale(rows, layout.velocityColumn);
    for (const TableRow& row : rows) {
        const auto number = [&](qsizetype column) { return parseNumber(row.cells.value(column)).value_or(0); };
        const QString label = labelOf(row.cells.value(layout.labelColumn));
        if (layout.isNoteLayer) {
            onsets.push_back(noteLayerHit(times.seconds(row), label, number(3), row.cells.value(4)));
            continue;
        }
        const double velocity = std::clamp(scale * number(layout.velocityColumn), 0.0, 127.0);
        const QString articulation = row.cells.value(layout.articulationColumn);
        onsets.push_back({.seconds = times.seconds(row),
                          .label = label,
                          .velocity = static_cast<int>(std::lround(velocity)),
                          .articulation = articulation.isEmpty() ? Articulation::None : articulationIn(articulation)});
    }
    nameNumberedClasses(onsets, source);
    return onsets;
}

} // namespace flamlab::formats
