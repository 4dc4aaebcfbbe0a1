#pragma once

#include "models/results/figure.h"
#include "widgets/themed_plot.h"

namespace flamlab {

/// The picture of a Figure, without interaction. Include this from .cpp files only, as ThemedPlot.
class FigurePlot : public ThemedPlot {
public:
    enum class Medium { Screen, Paper };

    /// On paper it is dark on white, whatever the theme.
    explicit FigurePlot(Medium medium = Medium::Screen);

    /// The figure must last until the next call.
    void setFigure(const Figure* figure);
    [[nodiscard]] QPointF positionOf(std::size_t panel, std::size_t series, std::size_t datum) const;
    void setRing(std::optional<QPoint> centre);

protected:
    void themeChanged() override { build(); }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void build();
    void addPanel(const Subplot& panel, QCPLayoutGrid& grid, int column, QCPMarginGroup* margins);
    QCPAbstractPlottable* addSeries(const Series& series, QCPAxisRect& rect);
    void slantCategories();
    [[nodiscard]] QColor colourOf(const Series& series) const;

    Medium m_medium;
    const Figure* m_figure = nullptr;
    std::vector<QCPAxisRect*> m_rects;
    std::unique_ptr<QCPMarginGroup> m_margins;
    std::optional<QPoint> m_ring;
    bool m_isDrawn = false;
};

} // namespace flamlab
