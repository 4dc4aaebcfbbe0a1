#include "core/labels/formats/formats.h"

#include <algorithm>
#include <map>

namespace flamlab::formats {
namespace {

/// Writes hits in the vocabulary of the labels that they were read with.
class Speller {
public:
    Speller(const Onsets& onsets, const ClassMap& classMap) : m_classMap(classMap), m_notation(notationOf(onsets)) {
        QMap<QString, qsizetype> counts;
        for (const Onset& onset : onsets) {
            ++counts[onset.label];
        }
        counts.remove({});
        m_hasLabels = !counts.isEmpty();
        for (const auto [label, count] : counts.asKeyValueRange()) {
            if (classMap.knows(label, m_notation)) {
                QString& usual = m_usualLabels[meaningOf(label)];
                usual = count > counts.value(usual) ? label : usual;
            }
        }
    }

    [[nodiscard]] QString spell(const Onset& onset) const {
        const auto [drum, articulation] = meaningOf(onset.label);
        const bool isContradicted = articulation != Articulation::None && onset.articulation != Articulation::None &&
                                    articulation != onset.articulation;
        if (!onset.label.isEmpty() && drum == onset.drum && !isContradicted) {
            return onset.label;
        }
        if (!m_hasLabels) {
            return onset.drum;
        }
        const auto found = m_usualLabels.find({onset.drum, onset.articulation});
        const QString usual = found == m_usualLabels.end() ? QString() : found->second;
        const DrumKind& kind = kindOf(onset.drum, onset.articulation);
        const QString own = wordFor(kind, m_notation);
        // A dataset's other codes for a plain hit say more than is known, such as that the snares were off.
        const bool prefersOwn =
            onset.articulation == Articulation::None && (m_notation == Notation::Enst || m_notation == Notation::Mdb);
        for (const QString& word : {prefersOwn ? own : usual, usual, own, wordFor(kindOf(onset.drum), m_notation),
                                    wordFor(kind, Notation::Words)}) {
            if (!word.isEmpty() && m_classMap.drumFor(word, m_notation) == onset.drum) {
                return word;
            }
        }
        return onset.drum;
    }

private:
    using Meaning = std::pair<QString, Articulation>;

    [[nodiscard]] Meaning meaningOf(const QString& label) const {
        return {m_classMap.drumFor(label, m_notation), m_classMap.articulationFor(label, m_notation)};
    }

    const ClassMap& m_classMap;
    Notation m_notation;
    bool m_hasLabels = false;
    std::map<Meaning, QString> m_usualLabels;
};

} // namespace

void spellLabels(Onsets& onsets, const LabelWriteOptions& options) {
    const auto speller =
        options.originalLabels ? std::make_optional<Speller>(onsets, options.classMap) : std::optional<Speller>();
    std::map<std::tuple<QString, QString, Articulation>, QString> texts;
    for (Onset& onset : onsets) {
        QString& text = texts[{onset.drum, speller ? onset.label : QString(), onset.articulation}];
        if (text.isEmpty()) {
            text = (speller ? speller->spell(onset) : onset.drum).simplified();
        }
        onset.label = text;
    }
}

} // namespace flamlab::formats
