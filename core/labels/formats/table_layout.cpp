#include "core/labels/formats/table_layout.h"

#include "core/labels/formats/time_text.h"

#include <QRegularExpression>
#include <cmath>
#include <span>

namespace flamlab::formats {
namespace {

/// Titles and the header lie within this many rows of the top, and this many rows decide what a column holds.
constexpr std::size_t openingRows = 50;
constexpr std::size_t sampledRows = 500;
constexpr qsizetype maximumColumns = 100;

using Rows = std::span<const TableRow>;

/// "Onset_Time (ms)" and "onsetTimeMs" both give "onset time ms".
QString words(const QString& heading) {
    static const QRegularExpression wordBreak(R"([^\p{L}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return heading.left(80).replace(wordBreak, " ").trimmed().toLower();
}

QRegularExpression anyWord(const QString& alternatives) {
    return QRegularExpression("(^| )(" + alternatives + ")( |$)");
}

TimeUnit unitOf(const QString& heading) {
    static const auto milliseconds = anyWord("ms|msecs?|millis|milliseconds?|millisekunden|millisecondes|ミリ秒");
    static const auto samples = anyWord("samples?|frames?");
    static const auto seconds = anyWord("s|secs?|seconds?|sekunden?|secondes?|秒");
    const QString text = words(heading);
    return text.contains(milliseconds) ? TimeUnit::Milliseconds
           : text.contains(seconds)    ? TimeUnit::Seconds
           : text.contains(samples)    ? TimeUnit::Samples
                                       : TimeUnit::Unstated;
}

struct Column {
    QString heading;
    qsizetype filled = 0;
    qsizetype positions = 0;
    qsizetype wholeNumbers = 0;
    /// Whole numbers up to 127, as notes and velocities are.
    qsizetype smallNumbers = 0;
    qsizetype knownLabels = 0;
    double largest = 0;
    bool rises = true;
    /// Goes up by one from row to row.
    bool counts = true;

    [[nodiscard]] bool isNumeric() const { return 2 * positions > filled; }
    [[nodiscard]] bool isWhole() const { return wholeNumbers == positions; }
    [[nodiscard]] bool isSmall() const { return filled > 0 && smallNumbers == filled; }
};

std::vector<Column> describeColumns(Rows rows, const QStringList& header, const ClassMap& classMap) {
    std::vector<Column> columns;
    std::vector<std::optional<double>> previous;
    for (const TableRow& row : rows.first(std::min(rows.size(), sampledRows))) {
        if (std::ranges::none_of(row.cells, isPosition)) {
            continue;
        }
        columns.resize(std::max<std::size_t>(columns.size(), std::min(row.cells.size(), maximumColumns)));
        previous.resize(columns.size());
        for (qsizetype index = 0; index < std::min(row.cells.size(), maximumColumns); ++index) {
            const QString& cell = row.cells[index];
            Column& column = columns[index];
            column.filled += cell.isEmpty() ? 0 : 1;
            column.positions += isPosition(cell) ? 1 : 0;
            column.wholeNumbers += isWholeNumber(cell) ? 1 : 0;
            column.knownLabels += classMap.knows(labelOf(cell)) ? 1 : 0;
            if (const auto time = parseTime(cell)) {
                column.smallNumbers += isWholeNumber(labelOf(cell)) && time->value <= 127 ? 1 : 0;
                column.largest = std::max(column.largest, time->value);
                column.rises = column.rises && time->value >= previous[index].value_or(0);
                column.counts =
                    column.counts && (previous[index] ? time->value == *previous[index] + 1 : time->value <= 1);
                previous[index] = time->value;
            }
        }
    }
    for (qsizetype index = 0; index < std::ssize(columns); ++index) {
        columns[index].heading = words(header.value(index));
    }
    return columns;
}

template <typename Predicate>
qsizetype firstColumn(const std::vector<Column>& columns, qsizetype from, Predicate accepts) {
    for (qsizetype index = from; index < std::ssize(columns); ++index) {
        if (accepts(columns[index])) {
            return index;
        }
    }
    return -1;
}

const QRegularExpression& timeHeading() {
    static const auto pattern =
        anyWord("times?|timestamps?|onsets?|start|begin|position|t|zeit|anfang|beginn|début|temps|tiempo|時間|時刻");
    return pattern;
}

const QRegularExpression& otherTimeHeading() {
    static const auto pattern = anyWord("end|ende|fin|stop|offset|duration|length|index|id|rate|ticks?|beats?|bars?|"
                                        "delta|interval|since (last|prev\\w*)|strength|confidence|probability|score");
    return pattern;
}

bool namesTime(const QString& cell) {
    const QString text = words(cell);
    return !isPosition(cell) && text.count(u' ') < 4 &&
           (text.contains(timeHeading()) || unitOf(cell) != TimeUnit::Unstated);
}

const QRegularExpression& labelHeading() {
    static const auto pattern = anyWord("labels?|class|drums?|instrument|name|text|type|note|pitch|midi|event");
    return pattern;
}

const QRegularExpression& largerUnit() {
    static const auto pattern = anyWord("mins?|minutes?|minuten|hours?");
    return pattern;
}

/// A title or comment may hold a unit by chance: "Ms Jackson", "Sample song", "shifted 20 ms".
bool readsAsHeader(const QStringList& cells) {
    static const auto filler = anyWord("in|velocity|vel");
    const QStringList all = words(cells.join(u' ')).split(u' ');
    const auto isHeading = [](const QString& word) {
        return namesTime(word) || word.contains(otherTimeHeading()) || word.contains(labelHeading()) ||
               word.contains(filler);
    };
    return std::ranges::none_of(cells.join(u' ').split(u' '), isPosition) &&
           (std::ranges::all_of(all, isHeading) || all.join(u' ').contains(timeHeading()));
}

/// The last row above the data that names a time. Comments count, as in REAPER's "#,Name,Start".
std::optional<std::size_t> findHeader(std::vector<TableRow>& rows, Separator separator) {
    std::optional<std::size_t> header;
    bool sawHit = false;
    for (std::size_t index = 0; index < std::min(rows.size(), openingRows); ++index) {
        QStringList& cells = rows[index].cells;
        if (!rows[index].isComment && std::ranges::any_of(cells, isPosition)) {
            if (header) {
                break;
            }
            sawHit = sawHit || isPosition(cells.front());
            continue;
        }
        if (sawHit && rows[index].isComment) {
            continue;
        }
        if (separator == Separator::Space) {
            cells.removeAll("#");
            for (qsizetype cell = cells.size() - 1; cell > 0; --cell) { // "time (ms)" is one heading.
                if (cells[cell].startsWith(u'(') || cells[cell].startsWith(u'[')) {
                    cells[cell - 1] += cells.takeAt(cell);
                }
            }
        }
        // A sentence that happens to hold the word "time" has another width than the data.
        const qsizetype width = index + 1 < rows.size() ? rows[index + 1].cells.size() : cells.size();
        const bool mayBeSentence = rows[index].isComment || separator == Separator::Space || cells.size() == 1;
        if (std::ranges::any_of(cells, namesTime) &&
            (!mayBeSentence || (cells.size() == width && readsAsHeader(cells)) || cells.contains("Start"))) {
            header = index;
        }
    }
    return header;
}

/// Among columns whose headings name a time, as "Onset #", "onset frame" and "Time (s)" all do, higher is likelier.
int rankAsTime(const Column& column) {
    const bool isCounter = column.isWhole() && column.counts;
    const bool namesOnlyTime = std::ranges::all_of(
        column.heading.split(u' '), [](const QString& word) { return word == u"in" || namesTime(word); });
    const bool isPlainlyTime = !column.isWhole() || column.heading.contains(timeHeading());
    return (isCounter ? 0 : 8) + (column.rises && !column.isWhole() ? 4 : 0) + (namesOnlyTime ? 2 : 0) +
           (isPlainlyTime ? 1 : 0);
}

qsizetype chooseTimeColumn(const std::vector<Column>& columns, const Source& source) {
    const auto isStart = [](const Column& each) {
        const bool isInLargerUnit = each.heading.contains(largerUnit()) && unitOf(each.heading) == TimeUnit::Unstated;
        return each.isNumeric() && !each.heading.contains(otherTimeHeading()) && !isInLargerUnit;
    };
    const auto rank = [&](const Column& each) {
        return isStart(each) && namesTime(each.heading) ? rankAsTime(each) : -1;
    };
    if (const auto named = std::ranges::max_element(columns, {}, rank); rank(*named) >= 0) {
        if (named != columns.begin() && named[-1].isNumeric() && named[-1].heading.contains(largerUnit()) &&
            (named[-1].isWhole() || !named->rises)) {
            throw Error(source.path, Text::tr("the times are split into minutes and seconds; give them in one column"));
        }
        return named - columns.begin();
    }
    const qsizetype first = firstColumn(columns, 0, isStart);
    if (first < 0) {
        throw Error(source.path, Text::tr("no column holds onset times in seconds, milliseconds or samples"));
    }
    // Whole numbers before a column of fractions are row numbers or MIDI notes.
    const qsizetype fractional =
        firstColumn(columns, first, [&](const Column& each) { return isStart(each) && !each.isWhole(); });
    const Column& whole = columns[first];
    const bool isOther =
        (whole.counts && whole.filled > 1) || whole.knownLabels == whole.filled || (whole.isSmall() && !whole.rises);
    return fractional > first && isOther && (columns[fractional].rises || !whole.rises) ? fractional : first;
}

qsizetype chooseLabelColumn(const std::vector<Column>& columns, const TableLayout& layout) {
    static const auto numberHeading = anyWord("confidence|probability|score|level|channel|track");
    qsizetype best = -1;
    int bestRank = 0;
    for (qsizetype index = 0; index < std::ssize(columns); ++index) {
        const Column& column = columns[index];
        const bool isNamed = column.heading.contains(labelHeading());
        if (index == layout.timeColumn || index == layout.velocityColumn || index == layout.articulationColumn ||
            column.filled == 0) {
            continue;
        }
        const bool isText = !column.isNumeric();
        // Some of the notes may have been replaced by words.
        const bool mayBeNotes = column.smallNumbers == column.positions &&
                                !column.heading.contains(otherTimeHeading()) &&
                                !column.heading.contains(numberHeading) &&
                                (index > layout.timeColumn || !column.counts || column.filled == 1);
        if (isText || isNamed || mayBeNotes) {
            const bool isKnown = 2 * column.knownLabels >= column.filled;
            const int rank =
                1 + (isKnown && (isText || isNamed) ? 8 : 0) + (isNamed ? 4 : 0) + (isText ? 2 : 0) + (isKnown ? 1 : 0);
            if (rank > bestRank) {
                best = index;
                bestRank = rank;
            }
        }
    }
    return best;
}

bool isNoteLayer(const std::vector<Column>& columns, const TableLayout& layout) {
    static const auto pitchHeading = anyWord("value|pitch|note");
    static const auto levelHeading = anyWord("level|velocity");
    if (layout.timeColumn != 0 || (columns.size() != 4 && columns.size() != 5)) {
        return false;
    }
    const Column& level = columns[3];
    return columns[1].isSmall() && columns[1].knownLabels > 0 && columns[2].isNumeric() && level.isNumeric() &&
           level.largest <= 1 && (columns.size() == 4 || !columns[4].isNumeric()) &&
           (layout.header.isEmpty() ||
            (columns[1].heading.contains(pitchHeading) && level.heading.contains(levelHeading)));
}

/// Such as "01 Rock" or "120 BPM": a whole number that is no time in the list below it, and a word that is no drum.
bool isNumberedTitle(Rows rows, const TableLayout& layout, const ClassMap& classMap) {
    if (rows.size() < 2 || layout.labelColumn < 0) {
        return false;
    }
    const QString number = rows[0].cells.value(layout.timeColumn);
    const QString next = rows[1].cells.value(layout.timeColumn);
    const QString word = rows[0].cells.value(layout.labelColumn);
    const auto usesWord = [&](const TableRow& row) { return row.cells.value(layout.labelColumn) == word; };
    return isWholeNumber(number) && !isWholeNumber(next) && !word.isEmpty() && !classMap.knows(word) &&
           std::ranges::count_if(rows, usesWord) == 1 &&
           ((number.size() > 1 && number.startsWith(u'0')) ||
            number.toDouble() > parseTime(next).value_or(TimeText{INFINITY}).value);
}

/// R writes each row's number under no heading.
bool startsWithRowNames(Rows rows, const QStringList& header) {
    return !header.isEmpty() &&
           std::ranges::all_of(rows,
                               [&](const TableRow& row) {
                                   return row.cells.size() == header.size() + 1 && isWholeNumber(row.cells[0]) &&
                                          isPosition(row.cells[1]);
                               }) &&
           rows[0].cells[0] == u"1" &&
           std::ranges::any_of(rows, [](const TableRow& row) { return !isWholeNumber(row.cells[1]); }) &&
           rows.back().cells[0].toULongLong() == rows.size();
}

/// Rows above the first time are titles, unless they name a drum or hold what is left of a number.
void dropTitles(std::vector<TableRow>& rows, TableLayout& layout, const Source& source) {
    static const QRegularExpression brokenNumber(R"(^(nan|inf|n/a|#.*|\S*\s?\d[.,]\d+\S?)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    const auto first = std::ranges::find_if(rows, [&](const TableRow& row) {
        const auto drums =
            std::ranges::count_if(row.cells, [&](const QString& cell) { return source.options.classMap.knows(cell); });
        const QString time = row.cells.value(layout.timeColumn);
        return isPosition(time) || excerpt(time).contains(brokenNumber) || drums > 1 ||
               (row.cells.size() > 1 && source.options.classMap.knows(row.cells.value(layout.labelColumn)));
    });
    static const QRegularExpression musicalHeading(
        "^(ticks?|beats?|bars?|measures?|steps?|takt|mesure)( (number|no|nr))?$");
    static const QRegularExpression minutesHeading("^(mins?|minutes?|minuten)$");
    if (layout.header.isEmpty() && first != rows.begin()) {
        const TableRow& above = *std::prev(first);
        if (const QString heading = above.cells.value(layout.timeColumn);
            above.cells.size() > 1 && words(heading).contains(musicalHeading)) {
            throw lineError(
                source.path, above.line,
                Text::tr(R"("%1" is in bars or timecode; export again with the ruler in seconds)").arg(heading));
        }
        if (above.cells.size() > 1 && words(above.cells.value(layout.timeColumn)).contains(minutesHeading)) {
            throw Error(source.path, Text::tr("no column holds onset times in seconds, milliseconds or samples"));
        }
    }
    if (!layout.header.isEmpty() && first != rows.begin() && layout.unit == TimeUnit::Unstated) { // A row of units.
        const QString unit = std::prev(first)->cells.value(layout.timeColumn);
        layout.unit = words(unit).contains(u' ') ? layout.unit : unitOf(unit);
    }
    rows.erase(rows.begin(), first);
    if (layout.header.isEmpty() && isNumberedTitle(rows, layout, source.options.classMap)) {
        rows.erase(rows.begin());
    }
}

} // namespace

bool isPosition(const QString& cell) {
    return parseTime(cell) || isMusicalTime(cell);
}

bool isWholeNumber(const QString& cell) {
    return !cell.isEmpty() && std::ranges::all_of(cell, [](QChar each) { return each >= u'0' && each <= u'9'; });
}

QString labelOf(const QString& cell) {
    const std::optional<double> number = cell.contains(u'.') || cell.contains(u',') ? parseNumber(cell) : std::nullopt;
    return number && *number == std::floor(*number) ? QString::number(*number, 'f', 0) : cell;
}

TableLayout takeLayout(std::vector<TableRow>& rows, Separator separator, const Source& source) {
    const ClassMap& classMap = source.options.classMap;
    const auto isKnown = [&](const QString& cell) { return classMap.knows(cell); };
    TableLayout layout;
    if (const auto index = findHeader(rows, separator)) {
        layout.header = rows[*index].cells;
        // What stands above the header is a title, unless it is plainly a hit.
        std::erase_if(rows, [&, line = rows[*index].line](const TableRow& row) {
            const bool isHit = std::ranges::any_of(row.cells, isPosition) && std::ranges::any_of(row.cells, isKnown);
            return row.cells == layout.header || (row.line < line && !isHit);
        });
    }
    // Audacity follows a label with a backslash and its frequency range.
    std::erase_if(rows,
                  [](const TableRow& row) { return row.isComment || row.cells.isEmpty() || row.cells[0] == u"\\"; });
    static const QRegularExpression noteOff("^note[ _-]?off$", QRegularExpression::CaseInsensitiveOption);
    std::erase_if(rows, [](const TableRow& row) {
        return std::ranges::any_of(row.cells, [](const QString& cell) {
            return cell.size() > 6 && cell.endsWith(u"off", Qt::CaseInsensitive) && cell.contains(noteOff);
        });
    });
    static const QRegularExpression total("^(total|sum|summe):?$", QRegularExpression::CaseInsensitiveOption);
    if (!rows.empty() && rows.back().cells[0].contains(total)) {
        rows.pop_back();
    }
    if (rows.empty()) {
        return layout;
    }
    const QStringList& top = layout.header.isEmpty() ? rows[0].cells : layout.header;
    if (std::ranges::none_of(top, isPosition) && std::ranges::count_if(top, isKnown) > 1) {
        throw Error(source.path,
                    Text::tr("the table has a column for each drum; give each hit a row of time and drum"));
    }

    if (startsWithRowNames(rows, layout.header)) {
        layout.header.prepend(QString());
    }
    const std::vector<Column> columns = describeColumns(rows, layout.header, classMap);
    if (columns.empty()) {
        throw lineError(source.path, rows[0].line,
                        Text::tr(R"(expected a time in "%1")").arg(excerpt(rows[0].cells.join(u' '))));
    }
    static const auto velocityHeading = anyWord("velocity|vel");
    static const auto articulationHeading = anyWord("articulations?|artikulation|sub ?class|technique|奏法");
    layout.timeColumn = chooseTimeColumn(columns, source);
    layout.unit = unitOf(layout.header.value(layout.timeColumn));
    layout.velocityColumn =
        firstColumn(columns, 0, [](const Column& each) { return each.heading.contains(velocityHeading); });
    layout.articulationColumn =
        firstColumn(columns, 0, [](const Column& each) { return each.heading.contains(articulationHeading); });
    layout.isNoteLayer = isNoteLayer(columns, layout);
    layout.labelColumn = layout.isNoteLayer ? 1 : chooseLabelColumn(columns, layout);
    // The articulations may be all that names the drums, beside a column of something else.
    if (layout.articulationColumn >= 0 &&
        (layout.labelColumn < 0 || (columns[layout.labelColumn].knownLabels == 0 &&
                                    !columns[layout.labelColumn].heading.contains(labelHeading())))) {
        layout.labelColumn = layout.articulationColumn;
    }
    const auto isRepeated = [&](qsizetype column) {
        return !layout.header.value(column).isEmpty() && layout.header.count(layout.header[column]) > 1;
    };
    if (isRepeated(layout.timeColumn) && isRepeated(layout.labelColumn)) {
        throw Error(source.path, Text::tr("the table has several lists side by side; give each hit its own row"));
    }
    if (layout.header.isEmpty() && layout.labelColumn >= 0) {
        layout.velocityColumn = firstColumn(columns, std::max(layout.timeColumn, layout.labelColumn) + 1,
                                            [](const Column& each) { return each.isSmall(); });
        layout.articulationColumn = firstColumn(
            columns, layout.labelColumn + 1, [](const Column& each) { return each.filled > 0 && !each.isNumeric(); });
    }
    dropTitles(rows, layout, source);
    return layout;
}

} // namespace flamlab::formats
