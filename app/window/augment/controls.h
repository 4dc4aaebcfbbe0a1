#pragma once

#include "core/base/error.h"
#include "models/session.h"

#include <QList>

class QAction;
class QBoxLayout;
class QLabel;
class QPushButton;
class QWidget;

/// The small pieces that the Augment workspace's panels are made of.
namespace flamlab::augment_ui {

/// A button that follows an action, and names its key in its tooltip.
QPushButton* buttonFor(QAction* action, const QString& text = {});
/// Muted text that wraps.
QLabel* hint(const QString& text);
QBoxLayout* row(const QList<QWidget*>& widgets);

/// Where file dialogs start: beside the open recording, with its stem and this ending.
QString besideRecording(const Session& session, const QString& ending);

} // namespace flamlab::augment_ui
