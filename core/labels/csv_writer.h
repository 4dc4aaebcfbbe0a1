#pragma once

#include <QStringList>

namespace flamlab {

/// Builds UTF-8 CSV that is safe to open in a spreadsheet: text that would be taken for a formula gets a leading
/// apostrophe, and numbers have a decimal point in any locale.
class CsvWriter {
public:
    CsvWriter& text(const QString& cell);
    /// A value that is not finite leaves the cell empty.
    CsvWriter& number(double value, int decimals = 6);
    CsvWriter& integer(qint64 value);
    void endRow();
    /// A whole row of text, such as the header.
    void row(const QStringList& cells);

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }

private:
    CsvWriter& append(const QByteArray& cell);

    QByteArray m_bytes;
    bool m_rowStarted = false;
};

/// The text with an apostrophe in front if a spreadsheet would take it for a formula.
QString defuseFormula(const QString& text);
/// Undoes defuseFormula.
QString restoreFormula(const QString& text);

} // namespace flamlab
