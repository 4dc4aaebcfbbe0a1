#pragma once

#include <qcustomplot.h>

namespace flamlab {

/// A QCustomPlot whose background, axes, grids and legend follow the theme, the locale and the screen's scale.
/// qcustomplot.h is slow to compile: include this from .cpp files only.
class ThemedPlot : public QCustomPlot {
public:
    explicit ThemedPlot(QWidget* parent = nullptr);

    /// Call it after adding axis rectangles of your own.
    void restyle();

protected:
    /// The theme changed: give the plottables their new colours. A replot follows.
    virtual void themeChanged() {}

    bool event(QEvent* event) override;
};

} // namespace flamlab
