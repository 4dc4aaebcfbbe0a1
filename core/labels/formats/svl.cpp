#include "core/labels/annotation.h"
#include "core/labels/formats/formats.h"
#include "core/labels/formats/xml_writer.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <cmath>

namespace flamlab::formats {
namespace {

struct Model {
    double rateHz = 0;
    /// A note's value is its MIDI pitch.
    bool hasMidiPitch = false;
    bool holdsBeats = false;
};

Onsets pointsOf(QXmlStreamReader& xml, const Source& source, bool wantsBeats) {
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
                    (units.isEmpty() && attributes.value("subtype").endsWith(u"note")),
                namesBeats(attributes.value("name").toString())};
        } else if (xml.name() == u"dataset") {
            model = modelOfDataset.value(attributes.value("id").toString());
        } else if (xml.name() == u"point" && model.holdsBeats == wantsBeats) {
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

} // namespace

Onsets parseSvl(QXmlStreamReader& xml, const Source& source) {
    return pointsOf(xml, source, false);
}

BeatGrid parseSvlBeats(QXmlStreamReader& xml, const Source& source) {
    return gridOfBeats(pointsOf(xml, source, true));
}

QByteArray formatSvl(const Onsets& onsets, const LabelWriteOptions& options) {
    const double rateHz = options.rateHz > 0 ? options.rateHz : 44100;
    const auto frameAt = [&](double seconds) { return QString::number(std::llround(seconds * rateHz)); };
    std::vector<std::pair<QString, Onsets>> layers{{"Drums", onsets}};
    if (!options.beats.seconds.empty()) {
        layers.emplace_back("Beats", labelsOfBeats(options.beats));
    }
    // A layer's dataset, model and display have successive ids.
    const auto idOf = [](std::size_t layer, int part) { return QString::number(3 * layer + part); };
    XmlWriter xml("<!DOCTYPE sonic-visualiser>");
    xml.open("sv");
    xml.open("data");
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        xml.add("model", {},
                {{"id", idOf(layer, 1)},
                 {"name", layers[layer].first},
                 {"sampleRate", QString::number(rateHz, 'g', 12)},
                 {"start", "0"},
                 {"end", frameAt(durationOf(onsets, options))},
                 {"type", "sparse"},
                 {"dimensions", "1"},
                 {"resolution", "1"},
                 {"notifyOnAdd", "true"},
                 {"dataset", idOf(layer, 0)}});
        xml.open("dataset", {{"id", idOf(layer, 0)}, {"dimensions", "1"}});
        for (const Onset& point : layers[layer].second) {
            xml.add("point", {}, {{"frame", frameAt(point.seconds)}, {"label", point.label}});
        }
        xml.close();
    }
    xml.close();
    xml.open("display");
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        xml.add("layer", {},
                {{"id", idOf(layer, 2)},
                 {"type", "timeinstants"},
                 {"name", layers[layer].first},
                 {"model", idOf(layer, 1)}});
    }
    return xml.finish();
}

} // namespace flamlab::formats
