#include "core/labels/formats/formats.h"
#include "core/labels/formats/time_text.h"

#include <QXmlStreamReader>
#include <cmath>

namespace flamlab::formats {

Onsets parseIdmt(QXmlStreamReader& xml, const Source& source) {
    Onsets onsets;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"event") {
            continue;
        }
        const qint64 line = xml.lineNumber();
        Onset onset{.seconds = NAN};
        while (xml.readNextStartElement()) {
            if (xml.name() == u"onsetSec") {
                onset.seconds = parseNumber(xml.readElementText().trimmed()).value_or(NAN);
            } else if (xml.name() == u"instrument") {
                onset.label = xml.readElementText().trimmed();
            } else {
                xml.skipCurrentElement();
            }
        }
        if (!xml.hasError()) {
            onset.seconds = checkedSeconds(onset.seconds, source.path, line);
            onsets.push_back(onset);
        }
    }
    return onsets;
}

} // namespace flamlab::formats
