#pragma once

#include "core/base/error.h"
#include "models/session.h"

#include <QList>

class QBoxLayout;
class QLabel;
class QWidget;

/// The small pieces that the Augment workspace's panels are made of.
namespace flamlab::augment_ui {

/// Muted text that wraps.
QLabel* hint(const QString& text);
QBoxLayout* row(const QList<QWidget*>& widgets);

/// Where file dialogs start: beside the open recording, with its stem and this ending.
QString besideRecording(const Session& session, const QString& ending);

} // namespace flamlab::augment_ui
