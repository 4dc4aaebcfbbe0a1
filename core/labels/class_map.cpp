#include "core/labels/class_map.h"

#include "core/labels/text_table.h"

#include <QJsonArray>
#include <QJsonObject>
#include <algorithm>
#include <ranges>

namespace flamlab {

QStringList ClassMap::drums() const {
    return scoredDrums() << otherDrum;
}

QStringList ClassMap::scoredDrums() const {
    return standardDrums() + m_userDrums;
}

QString ClassMap::lookUp(const QString& label, Notation notation) const {
    const QString form = normalForm(label);
    if (const auto assigned = m_assignments.find(form); assigned != m_assignments.end()) {
        return assigned->drum;
    }
    if (const auto named = std::ranges::find(m_userDrums, form, normalForm); named != m_userDrums.end()) {
        return *named;
    }
    const DrumKind* kind = kindNamed(label, notation);
    // Assigning a built-in class to another takes all its labels along.
    return kind == nullptr ? QString() : m_assignments.value(normalForm(kind->drum), {{}, kind->drum}).drum;
}

QString ClassMap::drumFor(const QString& label, Notation notation) const {
    const QString drum = lookUp(label, notation);
    return drum.isEmpty() ? otherDrum : drum;
}

Articulation ClassMap::articulationFor(const QString& label, Notation notation) const {
    const QString drum = drumFor(label, notation);
    const DrumKind* own = kindNamed(label, notation);
    // The name of a user's class speaks for a label that says less, or that means another drum by default.
    const DrumKind* named = isBuiltInDrum(drum) ? nullptr : kindNamed(drum);
    if (named != nullptr &&
        (own == nullptr || own->articulation == Articulation::None || qstrcmp(own->drum, named->drum) != 0)) {
        return named->articulation;
    }
    return own != nullptr && articulationFits(own->articulation, drum) ? own->articulation : Articulation::None;
}

bool ClassMap::knows(const QString& label, Notation notation) const {
    return !lookUp(label, notation).isEmpty();
}

int ClassMap::midiNoteFor(const QString& drum, Articulation articulation) const {
    const DrumKind& kind = kindOf(drum, articulationFits(articulation, drum) ? articulation : Articulation::None);
    const auto readsBack = [&](int note) { return lookUp(QString::number(note)) == drum; };
    constexpr int lowestGeneralMidiNote = 35;
    for (const int note : kind.midiNotes) {
        if (note >= lowestGeneralMidiNote && readsBack(note)) {
            return note;
        }
    }
    const int usual = kind.midiNotes.front();
    // A side stick that counts as a snare still sounds as one, unless the map makes another drum of its note.
    if (isBuiltInDrum(drum) && kind.articulation != Articulation::None) {
        return articulationFor(QString::number(usual)) == kind.articulation ? usual : midiNoteFor(drum);
    }
    const bool isNamed = isBuiltInDrum(drum) || kind.articulation != Articulation::None || kindNamed(drum) != nullptr;
    // Lower numbers are no drum notes, but some dataset's own numbering.
    for (int note = isNamed ? lowestDrumNote : 0; note < 128; ++note) {
        if (readsBack(note)) {
            return note;
        }
    }
    constexpr int firstHandPercussionNote = 60;
    return isNamed ? usual : std::min(127, firstHandPercussionNote + static_cast<int>(m_userDrums.indexOf(drum)));
}

void ClassMap::classify(Onsets& onsets) const {
    const Notation notation = notationOf(onsets);
    QHash<std::pair<QString, QString>, std::pair<QString, Articulation>> seen;
    for (Onset& onset : onsets) {
        auto& [drum, articulation] = seen[{onset.label, onset.drum}];
        if (drum.isEmpty()) {
            const QString& name = knows(onset.label, notation) ? onset.label : onset.drum;
            drum = drumFor(name, notation);
            articulation = articulationFor(name, notation);
        }
        onset.drum = drum;
        if (onset.articulation == Articulation::None || !articulationFits(onset.articulation, drum)) {
            onset.articulation = articulation;
        }
    }
}

void ClassMap::articulate(Onsets& onsets) const {
    Onsets asRead = onsets;
    for (Onset& onset : asRead) {
        onset.drum.clear();
    }
    classify(asRead);
    for (const auto& [onset, read] : std::views::zip(onsets, asRead)) {
        if (onset.articulation == Articulation::None && onset.drum == read.drum) {
            onset.articulation = read.articulation;
        }
    }
}

void ClassMap::reclassify(Onsets& onsets, const ClassMap& previous) const {
    if (*this == previous) {
        return;
    }
    struct Change {
        QString from;
        QString to;
        Articulation implied = Articulation::None;
        Articulation implies = Articulation::None;
    };
    const Notation notation = notationOf(onsets);
    QHash<QString, Change> seen;
    const auto changeOf = [&](const QString& label) {
        Change& change = seen[label];
        if (change.from.isEmpty()) {
            change = {previous.drumFor(label, notation), drumFor(label, notation),
                      previous.articulationFor(label, notation), articulationFor(label, notation)};
        }
        return change;
    };
    for (Onset& onset : onsets) {
        Change change = changeOf(onset.label);
        const bool followsLabel =
            onset.drum == change.from || (change.from != change.to && onset.provenance == Provenance::Imported);
        if (!followsLabel || onset.label.isEmpty()) {
            change = changeOf(onset.drum);
        }
        if (change.from != change.to) {
            onset.drum = change.to;
            if (onset.articulation == change.implied || !articulationFits(onset.articulation, onset.drum)) {
                onset.articulation = change.implies;
            }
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
        if (normalForm(each) == form || (isBuiltInDrum(each) && normalForm(kindOf(each).displayName) == form)) {
            return each;
        }
    }
    // These mean a whole built-in class, whereas "Ride" or "Open hi-hat" sets a part of one apart. A longer
    // list would take classes away from the maps that people have stored.
    static const QStringList synonyms{"bd", "bassdrum", "kickdrum", "snaredrum", "hat", "tom", "cymbal"};
    if (synonyms.contains(form)) {
        return kindNamed(form)->drum;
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
    if (object.contains("classes") && !object["classes"].isArray()) {
        throw Error(path, Text::tr(R"(the "classes" of a class map must be a list of names, in square brackets)"));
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
    const Notation notation = notationOf(onsets);
    QHash<QString, bool> isKnown;
    QStringList named;
    int count = 0;
    for (const Onset& onset : onsets) {
        if (onset.drum != otherDrum || onset.provenance != Provenance::Imported) {
            continue;
        }
        if (!isKnown.contains(onset.label)) {
            isKnown[onset.label] = classMap.knows(onset.label, notation);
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
