#pragma once

class QDialog;
class QWidget;

namespace flamlab {

class Editor;

// Each of these makes one undoable step when it is accepted, and deletes itself when closed.

/// Moves the selection, or without one all labels, by a typed time.
QDialog* makeShiftDialog(Editor& editor, QWidget* parent);
QDialog* makeVelocityDialog(Editor& editor, QWidget* parent);
/// Lays a steady grid over the recording, starting from the tapped beats.
QDialog* makeTempoDialog(Editor& editor, QWidget* parent);
/// Adds a lane, and moves the selection into it if the user wants.
QDialog* makeNewClassDialog(Editor& editor, QWidget* parent);
/// Edits which label belongs to which class.
QDialog* makeClassMapDialog(Editor& editor, QWidget* parent);

} // namespace flamlab
