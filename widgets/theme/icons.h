#pragma once

#include <QIcon>

namespace flamlab {

// clang-format off
enum class Icon {
    None, Play, Pause, Stop, ToStart, ToEnd, Loop, Selection, Click, Speaker, Follow, Tape,
    ZoomIn, ZoomOut, Fit, Contrast, Open, Save, Export, Import, Copy, Undo, Redo, Add, Remove, Delete, Check, Close,
    Previous, Next, Up, Down, Search, Settings, Keyboard, Information, Warning, Magnet, Grid, Flag, Layers, Swap,
    Pencil, Faders, Network, Chart, Waveform, Table, Sparkle, Clock, Logo,
};
// clang-format on

/// Line icons that follow the theme and are sharp at any scale.
QIcon icon(Icon name);
/// The drum's shape in its colour.
QIcon drumIcon(const QString& drum);

void drawIcon(QPainter& painter, Icon name, const QRectF& rect, const QColor& colour);

} // namespace flamlab
