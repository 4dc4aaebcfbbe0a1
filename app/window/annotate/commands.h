#pragma once

class QPoint;
class QString;

namespace flamlab {

class Desk;

/// Stepping, selecting, editing, classes and the beat grid.
void addEditCommands(Desk& desk);
/// Those that say which time is labelled.
void addCheckingCommands(Desk& desk);
/// Finishing a recording, and going from one to another.
void addFolderCommands(Desk& desk);
void addExportCommands(Desk& desk);
/// The menu for the selected onsets.
void showOnsetMenu(Desk& desk, const QPoint& globalPosition);

/// Predictions, the review queue, the comparison and the offset doctor.
void addReviewCommands(Desk& desk);

/// Saving, import, export and the folder queue. It also saves whenever the recording is left.
void addFileCommands(Desk& desk);
/// Takes a folder or a label file that the user opened. False for anything else.
bool openLabelsOrFolder(Desk& desk, const QString& path);

} // namespace flamlab
