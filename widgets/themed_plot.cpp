#include "widgets/themed_plot.h"

#include "widgets/theme/theme.h"

namespace flamlab {

ThemedPlot::ThemedPlot(QWidget* parent) : QCustomPlot(parent) {
    setLocale(QLocale());
    setFocusPolicy(Qt::NoFocus);
    restyle();
}

void ThemedPlot::restyle() {
    const Theme& colours = theme();
    setBackground(colours.canvas);
    for (const QCPAxisRect* rect : axisRects()) {
        for (QCPAxis* axis : rect->axes()) {
            axis->setBasePen(QPen(colours.border));
            axis->setTickPen(QPen(colours.disabledText));
            axis->setSubTickPen(Qt::NoPen);
            axis->setTickLength(0, 4);
            axis->setTickLabelColor(colours.mutedText);
            axis->setTickLabelFont(themeFont(TextRole::Caption));
            axis->setLabelColor(colours.mutedText);
            axis->setLabelFont(themeFont(TextRole::Muted));
            axis->grid()->setPen(QPen(colours.grid, 0));
            axis->grid()->setZeroLinePen(QPen(colours.border, 0));
        }
    }
    if (legend != nullptr) {
        legend->setBrush(withAlpha(colours.panel, 0.9));
        legend->setBorderPen(QPen(colours.border));
        legend->setTextColor(colours.text);
        legend->setFont(themeFont(TextRole::Caption));
    }
}

bool ThemedPlot::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        restyle();
        themeChanged();
        replot(rpQueuedReplot);
    } else if (event->type() == QEvent::Paint && bufferDevicePixelRatio() != devicePixelRatioF()) {
        setBufferDevicePixelRatio(devicePixelRatioF()); // The window has moved to another screen.
        replot(rpQueuedReplot);
    }
    return QCustomPlot::event(event);
}

} // namespace flamlab
