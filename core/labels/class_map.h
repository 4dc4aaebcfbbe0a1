#pragma once

#include "core/labels/drum_words.h"

#include <QHash>
#include <QMap>
#include <QStringList>

class QJsonObject;

namespace flamlab {

/// Sorts labels (words, MIDI note numbers, the codes of the public datasets) into classes. It is the default map plus
/// the user's own classes and assignments. Letter case, spaces, underscores and hyphens do not matter.
class ClassMap {
public:
    static constexpr int maximumDrums = 128;

    /// In lane order: KD, SD, HH, TT, CY, the user's classes, OT.
    [[nodiscard]] QStringList drums() const;
    /// All but OT.
    [[nodiscard]] QStringList scoredDrums() const;

    [[nodiscard]] QString drumFor(const QString& label, Notation notation = Notation::Words) const;
    /// The label's own, unless the map makes another kind of drum of it.
    [[nodiscard]] Articulation articulationFor(const QString& label, Notation notation = Notation::Words) const;
    /// Whether the user's assignments or the default map name this label; an unknown one falls into OT.
    [[nodiscard]] bool knows(const QString& label, Notation notation = Notation::Words) const;
    /// The General MIDI note of the articulation or the class, unless the map gives the class another.
    [[nodiscard]] int midiNoteFor(const QString& drum, Articulation articulation = Articulation::None) const;

    /// Sets every onset's class from its label, and its articulation if it has none that fits. An unknown label defers
    /// to what `drum` held, if that names a class.
    void classify(Onsets& onsets) const;
    /// Gives each onset without an articulation that of its label, unless a person has relabelled it.
    void articulate(Onsets& onsets) const;
    /// Moves onsets from the classes that `previous` gave them to this map's. Those that a person relabelled stay,
    /// unless their whole class is assigned to another.
    void reclassify(Onsets& onsets, const ClassMap& previous) const;

    /// Returns the class's name as the map spells it. Throws Error for an empty name or too many classes.
    QString addDrum(const QString& drum);
    /// Removes a user's class and the assignments to it. The built-in classes stay.
    void removeDrum(const QString& drum);
    /// Sends a label to a class, which is added if it is new.
    void assign(const QString& label, const QString& drum);
    /// Adds the other map's classes and assignments, which win over this one's.
    void merge(const ClassMap& other);
    /// The user's assignments, from label to class.
    [[nodiscard]] QMap<QString, QString> assignments() const;

    [[nodiscard]] QJsonObject toJson() const;
    /// `path` is for messages.
    static ClassMap fromJson(const QJsonObject& object, const QString& path);

    bool operator==(const ClassMap&) const = default;

private:
    struct Assignment {
        QString label;
        QString drum;
        bool operator==(const Assignment&) const = default;
    };

    [[nodiscard]] QString lookUp(const QString& label, Notation notation = Notation::Words) const;

    QStringList m_userDrums;
    /// By the label's normal form.
    QHash<QString, Assignment> m_assignments;
};

/// A sentence that names the labels which fell into OT because the map does not know them; empty if there are none.
QString describeUnknownLabels(const Onsets& onsets, const ClassMap& classMap);

/// Reads a JSON class map, or a table with a label and its class on each line. An empty path gives the default map.
ClassMap readClassMap(const QString& path);
ClassMap parseClassMap(const QByteArray& bytes, const QString& path);
void writeClassMap(const QString& path, const ClassMap& classMap);

} // namespace flamlab
