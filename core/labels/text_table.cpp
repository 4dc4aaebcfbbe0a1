#include "core/labels/text_table.h"

#include "core/labels/csv_writer.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <array>
#include <optional>
#include <utility>

namespace flamlab {
namespace {

constexpr qsizetype maximumCells = 10'000'000;

class TableSplitter {
public:
    TableSplitter(QStringView text, Separator separator) : m_text(text), m_separator(separator) {}

    [[nodiscard]] bool atEnd() const { return m_position >= m_text.size(); }

    TableRow nextRow() {
        skipPadding();
        TableRow row{m_line, {}, !atEnd() && (m_text[m_position] == u'#' || m_text[m_position] == u'`')};
        for (bool more = true; more;) {
            const Cell cell = nextCell();
            QString text = cell.text.trimmed().toString();
            row.cells.append(restoreFormula(cell.isQuoted ? text.replace("\"\"", "\"") : text));
            more = !cell.endsRow;
        }
        ++m_line;
        return row;
    }

    /// Stores nothing, so that too large a table is refused before it takes any memory.
    bool hasMoreCellsThan(qsizetype limit) {
        for (; limit >= 0 && !atEnd(); --limit) {
            nextCell();
        }
        return limit < 0;
    }

private:
    struct Cell {
        QStringView text;
        bool isQuoted = false;
        bool endsRow = false;
    };

    Cell nextCell() {
        skipPadding();
        const std::optional<QStringView> quoted = quotedCell();
        const Cell cell{quoted ? *quoted : plainCell(), quoted.has_value(), atEnd() || m_text[m_position] == u'\n'};
        ++m_position;
        return cell;
    }

    [[nodiscard]] bool endsCell(qsizetype position) const {
        if (position >= m_text.size()) {
            return true;
        }
        const QChar character = m_text[position];
        return character == u'\n' || character == static_cast<char16_t>(m_separator) ||
               (m_separator == Separator::Space && character.isSpace());
    }

    void skipPadding() {
        while (!atEnd() && m_text[m_position].isSpace() && m_text[m_position] != u'\n' &&
               (m_separator == Separator::Space || !endsCell(m_position))) {
            ++m_position;
        }
    }

    QStringView plainCell() {
        const qsizetype start = m_position;
        while (!endsCell(m_position)) {
            ++m_position;
        }
        return m_text.mid(start, m_position - start);
    }

    /// Quotation marks count only around a whole cell: Audacity writes them as ordinary characters.
    std::optional<QStringView> quotedCell() {
        const qsizetype close = m_position + closingQuote(m_text.mid(m_position));
        if (close < m_position) {
            return {};
        }
        qsizetype end = close + 1;
        while (!endsCell(end) && m_text[end].isSpace()) {
            ++end;
        }
        const QStringView inside = m_text.sliced(m_position + 1, close - m_position - 1);
        const auto lineBreaks = inside.count(u'\n');
        if (!endsCell(end) || (lineBreaks > 0 && m_separator == Separator::Tab)) {
            return {};
        }
        m_line += static_cast<int>(lineBreaks);
        m_position = end;
        return inside;
    }

    QStringView m_text;
    Separator m_separator;
    qsizetype m_position = 0;
    int m_line = 1;
};

/// Spaces separate only where every comma is a decimal one: "0,25 kick", but not "kick, 0.25".
bool hasStrayComma(const QStringList& cells) {
    static const QRegularExpression stray(R"((?<!\d),|,(?!\d)|,\d+[,.])");
    return std::ranges::any_of(cells, [](const QString& cell) { return cell.contains(stray); });
}

/// "0,25;" is a time and an empty cell, not two cells.
bool endsInEmptyCells(const QStringList& cells) {
    static const QRegularExpression padded(R"(^\d+;+$)");
    return cells.back().contains(padded);
}

} // namespace

QString decodeText(const QByteArray& bytes, const QString& path) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        throw Error(path, Text::tr("this is not text in UTF-8 or UTF-16; if it holds labels, save it as UTF-8 text"));
    }
    // In one pass: QString::replace takes quadratic time when the length changes.
    QChar* end = text.data();
    QChar previous;
    for (const QChar character : std::as_const(text)) {
        if (character != QChar::ByteOrderMark && (character != u'\n' || previous != u'\r')) {
            *end++ = character == u'\r' ? QChar(u'\n') : character;
        }
        previous = character;
    }
    text.truncate(end - text.constData());
    return text;
}

Error lineError(const QString& path, qint64 line, const QString& cause) {
    return {path, Text::tr("line %1: %2").arg(line).arg(cause)};
}

QString excerpt(QStringView text) {
    constexpr qsizetype length = 40;
    return text.left(length).toString().simplified() + (text.size() > length ? "…" : "");
}

qsizetype closingQuote(QStringView text) {
    qsizetype close = text.startsWith(u'"') ? text.indexOf(u'"', 1) : -1;
    while (close >= 0 && text.sliced(close + 1).startsWith(u'"')) {
        close = text.indexOf(u'"', close + 2);
    }
    return close;
}

Separator chooseSeparator(const QString& text, const QString& path,
                          const std::function<bool(const QStringList& cells)>& isData) {
    constexpr qsizetype sampleLength = 16384;
    constexpr std::array separators{Separator::Tab, Separator::Semicolon, Separator::Bar, Separator::Space,
                                    Separator::Comma};
    std::array<qsizetype, separators.size()> dataRows{};
    for (std::size_t index = 0; index < separators.size(); ++index) {
        const auto rows = splitTable(QStringView(text).trimmed().left(sampleLength), separators[index], path);
        dataRows[index] = std::ranges::count_if(rows, [&](const TableRow& row) {
            return !row.isComment && row.cells.size() > 1 && isData(row.cells) && !endsInEmptyCells(row.cells) &&
                   (separators[index] != Separator::Space || !hasStrayComma(row.cells));
        });
    }
    // The order decides unless a later one is far better, so that a title cannot tip the balance.
    const qsizetype most = std::ranges::max(dataRows);
    for (std::size_t index = 0; index < separators.size(); ++index) {
        if (2 * dataRows[index] > most) {
            return separators[index];
        }
    }
    // One column. A spreadsheet may still have padded it with empty cells.
    if (text.contains(";\n")) {
        return Separator::Semicolon;
    }
    return text.contains(",\n") ? Separator::Comma : Separator::Tab;
}

std::vector<TableRow> splitTable(QStringView text, Separator separator, const QString& path) {
    static const QRegularExpression spreadsheetError("^#(N/A|[A-Z/0]+[!?])$");
    static const QRegularExpression rowNumber(R"(^#\d+$)");
    if (text.size() > maximumCells && TableSplitter(text, separator).hasMoreCellsThan(maximumCells)) {
        throw Error(path, Text::tr("the table has more than the limit of %L1 cells").arg(maximumCells));
    }
    std::vector<TableRow> rows;
    for (TableSplitter splitter(text, separator); !splitter.atEnd();) {
        TableRow row = splitter.nextRow();
        while (!row.cells.isEmpty() && row.cells.back().isEmpty()) {
            row.cells.removeLast();
        }
        if (!row.cells.isEmpty()) {
            const bool isNumbered = row.isComment && row.cells.size() > 1 && separator != Separator::Space &&
                                    row.cells.front().contains(rowNumber);
            row.isComment = row.isComment && !isNumbered && !row.cells.front().contains(spreadsheetError);
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace flamlab
