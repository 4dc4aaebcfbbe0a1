#include "core/base/files.h"
#include "core/labels/class_map.h"
#include "core/labels/text_table.h"

#include <QJsonObject>

namespace flamlab {
namespace {

constexpr FormatTag classMapTag{"flamlab-class-map", 1};

qsizetype columnNamed(const QStringList& header, const QString& name) {
    const auto found =
        std::ranges::find_if(header, [&](const QString& cell) { return cell.contains(name, Qt::CaseInsensitive); });
    return found == header.end() ? -1 : found - header.begin();
}

ClassMap parseClassTable(const QString& text, const QString& path) {
    const Separator separator = chooseSeparator(text, path, [](const QStringList& cells) { return cells.size() >= 2; });
    std::vector<TableRow> rows = splitTable(text, separator, path);
    std::erase_if(rows, [](const TableRow& row) { return row.isComment; });
    const auto header = std::ranges::find_if(rows, [](const TableRow& row) {
        const qsizetype drum = columnNamed(row.cells, "class");
        const qsizetype label = columnNamed(row.cells, "label");
        return drum >= 0 && label >= 0 && drum != label;
    });
    const bool hasHeader = header != rows.end();
    const qsizetype labelColumn = hasHeader ? columnNamed(header->cells, "label") : 0;
    const qsizetype drumColumn = hasHeader ? columnNamed(header->cells, "class") : 1;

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

} // namespace

ClassMap parseClassMap(const QByteArray& bytes, const QString& path) {
    const QString text = decodeText(bytes, path);
    if (!QStringView(text).trimmed().startsWith(u'{')) {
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
