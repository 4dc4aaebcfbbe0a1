#include "widgets/timeline/pixels.h"

#include <QImage>
#include <QPainter>
#include <cmath>

namespace flamlab {

QRect devicePixels(const QRectF& rect, double pixelRatio) {
    return {(rect.topLeft() * pixelRatio).toPoint(), (rect.bottomRight() * pixelRatio).toPoint() - QPoint(1, 1)};
}

void drawDeviceImage(QPainter& painter, QPoint devicePosition, const QImage& image, double pixelRatio) {
    const QTransform before = painter.worldTransform();
    painter.scale(1 / pixelRatio, 1 / pixelRatio);
    painter.drawImage(devicePosition, image);
    painter.setWorldTransform(before);
}

void drawUpright(QPainter& painter, double x, const QRectF& extent, const QColor& colour, double pixelRatio) {
    const double width = std::max(1.0, std::floor(pixelRatio));
    const double left = std::floor(x * pixelRatio - (width - 1) / 2);
    painter.fillRect(QRectF(left / pixelRatio, extent.top(), width / pixelRatio, extent.height()), colour);
}

Bars::Bars(const QRectF& rect, double pixelRatio)
    : m_pixels(devicePixels(rect, pixelRatio)), m_pixelRatio(pixelRatio),
      m_tops(std::max(0, count()), m_pixels.height()), m_bottoms(m_tops.size(), 0) {}

void Bars::set(int column, double top, double bottom) {
    const int height = m_pixels.height();
    m_tops[column] = std::min(static_cast<int>(std::clamp(top, 0.0, 1.0) * height), height - 1);
    m_bottoms[column] = std::max(qRound(std::clamp(bottom, 0.0, 1.0) * height), m_tops[column] + 1);
}

void Bars::paint(QPainter& painter, const QColor& colour) const {
    if (m_pixels.isEmpty()) {
        return;
    }
    const int first = std::ranges::min(m_tops);
    QImage image(count(), std::ranges::max(m_bottoms) - first, QImage::Format_ARGB32_Premultiplied);
    const QRgb ink = qPremultiply(colour.rgba());
    for (int row = 0; row < image.height(); ++row) {
        std::transform(m_tops.begin(), m_tops.end(), m_bottoms.begin(), reinterpret_cast<QRgb*>(image.scanLine(row)),
                       [ink, y = first + row](int top, int bottom) { return ((y >= top) & (y < bottom)) ? ink : 0; });
    }
    drawDeviceImage(painter, m_pixels.topLeft() + QPoint(0, first), image, m_pixelRatio);
}

} // namespace flamlab
