#include "core/labels/annotation.h"
#include "core/labels/formats/formats.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <cmath>

namespace flamlab::formats {
namespace {

struct Model {
    double rateHz = 0;
    /// A note's value is its MIDI pitch.
    bool hasMidiPitch = false;
};

} // namespace

Onsets parseSvl(QXmlStreamReader& xml, const Source& source) {
    // IDMT names a layer's drum only at the end of its file name: "Take#KD.svl".
    static const QRegularExpression nameBreak("[#_. ]");
    const QString drumInName = stemOf(source.path).section(nameBreak, -1);
    const QString layerDrum = drumInName.size() > 1 && drumInName[0].isLetter() ? drumInName : QString();

    QHash<QString, Model> modelOfDataset;
    Model model;
    Onsets onsets;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"model") {
            const QStringView units = attributes.value("units");
            modelOfDataset[attributes.value("dataset").toString()] = {
                attributes.value("sampleRate").toDouble(),
                units.startsWith(u"MIDI", Qt::CaseInsensitive) ||
                    (units.isEmpty() && attributes.value("subtype").endsWith(u"note"))};
        } else if (xml.name() == u"dataset") {
            model = modelOfDataset.value(attributes.value("id").toString());
        } else if (xml.name() == u"point") {
            const double rateHz = model.rateHz > 0 ? model.rateHz : source.options.rateHz.value_or(0);
            if (!(rateHz > 0)) {
                throw lineError(source.path, xml.lineNumber(), Text::tr("the layer's model gives no sample rate"));
            }
            bool isNumber = false;
            const double frame = attributes.value("frame").toDouble(&isNumber);
            const QString label = attributes.value("label").trimmed().toString();
            const double seconds = checkedSeconds(isNumber ? frame / rateHz : NAN, source.path, xml.lineNumber());
            if (model.hasMidiPitch) {
                const QString pitch = QString::number(std::round(attributes.value("value").toDouble()));
                onsets.push_back(noteLayerHit(seconds, pitch, attributes.value("level").toDouble(), label));
            } else {
                onsets.push_back({seconds, label.isEmpty() || label == u"New Point" ? layerDrum : QString(), label});
            }
        }
    }
    return onsets;
}

QByteArray formatSvl(const Onsets& onsets, const LabelWriteOptions& options) {
    const double rateHz = options.rateHz > 0 ? options.rateHz : 44100;
    const auto frameAt = [&](double seconds) { return QString::number(std::llround(seconds * rateHz)); };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto open = [&](const char* name, std::initializer_list<std::pair<const char*, QString>> attributes) {
        xml.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            xml.writeAttribute(key, value);
        }
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeDTD("<!DOCTYPE sonic-visualiser>");
    open("sv", {});
    open("data", {});
    open("model", {{"id", "1"},
                   {"name", "Drums"},
                   {"sampleRate", QString::number(rateHz, 'g', 12)},
                   {"start", "0"},
                   {"end", frameAt(durationOf(onsets, options))},
                   {"type", "sparse"},
                   {"dimensions", "1"},
                   {"resolution", "1"},
                   {"notifyOnAdd", "true"},
                   {"dataset", "0"}});
    xml.writeEndElement();
    open("dataset", {{"id", "0"}, {"dimensions", "1"}});
    for (const Onset& onset : onsets) {
        QString label = onset.label;
        label.removeIf([](QChar each) { return each < u' ' || each.isNonCharacter(); }); // XML cannot hold them.
        open("point", {{"frame", frameAt(onset.seconds)}, {"label", label}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
    xml.writeEndElement();
    open("display", {});
    open("layer", {{"id", "2"}, {"type", "timeinstants"}, {"name", "Drums"}, {"model", "1"}});
    xml.writeEndDocument();
    return bytes;
}

} // namespace flamlab::formats
