#pragma once

#include <QScrollArea>

namespace flamlab {

/// Lets a side panel scroll in a window that is too short for it.
inline QWidget* makeScrolling(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(panel);
    return area;
}

} // namespace flamlab
