#include "models/results/sheet.h"

#include "core/labels/csv_writer.h"
#include "core/study/report.h"

#include <QLocale>

namespace flamlab {
namespace {

constexpr int csvDecimals = 6;

} // namespace

QString Cell::shown() const {
    return number ? QLocale().toString(*number, 'f', decimals) + text : text;
}

QByteArray Sheet::csv() const {
    CsvWriter writer;
    writer.row(keys);
    for (const std::vector<Cell>& row : rows) {
        for (const Cell& cell : row) {
            cell.number ? writer.number(*cell.number, cell.decimals == 0 ? 0 : csvDecimals)
                        : writer.text(cell.key.isEmpty() ? cell.drum : cell.key);
        }
        writer.endRow();
    }
    return writer.bytes();
}

QString Sheet::latex() const {
    std::vector<QStringList> grid{header};
    for (const std::vector<Cell>& row : rows) {
        QStringList& cells = grid.emplace_back();
        for (const Cell& cell : row) {
            cells << (cell.number ? QString::number(*cell.number, 'f', cell.decimals) : cell.text);
        }
    }
    return latexTabular(grid);
}

QString Sheet::html() const {
    QString text = R"(<table cellspacing="0" cellpadding="5" border="1" style="border-collapse:collapse"><tr>)";
    for (const QString& title : header) {
        text += "<th>" + title.toHtmlEscaped().replace('\n', "<br>") + "</th>";
    }
    for (const std::vector<Cell>& row : rows) {
        text += "</tr><tr>";
        for (const Cell& cell : row) {
            text +=
                QString(R"(<td align="%1" style="white-space:nowrap;font-weight:%2">%3</td>)")
                    .arg(cell.number ? "right" : "left", cell.strong ? "bold" : "normal", cell.shown().toHtmlEscaped());
        }
    }
    return text + "</tr></table>";
}

void SheetModel::setSheet(Sheet sheet) {
    if (sheet.header == m_sheet.header && sheet.rows.size() == m_sheet.rows.size() && !sheet.rows.empty()) {
        m_sheet = std::move(sheet);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        beginResetModel();
        m_sheet = std::move(sheet);
        endResetModel();
    }
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.rows.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.header.size());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight));
    }
    return role == Qt::DisplayRole ? cell(index).shown() : QVariant();
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignBottom | (section == 0 ? Qt::AlignLeft : Qt::AlignRight));
    }
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_sheet.header.value(section) : QVariant();
}

} // namespace flamlab
