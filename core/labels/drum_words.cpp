#include "core/labels/drum_words.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <algorithm>
#include <ranges>

namespace flamlab {
namespace {

/// These may stand beside any name, and change nothing.
constexpr const char* fillerWords =
    "drum cymbal acoustic electric half semi rack ghost trommel becken halb hänge cymbale ドラム シンバル ハーフ";

/// The normal form, also without accents and punctuation: "Hi-Hat (open)", "Gr. caisse", "Charleston ferme".
QString bareForm(const QString& label) {
    QString form = normalForm(label).normalized(QString::NormalizationForm_D).replace(u'ß', "ss");
    const bool isNumber = !form.isEmpty() && form[0].isDigit();
    return form.removeIf(
        [&](QChar each) { return each.isMark() || (!isNumber && QStringView(u"(),.・").contains(each)); });
}

QStringList bareForms(const char* words) {
    QStringList forms = QString(words).split(u' ', Qt::SkipEmptyParts);
    std::ranges::transform(forms, forms.begin(), bareForm);
    return forms;
}

QString withoutNumber(QString form) {
    while (form.size() > 1 && form[0].isLetter() && form.back().isDigit()) {
        form.chop(1);
    }
    return form;
}

/// Everything that the table lists, by its bare form.
struct Lexicon {
    using Entries = QHash<QString, const DrumKind*>;

    Entries common;
    Entries enst;
    Entries mdb;
    /// Captures the qualifiers before a name, the name, and the qualifiers after it.
    QRegularExpression qualifiedName;
    /// In the table's order.
    std::vector<std::pair<QString, const DrumKind*>> qualifiers;

    Lexicon() {
        QStringList names;
        QStringList besides = bareForms(fillerWords);
        for (const DrumKind& kind : drumKinds()) {
            for (const int note : kind.midiNotes) {
                offer(common, {QString::number(note)}, kind);
            }
            offer(common, bareForms(kind.words), kind);
            offer(enst, bareForms(kind.enstCodes), kind);
            offer(mdb, bareForms(kind.mdbCodes), kind);
            names += bareForms(kind.words);
            for (const QString& qualifier : bareForms(kind.qualifiers)) {
                besides.append(qualifier);
                qualifiers.emplace_back(qualifier, &kind);
            }
        }
        // The datasets' codes hold in any file, unless they mean something else there or spell a pitch.
        for (const Entries* codes : {&enst, &mdb}) {
            for (const auto [code, kind] : codes->asKeyValueRange()) {
                if (!common.contains(withoutNumber(code)) && withoutNumber(code).size() > 1) {
                    common.insert(withoutNumber(code), kind);
                }
            }
        }
        qualifiedName.setPattern(QString(R"(^((?:%1)*)(%2)s?((?:%1)*)\d*$)").arg(besides.join(u'|'), names.join(u'|')));
    }

    static void offer(Entries& entries, const QStringList& forms, const DrumKind& kind) {
        for (const QString& form : forms) {
            if (const DrumKind*& entry = entries[form]; entry == nullptr || entry->articulation == Articulation::None) {
                entry = &kind;
            }
        }
    }

    [[nodiscard]] const DrumKind* qualified(const DrumKind* kind, const QString& form) const {
        for (const auto& [qualifier, row] : qualifiers | std::views::reverse) {
            if (qstrcmp(row->drum, kind->drum) == 0 && form.contains(qualifier)) {
                return row;
            }
        }
        return kind;
    }
};

const Lexicon& lexicon() {
    static const Lexicon words;
    return words;
}

const DrumKind* entryFor(const Lexicon::Entries& entries, const QString& form) {
    return entries.value(form, entries.value(withoutNumber(form)));
}

} // namespace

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

Notation notationOf(const Onsets& onsets) {
    QSet<QString> labels;
    for (const Onset& onset : onsets) {
        labels.insert(onset.label);
    }
    labels.remove({});
    const auto anyIs = [&](const QRegularExpression& pattern) {
        return std::ranges::any_of(labels, [&](const QString& label) { return label.contains(pattern); });
    };
    const auto allAre = [&](const auto& accepts) { return !labels.isEmpty() && std::ranges::all_of(labels, accepts); };
    if (allAre([](const QString& label) { return label.toInt() > 0; })) {
        return Notation::MidiNotes;
    }
    // MDB's class files hold only KD, SD and the other classes, which any notation may use.
    const auto isMdbCode = [](const QString& label) {
        return isBuiltInDrum(label) || (label.isUpper() && lexicon().mdb.contains(label.toLower()));
    };
    if (allAre(isMdbCode) && !allAre(isBuiltInDrum)) {
        return Notation::Mdb;
    }
    // Drum machines share BD and SD with ENST, but write them in capitals, and have CH and OH for chh and ohh.
    static const QRegularExpression enstHat("(?i)^[co]hh$");
    static const QRegularExpression machineHat("(?i)^[co]h$");
    static const QRegularExpression enstAlone(R"(^[bs]d$|(?i)^(sd-|lmt|[lm]tr|(rc|cr|spl)\d|ch5)$)");
    const auto isEnstCode = [](const QString& label) { return entryFor(lexicon().enst, label) != nullptr; };
    const bool isEnst = anyIs(enstHat) || (!anyIs(machineHat) && (anyIs(enstAlone) || allAre(isEnstCode)));
    return isEnst ? Notation::Enst : Notation::Words;
}

const DrumKind* kindNamed(const QString& label, Notation notation) {
    constexpr qsizetype longestLabel = 100;
    if (label.size() > longestLabel) {
        return nullptr;
    }
    const QString form = bareForm(label);
    if (const DrumKind* kind = notation == Notation::Enst ? entryFor(lexicon().enst, form) : nullptr) {
        return kind;
    }
    if (const DrumKind* kind = entryFor(lexicon().common, form)) {
        return kind;
    }
    // "Closed Hi-Hat", "Tom basse" and "Crash Cymbal 2" are a name among qualifiers.
    const auto match = lexicon().qualifiedName.match(form);
    return match.hasMatch() ? lexicon().qualified(lexicon().common.value(match.captured(2)),
                                                  match.captured(1) + u' ' + match.captured(3))
                            : nullptr;
}

const DrumKind& kindMentioned(const QString& drum, const QString& text) {
    const QString form = bareForm(text);
    const auto named = std::ranges::find_if(drumKinds(), [&](const DrumKind& kind) {
        return drum == QLatin1String(kind.drum) && kind.articulation != Articulation::None &&
               form.contains(bareForm(QString(kind.name).section(u' ', -1)));
    });
    return *lexicon().qualified(named != drumKinds().end() ? &*named : &kindOf(drum), form);
}

bool namesGhostNote(const QString& label) {
    const QString form = bareForm(label);
    return form == u"sdg" || form.contains(u"ghost");
}

QString wordFor(const DrumKind& kind, Notation notation) {
    switch (notation) {
    case Notation::Enst:
        return QString(kind.enstCodes).section(u' ', 0, 0);
    case Notation::Mdb:
        return QString(kind.mdbCodes).section(u' ', 0, 0);
    case Notation::MidiNotes:
        return QString::number(kind.midiNotes.front());
    case Notation::Words:
        break;
    }
    return kind.articulation == Articulation::None ? kind.drum : QString(kind.displayName).toLower();
}

} // namespace flamlab
