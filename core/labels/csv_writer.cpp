#include "core/labels/csv_writer.h"

#include <algorithm>
#include <cmath>

namespace flamlab {
namespace {

/// Apostrophes are looked past, so that defusing can always be undone.
bool startsLikeFormula(const QString& text) {
    const auto* first = std::ranges::find_if(text, [](QChar each) { return each != u'\'' && !each.isSpace(); });
    return first != text.end() && QStringView(u"=+-@＝＋－＠").contains(*first);
}

} // namespace

QString defuseFormula(const QString& text) {
    return startsLikeFormula(text) ? u'\'' + text : text;
}

QString restoreFormula(const QString& text) {
    return text.startsWith(u'\'') && startsLikeFormula(text) ? text.sliced(1) : text;
}

CsvWriter& CsvWriter::text(const QString& cell) {
    QString safe = defuseFormula(cell);
    if (std::ranges::any_of(safe, [](QChar each) { return QStringView(u",;|\"\t\r\n").contains(each); })) {
        safe = u'"' + safe.replace(u'"', "\"\"") + u'"';
    }
    return append(safe.toUtf8());
}

CsvWriter& CsvWriter::number(double value, int decimals) {
    return append(std::isfinite(value) ? QByteArray::number(value, 'f', decimals) : QByteArray());
}

CsvWriter& CsvWriter::integer(qint64 value) {
    return append(QByteArray::number(value));
}

void CsvWriter::endRow() {
    m_bytes += '\n';
    m_rowStarted = false;
}

void CsvWriter::row(const QStringList& cells) {
    for (const QString& cell : cells) {
        text(cell);
    }
    endRow();
}

CsvWriter& CsvWriter::append(const QByteArray& cell) {
    if (m_rowStarted) {
        m_bytes += ',';
    }
    m_rowStarted = true;
    m_bytes += cell;
    return *this;
}

} // namespace flamlab
