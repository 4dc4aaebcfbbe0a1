#pragma once

#include <QXmlStreamWriter>

namespace flamlab::formats {

/// Writes an indented XML document, without the characters that XML cannot hold.
class XmlWriter {
public:
    using Attributes = std::vector<std::pair<const char*, QString>>;

    explicit XmlWriter(const QString& documentType) {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        m_xml.writeDTD(documentType);
    }

    /// An attribute whose value is a null string is left out.
    void open(const char* name, const Attributes& attributes = {}) {
        m_xml.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            if (!value.isNull()) {
                m_xml.writeAttribute(key, printable(value));
            }
        }
    }

    void close(int levels = 1) {
        for (; levels > 0; --levels) {
            m_xml.writeEndElement();
        }
    }

    void add(const char* name, const QString& text = {}, const Attributes& attributes = {}) {
        open(name, attributes);
        if (!text.isEmpty()) {
            m_xml.writeCharacters(printable(text));
        }
        close();
    }

    void add(const char* name, int number) { add(name, QString::number(number)); }

    /// Closes what is still open.
    QByteArray finish() {
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    static QString printable(QString text) {
        return text.removeIf([](QChar each) { return each < u' ' || each.isNonCharacter(); });
    }

    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

} // namespace flamlab::formats
