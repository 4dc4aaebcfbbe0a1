#include "core/labels/drum_words.h"
#include "core/labels/midi_file.h"
#include "core/labels/text_table.h"

#include <QRegularExpression>
#include <algorithm>

namespace flamlab {
namespace {

using Role = MidiPart::Role;

enum class NameSays { Nothing, Kit, OneDrum, Other };

NameSays meaningOfName(const QString& name) {
    static const QRegularExpression nonLetters(R"([^\p{L}]+)");
    static const QRegularExpression kit(R"(drum|\b(drms?|kit|percs?)\b|per[ck]ussion|schlagzeug|trommel|batterie|)"
                                        R"(batt?er[ií]a|ドラム|パーカッション|打楽器)");
    static const QRegularExpression other(
        R"(bass(?!e? ?(drum|trommel))(?<!tom bass)|piano|klavier|rhodes|guit|gitarr|gtr|keyboard|string|streich|synth|)"
        R"(vocal|voice|gesang|choir|chœur|brass|trump|trom[bp]|violin|violon|cello|melod|mélod|chord|akkord|timpani|)"
        R"(marimba|vibraphon|xylophon|\b(keys|organ|orgel|orgue|lead|pads?|vox|voix|chant|chor|horns?|sax\w*|)"
        R"(fl[uûö]te|harp|cordes|clavier)\b|ベース(?!ドラム)|ピアノ|ギター|シンセ|ボーカル|メロディ|ストリングス|オルガン)");
    static const QRegularExpression pitchedOrAbsent(R"(steel ?drum|\b(no|without) drum|drumless)");
    // As the name of a track, "Ch 1" is a channel.
    static const QRegularExpression noDrum("^(ch|hit|)$");
    const QString words = name.normalized(QString::NormalizationForm_KC).toLower().replace(nonLetters, " ").trimmed();
    if (words.contains(pitchedOrAbsent)) {
        return NameSays::Other;
    }
    if (words.contains(other)) {
        return words.contains(kit) ? NameSays::Nothing : NameSays::Other;
    }
    const DrumKind* kind = words.contains(noDrum) ? nullptr : kindNamed(words);
    if (kind != nullptr && kind != &kindOf(otherDrum)) {
        return NameSays::OneDrum;
    }
    return words.contains(kit) ? NameSays::Kit : NameSays::Nothing;
}

NameSays meaningOfNames(const MidiPart& part) {
    const NameSays track = meaningOfName(part.trackName);
    return track == NameSays::Nothing ? meaningOfName(part.instrumentName) : track;
}

/// Nearly all notes are a kit's, and a kick or a snare is among them.
bool playsLikeKit(const MidiPart& part) {
    const auto countOf = [&](const auto& accepts) {
        std::ptrdiff_t count = 0;
        for (int note = lowestDrumNote; note <= highestDrumNote; ++note) {
            const DrumKind* kind = kindNamed(QString::number(note));
            count += kind != nullptr && accepts(*kind) ? std::ranges::count(part.notes, note) : 0;
        }
        return count;
    };
    return 5 * countOf([](const DrumKind&) { return true; }) >= 4 * std::ssize(part.notes) &&
           countOf([](const DrumKind& kind) { return kind.piece == Piece::Kick || kind.piece == Piece::Snare; }) > 0;
}

/// Timpani, steel drums, taiko and the like, whose notes are pitches whatever their track is called.
bool isPitchedPercussion(int program) {
    return program == 47 || program / 8 == 14;
}

Role roleOf(const MidiPart& part, NameSays name, bool hasKitChannel) {
    if (part.mode != MidiPart::Mode::Unstated) {
        return part.mode == MidiPart::Mode::Kit ? Role::Drums : Role::Other;
    }
    const int program = part.program.value_or(0);
    if (name == NameSays::Kit || name == NameSays::OneDrum) {
        // In a file that follows the standards, a program means what they say.
        return (hasKitChannel && program != 0) || isPitchedPercussion(program) ? Role::Other : Role::Drums;
    }
    // Program 0 is the piano, but also the standard kit, and what many programs write when none was chosen.
    const bool saysOtherwise = name == NameSays::Other || program != 0 || (part.program && !playsLikeKit(part));
    return saysOtherwise ? Role::Other : Role::Unclear;
}

} // namespace

void assignRoles(std::vector<MidiPart>& parts) {
    const bool hasKitChannel = std::ranges::contains(parts, MidiPart::Mode::Kit, &MidiPart::mode);
    bool hasKit = hasKitChannel;
    for (MidiPart& part : parts) {
        const NameSays name = meaningOfNames(part);
        part.role = roleOf(part, name, hasKitChannel);
        if (part.mode != MidiPart::Mode::Kit && meaningOfName(part.trackName) == NameSays::OneDrum &&
            std::ranges::count(part.notes, part.notes.front()) == std::ssize(part.notes)) {
            part.drumName = part.trackName;
        }
        hasKit = hasKit || (part.role == Role::Drums && name == NameSays::Kit);
    }
    // Beside tracks of single drums, one that says nothing may well be another.
    for (MidiPart& part : parts) {
        if (part.role == Role::Unclear && (hasKit || parts.size() == 1)) {
            part.role = hasKit ? Role::Other : Role::Drums;
        }
    }
}

bool MidiSong::hasClearDrums() const {
    return std::ranges::contains(parts, Role::Drums, &MidiPart::role) &&
           !std::ranges::contains(parts, Role::Unclear, &MidiPart::role);
}

QStringList describeParts(const MidiSong& song) {
    QStringList lines;
    for (const MidiPart& part : song.parts) {
        const QString name = excerpt(part.trackName.isEmpty() ? part.instrumentName : part.trackName);
        lines.append(
            QString::number(lines.size() + 1) + (name.isEmpty() ? QString() : " \"" + name + u'"') + u' ' +
            Text::tr("(channel %1, %n note(s))", nullptr, static_cast<int>(part.notes.size())).arg(part.channel + 1));
    }
    return lines;
}

QString explainUnclearDrums(const MidiSong& song) {
    constexpr qsizetype mostListed = 32;
    QStringList parts = describeParts(song);
    if (parts.size() > mostListed) {
        parts = parts.first(mostListed) << "…";
    }
    return (std::ranges::contains(song.parts, Role::Unclear, &MidiPart::role)
                ? Text::tr("the file does not say which of its tracks are drums: %1")
                : Text::tr("the file has no drums, only these tracks: %1"))
        .arg(parts.join(", "));
}

} // namespace flamlab
