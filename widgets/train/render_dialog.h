#pragma once

class QDialog;
class QString;
class QWidget;

namespace flamlab {

class DataFolders;

/// Asks for MIDI and one-shots, and has `data` render recordings from them. It deletes itself when it closes.
QDialog* makeRenderDialog(DataFolders& data, const QString& parentFolder, QWidget* parent);

} // namespace flamlab
