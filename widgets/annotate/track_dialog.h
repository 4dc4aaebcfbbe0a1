#pragma once

#include <QStringList>
#include <functional>

class QDialog;
class QWidget;

namespace flamlab {

/// Asks which of a MIDI file's tracks are drums, and passes on their numbers, counted from 1. It deletes itself when
/// closed.
QDialog* makeTrackDialog(const QString& fileName, const QStringList& tracks,
                         std::function<void(const QStringList& numbers)> use, QWidget* parent);

} // namespace flamlab
