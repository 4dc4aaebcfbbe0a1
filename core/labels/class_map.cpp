#include "core/labels/class_map.h"

#include "core/labels/text_table.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <array>

namespace flamlab {
namespace {

struct BuiltInDrum {
    const char* drum;
    const char* displayName;
    int midiNote;
    /// In normal form: General MIDI and Roland notes, words, and the codes of ENST and MDB Drums.
    const char* labels;
};

constexpr std::array builtInDrums{
    BuiltInDrum{"KD", QT_TRANSLATE_NOOP("flamlab::Text", "Kick"), 36, "35 36 kd bd kick bass"},
    BuiltInDrum{"SD", QT_TRANSLATE_NOOP("flamlab::Text", "Snare"), 38,
                "38 40 sd sd- sn snare rimshot snarerimshot rs sdb sdd sdf sdg sdns"},
    BuiltInDrum{"HH", QT_TRANSLATE_NOOP("flamlab::Text", "Hi-hat"), 42, "22 26 42 44 46 hh hihat hat chh ohh phh"},
    BuiltInDrum{"TT", QT_TRANSLATE_NOOP("flamlab::Text", "Toms"), 47,
                "41 43 45 47 48 50 58 tt tom tomtom ht lt mt ft lft lmt ltr mtr hit mht hft"},
    BuiltInDrum{"CY", QT_TRANSLATE_NOOP("flamlab::Text", "Cymbals"), 49,
                "49 51 52 53 55 57 59 cy cymbal ride ridebell crash china chinese splash c rc cr ch spl rdc rdb crc "
                "chc spc"},
    BuiltInDrum{otherDrum, QT_TRANSLATE_NOOP("flamlab::Text", "Other"), 56,
                "37 39 54 56 ot other cs cb stick sweep sst tmb sidestick crossstick clap handclap cowbell tambourine"},
};

const BuiltInDrum* builtIn(const QString& drum) {
    const auto* found = std::ranges::find_if(builtInDrums, [&](const BuiltInDrum& each) { return drum == each.drum; });
    return found == builtInDrums.end() ? nullptr : found;
}

QString normalForm(const QString& label) {
    QString form = label.normalized(QString::NormalizationForm_KC).trimmed().toCaseFolded();
    if (form.size() > 1 && form.endsWith(u'.')) {
        form.chop(1);
    }
    if (form != u"sd-") { // ENST's snare with the wires off.
        form.removeIf([](QChar character) {
            return character.isSpace() || character == u'_' || character.category() == QChar::Punctuation_Dash;
        });
    }
    return form;
}

QString defaultDrum(const QString& form) {
    static const QHash<QString, QString> drumOfLabel = [] {
        QHash<QString, QString> table;
        for (const BuiltInDrum& each : builtInDrums) {
            for (const QString& label : QString(each.labels).split(' ')) {
                table.insert(label, each.drum);
            }
        }
        return table;
    }();
    constexpr qsizetype longestName = 40;
    if (const auto exact = drumOfLabel.find(form); exact != drumOfLabel.end()) {
        return *exact;
    }
    // "Closed Hi-Hat", "Low Floor Tom" and "Crash Cymbal 2" are a known word among qualifiers.
    static const QRegularExpression qualified(
        "^(?:open|closed?|pedal|half|acoustic|electric|low|mid|high|hi(?!hat)|floor|rack)*"
        "([a-z]+?)(?:drum|cymbal)?s?(?:open|closed?|pedal|half|low|mid|high|hi|floor)*\\d*$");
    static const QRegularExpression punctuation("[(),]"); // "Hi-Hat (open)" and "Tom, low".
    return form.size() > longestName
               ? QString()
               : drumOfLabel.value(qualified.match(QString(form).remove(punctuation)).captured(1));
}

} // namespace

const QStringList& paperDrums() {
    static const QStringList drums{"KD", "SD", "HH"};
    return drums;
}

QString drumDisplayName(const QString& drum) {
    const BuiltInDrum* known = builtIn(drum);
    return known != nullptr ? Text::tr(known->displayName) : drum;
}

QStringList ClassMap::drums() const {
    return scoredDrums() << otherDrum;
}

QStringList ClassMap::scoredDrums() const {
    return paperDrums() + QStringList{"TT", "CY"} + m_userDrums;
}

QString ClassMap::lookUp(const QString& label) const {
    const QString form = normalForm(label);
    if (const auto assigned = m_assignments.find(form); assigned != m_assignments.end()) {
        return assigned->drum;
    }
    for (const QString& drum : m_userDrums) {
        if (normalForm(drum) == form) {
            return drum;
        }
    }
    // Assigning a built-in class to another takes all its labels along.
    const QString drum = defaultDrum(form);
    const auto redirected = m_assignments.find(drum.toLower());
    return drum.isEmpty() || redirected == m_assignments.end() ? drum : redirected->drum;
}

QString ClassMap::drumFor(const QString& label) const {
    const QString drum = lookUp(label);
    return drum.isEmpty() ? otherDrum : drum;
}

bool ClassMap::knows(const QString& label) const {
    return !lookUp(label).isEmpty();
}

int ClassMap::midiNoteFor(const QString& drum) const {
    const BuiltInDrum* known = builtIn(drum);
    if (known != nullptr && drumFor(QString::number(known->midiNote)) == drum) {
        return known->midiNote;
    }
    constexpr int firstHandPercussionNote = 60;
    for (int note = 0; note < 128; ++note) {
        if (lookUp(QString::number(note)) == drum) {
            return note;
        }
    }
    return known != nullptr ? known->midiNote
                            : std::min(127, firstHandPercussionNote + static_cast<int>(m_userDrums.indexOf(drum)));
}

void ClassMap::classify(Onsets& onsets) const {
    QHash<std::pair<QString, QString>, QString> seen;
    for (Onset& onset : onsets) {
        QString& drum = seen[{onset.label, onset.drum}];
        if (drum.isEmpty()) {
            drum = drumFor(knows(onset.label) ? onset.label : onset.drum);
        }
        onset.drum = drum;
    }
}

void ClassMap::reclassify(Onsets& onsets, const ClassMap& previous) const {
    if (*this == previous) {
        return;
    }
    QHash<QString, std::pair<QString, QString>> seen;
    const auto change = [&](const QString& label) {
        auto& entry = seen[label];
        if (entry.first.isEmpty()) {
            entry = {previous.drumFor(label), drumFor(label)};
        }
        return entry;
    };
    for (Onset& onset : onsets) {
        const auto [before, after] = change(onset.label);
        const bool followsLabel = onset.drum == before || (before != after && onset.provenance == Provenance::Imported);
        if (followsLabel && !onset.label.isEmpty()) {
            onset.drum = after;
        } else if (const auto [from, to] = change(onset.drum); from != to) {
            onset.drum = to;
        }
    }
}

QString ClassMap::addDrum(const QString& drum) {
    const QString form = normalForm(drum);
    if (form.isEmpty()) {
        throw Error(Text::tr("a class needs a name"));
    }
    const QStringList existing = drums();
    for (const QString& each : existing) {
        if (normalForm(each) == form || (builtIn(each) != nullptr && normalForm(builtIn(each)->displayName) == form)) {
            return each;
        }
    }
    // These mean a whole built-in class, whereas "Ride" or "Open hi-hat" sets a part of one apart.
    static const QStringList synonyms{"bd", "bassdrum", "kickdrum", "snaredrum", "hat", "tom", "cymbal"};
    if (synonyms.contains(form)) {
        return defaultDrum(form);
    }
    if (existing.size() >= maximumDrums) {
        throw Error(Text::tr("a class map holds at most %1 classes").arg(maximumDrums));
    }
    m_userDrums.append(drum.simplified());
    return m_userDrums.back();
}

void ClassMap::removeDrum(const QString& drum) {
    if (m_userDrums.removeOne(drum)) {
        m_assignments.removeIf([&](const auto& entry) { return entry.value().drum == drum; });
    }
}

void ClassMap::assign(const QString& label, const QString& drum) {
    const QString name = addDrum(drum);
    m_assignments.insert(normalForm(label), {label.trimmed(), name});
}

void ClassMap::unassign(const QString& label) {
    m_assignments.remove(normalForm(label));
}

void ClassMap::merge(const ClassMap& other) {
    for (const QString& drum : other.m_userDrums) {
        addDrum(drum);
    }
    for (const Assignment& assignment : other.m_assignments) {
        assign(assignment.label, assignment.drum);
    }
}

QMap<QString, QString> ClassMap::assignments() const {
    QMap<QString, QString> sorted;
    for (const Assignment& assignment : m_assignments) {
        sorted.insert(assignment.label, assignment.drum);
    }
    return sorted;
}

QJsonObject ClassMap::toJson() const {
    QJsonObject labels;
    const auto sorted = assignments();
    for (auto entry = sorted.begin(); entry != sorted.end(); ++entry) {
        labels[entry.key()] = entry.value();
    }
    return {{"classes", QJsonArray::fromStringList(m_userDrums)}, {"labels", labels}};
}

ClassMap ClassMap::fromJson(const QJsonObject& object, const QString& path) {
    if (!object.isEmpty() && !object["labels"].isObject()) {
        throw Error(path, Text::tr(R"(a class map needs "labels": {"a label": "its class", …})"));
    }
    ClassMap classMap;
    try {
        for (const auto& drum : object["classes"].toArray()) {
            classMap.addDrum(drum.toString());
        }
        const QJsonObject labels = object["labels"].toObject();
        for (auto entry = labels.begin(); entry != labels.end(); ++entry) {
            classMap.assign(entry.key(), entry.value().toString());
        }
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
    return classMap;
}

QString describeUnknownLabels(const Onsets& onsets, const ClassMap& classMap) {
    constexpr qsizetype mostNamed = 6;
    QHash<QString, bool> isKnown;
    QStringList named;
    int count = 0;
    for (const Onset& onset : onsets) {
        if (onset.drum != otherDrum || onset.provenance != Provenance::Imported) {
            continue;
        }
        if (!isKnown.contains(onset.label)) {
            isKnown[onset.label] = classMap.knows(onset.label);
            if (!isKnown[onset.label] && named.size() <= mostNamed) {
                named << (named.size() < mostNamed ? u'"' + excerpt(onset.label) + u'"' : QString("…"));
            }
        }
        count += isKnown[onset.label] ? 0 : 1;
    }
    return count == 0 ? QString()
                      : Text::tr("%n hit(s) with unknown labels went to the class OT: %1", nullptr, count)
                            .arg(named.join(", "));
}

} // namespace flamlab
