#include "core/base/files.h"
#include "core/labels/class_map.h"
#include "core/labels/text_table.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace flamlab {
namespace {

constexpr FormatTag classMapTag{"flamlab-class-map", 1};

/// The columns of the label and of its class, if the row is a header.
std::optional<std::pair<qsizetype, qsizetype>> columnsNamedBy(const QStringList& cells) {
    const auto indexOf = [&](const char* pattern) {
        return cells.indexOf(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    const qsizetype label = indexOf(".*label.*");
    if (const qsizetype drum = indexOf(".*class.*"); drum >= 0 && label >= 0 && drum != label) {
        return std::pair(label, drum);
    }
    const qsizetype drum = indexOf("class|drum|to|target|klasse|classe");
    if (drum >= 0 && cells.size() == 2) {
        return std::pair(1 - drum, drum);
    }
    return std::nullopt;
}

ClassMap parseClassTable(const QString& text, const QString& path) {
    const Separator separator = chooseSeparator(text, path, [](const QStringList& cells) { return cells.size() >= 2; });
    std::vector<TableRow> rows = splitTable(text, separator, path);
    std::erase_if(rows, [](const TableRow& row) { return row.isComment; });
    // Only titles, which have one cell, stand above a header of two.
    const auto first = std::ranges::find_if(rows, [](const TableRow& row) { return row.cells.size() > 1; });
    const auto header = std::ranges::find_if(rows, [&](const TableRow& row) {
        return columnsNamedBy(row.cells) &&
               (&row == &*first || row.cells.join(u' ').contains("label", Qt::CaseInsensitive));
    });
    const bool hasHeader = header != rows.end();
    const auto [labelColumn, drumColumn] =
        hasHeader ? *columnsNamedBy(header->cells) : std::pair<qsizetype, qsizetype>(0, 1);

    ClassMap classMap;
    for (auto row = hasHeader ? header + 1 : rows.begin(); row != rows.end(); ++row) {
        if (row->cells.value(drumColumn).isEmpty() || (!hasHeader && row->cells.size() != 2)) {
            throw lineError(path, row->line, Text::tr("expected a label and its class"));
        }
        try {
            classMap.assign(row->cells.value(labelColumn), row->cells[drumColumn]);
        } catch (const Error& error) {
            throw lineError(path, row->line, error.message());
        }
    }
    return classMap;
}

/// Broken JSON too, which as a table would give a map that changes nothing.
bool isMeantAsJson(const QString& text, const QString& path) {
    static const QRegularExpression syntax(R"(^\h*(\{|\[\s*($|[\[{"']))|["']\s*:\s*["'\[{])",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression leastSyntax(R"([{}\[\]:]|\A\s*\z)");
    static const QRegularExpression tableComment(R"(^\h*#.*)", QRegularExpression::MultilineOption);
    return path.endsWith(".json", Qt::CaseInsensitive) ? text.contains(leastSyntax)
                                                       : QString(text).remove(tableComment).contains(syntax);
}

} // namespace

ClassMap parseClassMap(const QByteArray& bytes, const QString& path) {
    const QString text = decodeText(bytes, path);
    if (!isMeantAsJson(text, path)) {
        return parseClassTable(text, path);
    }
    const QJsonObject object = parseJsonObject(text.toUtf8(), path);
    requireFormat(object, classMapTag, path);
    return ClassMap::fromJson(object, path);
}

ClassMap readClassMap(const QString& path) {
    return path.isEmpty() ? ClassMap() : parseClassMap(readFile(path, mebibyte), path);
}

void writeClassMap(const QString& path, const ClassMap& classMap) {
    writeJsonFile(path, classMap.toJson(), classMapTag);
}

} // namespace flamlab
