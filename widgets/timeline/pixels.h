#pragma once

#include "widgets/timeline/layer.h"

#include <QColor>
#include <vector>

class QImage;

namespace flamlab {

// Drawing in whole device pixels, which is sharp at any display scale and far quicker than paths.

/// The device pixels that a rectangle covers.
QRect devicePixels(const QRectF& rect, double pixelRatio);
void drawDeviceImage(QPainter& painter, QPoint devicePosition, const QImage& image, double pixelRatio);
/// A crisp line, about one logical pixel wide, through the device pixel that holds `x`.
void drawUpright(QPainter& painter, double x, const QRectF& extent, const QColor& colour, double pixelRatio);

/// One upright bar, or none, in each device pixel column of a rectangle.
class Bars {
public:
    Bars(const QRectF& rect, double pixelRatio);

    [[nodiscard]] int count() const { return m_pixels.width(); }
    /// From 0, the rectangle's top, to 1, its bottom. A bar is at least one pixel tall.
    void set(int column, double top, double bottom);
    void paint(QPainter& painter, const QColor& colour) const;

private:
    QRect m_pixels;
    double m_pixelRatio;
    std::vector<int> m_tops;
    std::vector<int> m_bottoms;
};

} // namespace flamlab
