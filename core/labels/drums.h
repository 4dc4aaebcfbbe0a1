#pragma once

#include "core/labels/articulation.h"

#include <QStringList>
#include <optional>
#include <span>
#include <vector>

// The one table of drums, in drums.cpp, and what can be asked of it.

namespace flamlab {

/// The class of every label that no other class claims. It is shown and edited, but not scored.
inline constexpr const char* otherDrum = "OT";

/// The notes of General MIDI's percussion, with those that Roland's kits add below it.
inline constexpr int lowestDrumNote = 22;
inline constexpr int highestDrumNote = 87;

/// The ways of striking a kit that need a sound of their own in rendering.
enum class Piece {
    Kick,
    Snare,
    ClosedHat,
    OpenHat,
    PedalHat,
    Tom,
    Crash,
    Ride,
    RideBell,
    SideStick,
    Clap,
    Percussion,
};

/// Where a drum stands out from the others.
struct FrequencyBand {
    static constexpr double highestHz = 20000;

    double lowHz = 0;
    double highHz = highestHz;

    /// Whether the band holds the lowest sounds of a kit and nothing else.
    [[nodiscard]] bool isBass() const { return highHz <= 200; }
};

/// What an articulation adds to the mark of its class.
enum class Ornament { None, RingAbove, BarAbove, BarBelow, DotAbove };

/// How a drum chart shows it.
struct StaffPlace {
    /// As in the treble clef, such as "C5".
    const char* line = "B4";
    /// In MusicXML's words.
    const char* head = "normal";
    bool isFoot = false;
};

/// A row of the table: a built-in class, or one of its articulations. Each list of words has spaces between them.
struct DrumKind {
    const char* drum = "";
    Articulation articulation = Articulation::None;
    /// The articulation in files.
    const char* name = "";
    /// To be translated.
    const char* displayName = "";
    /// Those of General MIDI and of Roland's kits. The first is the one that is written.
    std::vector<int> midiNotes;
    FrequencyBand band;
    Piece piece = Piece::Percussion;
    Ornament ornament = Ornament::None;
    StaffPlace staff;
    /// Its names in English, German, French and Japanese, and on drum machines.
    const char* words = "";
    /// Beside any name of the class, these choose the articulation. Where several do, the last row wins.
    const char* qualifiers = "";
    /// The datasets' codes. The first is the one that is written.
    const char* enstCodes = "";
    const char* mdbCodes = "";
};

/// Each class is followed by its articulations.
std::span<const DrumKind> drumKinds();
/// The articulation's row, or else the class's. A user's class has the row that its name means, or else that of OT.
const DrumKind& kindOf(const QString& drum, Articulation articulation = Articulation::None);
/// The row of a MIDI note, or else that of OT.
const DrumKind& kindOfNote(int midiNote);

/// KD, SD, HH, TT and CY: the built-in classes that are scored.
const QStringList& standardDrums();
/// KD, SD and HH: the three drums of both papers.
const QStringList& paperDrums();
/// The standard drums and OT, unlike a class that the user made.
bool isBuiltInDrum(const QString& drum);

/// A translated name such as "Kick" or "Open hi-hat". A class that the user made is its own name.
QString drumDisplayName(const QString& drum);
QString hitDisplayName(const QString& drum, Articulation articulation);

inline constexpr int drumLookCount = 10;
/// Chooses a class's colour, shape and click: its place among the built-in classes, or for any other name one of the
/// rest, always the same.
int drumLook(const QString& drum);

/// The name that files hold, such as "open"; empty for None.
QString articulationName(Articulation articulation);
/// Undoes articulationName, however the name is cased or spaced. Empty for any other text.
std::optional<Articulation> articulationNamed(const QString& name);
/// Whether a hit of this class can have the articulation. OT and the user's classes can have any.
bool articulationFits(Articulation articulation, const QString& drum);

} // namespace flamlab
