#pragma once

#include "core/labels/drums.h"
#include "core/labels/onset.h"

// From the words of label files to the rows of the table of drums, and back.

namespace flamlab {

/// The vocabulary of a file. Only ENST's changes what a label means: there `c1` and `ch5` are cymbals, whereas
/// elsewhere C1 is a pitch and CH a closed hi-hat.
enum class Notation { Words, Enst, Mdb, MidiNotes };

/// Judged by the original labels.
Notation notationOf(const Onsets& onsets);

/// The label without what does not matter in it: letter case, spaces, underscores and hyphens.
QString normalForm(const QString& label);

/// The row that a word, a dataset's code or a MIDI note stands for; null for an unknown label.
const DrumKind* kindNamed(const QString& label, Notation notation = Notation::Words);
/// The articulation of a class that some longer text mentions, as "my_open_hats" does; or else the class's own row.
const DrumKind& kindMentioned(const QString& drum, const QString& text);
/// Such as "SDG" or "Snare (ghost)".
bool namesGhostNote(const QString& label);

/// What a notation calls the row; empty if it has no word for it.
QString wordFor(const DrumKind& kind, Notation notation);

} // namespace flamlab
