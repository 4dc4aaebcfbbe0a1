#pragma once

#include <QHash>

class QDialog;
class QWidget;

namespace flamlab {

class Actions;
class Transport;

/// Names the workspace that each scope of actions belongs to.
using ScopeTitles = QHash<const QWidget*, QString>;

// Each dialog deletes itself when it closes.

/// Theme, language and sound device. Changes apply as they are made.
QDialog* makeSettingsDialog(Transport& transport, QWidget* parent);
/// Lists every command with its keys, and changes them.
QDialog* makeKeyReference(Actions& actions, const ScopeTitles& scopeTitles, QWidget* parent);
/// The manual, at a page of docs/ such as "window.md" or "window.md#keys". It is meant to stay open beside the window.
QDialog* makeManual(const QString& page, QWidget* parent);
/// Finds a command by a few letters of its name, and runs it.
QDialog* makeCommandSearch(Actions& actions, QWidget* parent);

} // namespace flamlab
