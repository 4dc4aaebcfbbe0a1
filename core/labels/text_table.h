#pragma once

#include "core/base/error.h"

#include <QStringList>
#include <functional>
#include <vector>

namespace flamlab {

/// UTF-8, or the encoding that a byte-order mark names, with every kind of line end as '\n'. Throws Error.
QString decodeText(const QByteArray& bytes, const QString& path);

Error lineError(const QString& path, qint64 line, const QString& cause);
/// The start of a user's text, short enough for a message.
QString excerpt(QStringView text);

/// Where the quoted string at the start of `text` closes, passing over doubled quotes; -1 if there is none.
qsizetype closingQuote(QStringView text);

/// Space stands for any run of spaces and tabs.
enum class Separator : char16_t { Tab = u'\t', Semicolon = u';', Bar = u'|', Space = u' ', Comma = u',' };

struct TableRow {
    /// Counted from 1.
    int line = 0;
    /// Trimmed and unquoted. The last one is never empty.
    QStringList cells;
    /// The line starts with '#', or is the fence of pasted Markdown. It may still be a header.
    bool isComment = false;
};

/// The separator under which the text's first rows look most like data, to `isData`.
Separator chooseSeparator(const QString& text, const QString& path,
                          const std::function<bool(const QStringList& cells)>& isData);

/// The rows that are not blank. Throws Error for a table of many millions of cells.
std::vector<TableRow> splitTable(QStringView text, Separator separator, const QString& path);

} // namespace flamlab
