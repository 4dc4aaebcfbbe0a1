#pragma once

#include "widgets/theme/icons.h"

#include <QRectF>

namespace flamlab {

/// A small slider from 0 to 1, with an icon before it, that a track draws in its header.
class HeaderSlider {
public:
    /// `top` is measured from the header's.
    HeaderSlider(const QRectF& header, double top) : m_groove(header.left() + 34, header.top() + top, 64, 16) {}

    [[nodiscard]] bool contains(const QPointF& position) const;
    /// Not limited to the ends.
    [[nodiscard]] double valueAt(const QPointF& position) const;
    void paint(QPainter& painter, Icon picture, double value) const;

private:
    QRectF m_groove;
};

} // namespace flamlab
