#include "core/labels/drums.h"

#include "core/base/error.h"
#include "core/labels/drum_words.h"

#include <QHash>
#include <algorithm>
#include <ranges>

namespace flamlab {

std::span<const DrumKind> drumKinds() {
    using enum Articulation;
    constexpr auto plain = Ornament::None;
    constexpr auto ring = Ornament::RingAbove;
    constexpr auto dot = Ornament::DotAbove;
    constexpr auto above = Ornament::BarAbove;
    constexpr auto below = Ornament::BarBelow;
    constexpr FrequencyBand snare{150, 9000};
    constexpr FrequencyBand metal{4000};
    // A note or a code that several rows list is read as the first articulation among them.
    // clang-format off
    static const std::vector<DrumKind> table{
        {"KD", None, "", QT_TRANSLATE_NOOP("flamlab::Text", "Kick"), {36, 35}, {0, 200}, Piece::Kick, plain,
         {"F4", "normal", true},
         "kd bd kick bass großetrommel fußtrommel grossecaisse grcaisse gc キック バスドラ バスドラム ベースドラム 大太鼓",
         "", "bd", "KD"},

        {"SD", None, "", QT_TRANSLATE_NOOP("flamlab::Text", "Snare"), {38}, snare, Piece::Snare, plain,
         {"C5"}, "sd sn snare kleinetrommel caisseclaire cclaire スネア 小太鼓", "", "sd sd-", "SD SDB SDD SDF SDG SDNS"},
        {"SD", Rimshot, "rimshot", QT_TRANSLATE_NOOP("flamlab::Text", "Rimshot"), {40}, snare, Piece::Snare, dot,
         {"C5", "slashed"}, "rs rimshot snarerimshot randschlag リムショット オープンリムショット", "", "rs"},

        {"HH", None, "", QT_TRANSLATE_NOOP("flamlab::Text", "Hi-hat"), {42}, metal, Piece::ClosedHat, plain,
         {"G5", "x"}, "hh hihat hat charleston charley ハイハット ハット", "", "chh", "CHH"},
        {"HH", ClosedHat, "closed", QT_TRANSLATE_NOOP("flamlab::Text", "Closed hi-hat"), {42, 22}, metal,
         Piece::ClosedHat, plain, {"G5", "x"}, "ch hhc",
         "closed close geschlossen geschlossene zu fermé fermée クローズ クローズド", "chh", "CHH"},
        {"HH", OpenHat, "open", QT_TRANSLATE_NOOP("flamlab::Text", "Open hi-hat"), {46, 26}, metal,
         Piece::OpenHat, ring, {"G5", "x"}, "oh hho",
         "open offen offene geöffnet geöffnete ouvert ouverte miouvert オープン", "ohh", "OHH"},
        {"HH", PedalHat, "pedal", QT_TRANSLATE_NOOP("flamlab::Text", "Pedal hi-hat"), {44}, metal,
         Piece::PedalHat, below, {"D4", "x", true}, "hhp",
         "pedal foot fuß getreten getretene pédale pied aupied ペダル フット", "chh", "PHH"},

        {"TT", None, "", QT_TRANSLATE_NOOP("flamlab::Text", "Toms"), {47}, {60, 600}, Piece::Tom, plain,
         {"D5"}, "tt tom tomtom タム タムタム トム", "", "mt", "MHT"},
        {"TT", HighTom, "high", QT_TRANSLATE_NOOP("flamlab::Text", "High tom"), {50, 48}, {100, 800},
         Piece::Tom, above, {"E5"}, "ht", "high hi hoch hohe hohes aigu alto ハイ", "", "HIT"},
        {"TT", MiddleTom, "middle", QT_TRANSLATE_NOOP("flamlab::Text", "Middle tom"), {47, 45}, {70, 600},
         Piece::Tom, plain, {"D5"}, "mt lowmidtom", "mid middle mittel mittlere mittleres médium moyen ミッド ミドル",
         "mt mtr lmt", "MHT"},
        {"TT", FloorTom, "floor", QT_TRANSLATE_NOOP("flamlab::Text", "Floor tom"), {43, 41, 58}, {50, 400},
         Piece::Tom, below, {"A4"}, "lt ft", "floor low stand tief tiefe tiefes basse grave フロア ロー",
         "lt ltr lft", "HFT LFT"},

        {"CY", None, "", QT_TRANSLATE_NOOP("flamlab::Text", "Cymbals"), {49}, metal, Piece::Crash, plain,
         {"A5", "x"}, "cy cymbal becken cymbale シンバル", "", "c1 c", "CRC"},
        {"CY", Ride, "ride", QT_TRANSLATE_NOOP("flamlab::Text", "Ride"), {51, 59}, metal, Piece::Ride, plain,
         {"F5", "x"}, "ride ライド", "", "rc2 rc c4", "RDC"},
        {"CY", RideBell, "bell", QT_TRANSLATE_NOOP("flamlab::Text", "Ride bell"), {53}, metal,
         Piece::RideBell, dot, {"F5", "diamond"}, "", "bell glocke kuppe dôme dômede cloche clochede ベル カップ", "rc2",
         "RDB"},
        {"CY", Crash, "crash", QT_TRANSLATE_NOOP("flamlab::Text", "Crash"), {49, 57}, metal, Piece::Crash, above,
         {"A5", "x"}, "crash クラッシュ", "", "cr1 cr c1", "CRC"},
        {"CY", China, "china", QT_TRANSLATE_NOOP("flamlab::Text", "China"), {52}, metal, Piece::Crash, below,
         {"B5", "circle-x"}, "china chinese chinoise チャイナ チャイニーズ", "", "ch5 ch", "CHC"},
        {"CY", Splash, "splash", QT_TRANSLATE_NOOP("flamlab::Text", "Splash"), {55}, metal, Piece::Crash, ring,
         {"B5", "x"}, "splash スプラッシュ", "", "spl2 spl", "SPC"},

        {otherDrum, None, "", QT_TRANSLATE_NOOP("flamlab::Text", "Other"), {76}, {}, Piece::Percussion, plain,
         {"B4", "triangle"}, "ot other sonstige andere autre その他 stick sweep"},
        {otherDrum, SideStick, "side stick", QT_TRANSLATE_NOOP("flamlab::Text", "Side stick"), {37}, {400, 8000},
         Piece::SideStick, dot, {"C5", "x"},
         "sidestick crossstick xstick rimclick snaresidestick snarecrossstick snarexstick "
         "サイドスティック クロススティック クローズドリムショット", "", "cs", "SST"},
        {otherDrum, Clap, "clap", QT_TRANSLATE_NOOP("flamlab::Text", "Clap"), {39}, {600, 8000},
         Piece::Clap, ring, {"B4", "x"}, "cp clap handclap klatschen händeklatschen claquementdemain クラップ ハンドクラップ 手拍子"},
        {otherDrum, Cowbell, "cowbell", QT_TRANSLATE_NOOP("flamlab::Text", "Cowbell"), {56}, {400, 4000},
         Piece::Percussion, above, {"E5", "triangle"}, "cb cowbell kuhglocke cloche clocheàvache カウベル", "", "cb"},
        {otherDrum, Tambourine, "tambourine", QT_TRANSLATE_NOOP("flamlab::Text", "Tambourine"), {54}, metal,
         Piece::Percussion, below, {"D5", "diamond"}, "tambourine tamburin schellenkranz schellenring tambourin タンバリン",
         "", "", "TMB"},
    };
    // clang-format on
    return table;
}

const DrumKind& kindOf(const QString& drum, Articulation articulation) {
    const auto found = std::ranges::find_if(drumKinds(), [&](const DrumKind& kind) {
        return kind.articulation == articulation &&
               (articulation != Articulation::None || drum == QLatin1String(kind.drum));
    });
    const DrumKind* kind = found != drumKinds().end() ? &*found : kindNamed(drum);
    return kind != nullptr ? *kind : kindOf(otherDrum);
}

const DrumKind& kindOfNote(int midiNote) {
    static const auto kinds = std::views::iota(0, 128) |
                              std::views::transform([](int note) { return kindNamed(QString::number(note)); }) |
                              std::ranges::to<std::vector>();
    return kinds.at(midiNote) != nullptr ? *kinds[midiNote] : kindOf(otherDrum);
}

const QStringList& standardDrums() {
    static const QStringList drums = [] {
        QStringList names;
        for (const DrumKind& kind : drumKinds()) {
            names.append(kind.drum);
        }
        names.removeDuplicates();
        names.removeOne(QString(otherDrum));
        return names;
    }();
    return drums;
}

const QStringList& paperDrums() {
    static const QStringList drums = standardDrums().first(3);
    return drums;
}

bool isBuiltInDrum(const QString& drum) {
    return standardDrums().contains(drum) || drum == QLatin1String(otherDrum);
}

QString drumDisplayName(const QString& drum) {
    return isBuiltInDrum(drum) ? Text::tr(kindOf(drum).displayName) : drum;
}

QString hitDisplayName(const QString& drum, Articulation articulation) {
    return isBuiltInDrum(drum) ? Text::tr(kindOf(drum, articulation).displayName) : drum;
}

int drumLook(const QString& drum) {
    static const QStringList builtIn = standardDrums() + QStringList{otherDrum};
    const qsizetype index = builtIn.indexOf(drum);
    return index >= 0 ? index : builtIn.size() + qChecksum(drum.toUtf8()) % (drumLookCount - builtIn.size());
}

QString articulationName(Articulation articulation) {
    return articulation == Articulation::None ? QString() : QString(kindOf({}, articulation).name);
}

std::optional<Articulation> articulationNamed(const QString& name) {
    static const QHash<QString, Articulation> byName = [] {
        QHash<QString, Articulation> names;
        for (const DrumKind& kind : drumKinds()) {
            names.insert(normalForm(kind.name), kind.articulation);
        }
        return names;
    }();
    const auto found = byName.find(normalForm(name));
    return found == byName.end() ? std::nullopt : std::optional(*found);
}

bool articulationFits(Articulation articulation, const QString& drum) {
    // A side stick is played on the snare, and many count it as one.
    const Articulation played = articulation == Articulation::SideStick ? Articulation::Rimshot : articulation;
    return !standardDrums().contains(drum) || drum == QLatin1String(kindOf(drum, played).drum);
}

} // namespace flamlab
