#include "widgets/timeline/header_slider.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace flamlab {

bool HeaderSlider::contains(const QPointF& position) const {
    return m_groove.adjusted(-6, 0, 6, 0).contains(position);
}

double HeaderSlider::valueAt(const QPointF& position) const {
    return (position.x() - m_groove.left()) / m_groove.width();
}

void HeaderSlider::paint(QPainter& painter, Icon picture, double value) const {
    const QPointF knob(m_groove.left() + value * m_groove.width(), m_groove.center().y());
    drawIcon(painter, picture, QRectF(m_groove.left() - 22, knob.y() - 7, 14, 14), theme().mutedText);
    painter.fillRect(QRectF(m_groove.left(), knob.y() - 1, m_groove.width(), 2), theme().border);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().mutedText);
    painter.drawEllipse(knob, 4.5, 4.5);
}

} // namespace flamlab
