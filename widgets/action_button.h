#pragma once

#include <QString>

class QAction;
class QPushButton;

namespace flamlab {

/// A button that follows an action, and names its key in its tooltip.
QPushButton* buttonFor(QAction* action, const QString& text = {});

} // namespace flamlab
