#include "widgets/timeline/layer.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace flamlab {

TimelineTrack::TimelineTrack(QString title, int minimumHeight, int stretch, QObject* parent)
    : TimelineLayer(parent), m_title(std::move(title)), m_minimumHeight(minimumHeight), m_stretch(stretch) {}

void TimelineTrack::setTitle(const QString& title) {
    m_title = title;
    emit changed();
}

void TimelineTrack::setHeight(int minimumHeight, int stretch) {
    m_minimumHeight = minimumHeight;
    m_stretch = stretch;
    emit heightChanged();
}

void TimelineTrack::setVisible(bool visible) {
    m_visible = visible;
    emit heightChanged();
}

void TimelineTrack::paintHeader(QPainter& painter, const QRectF& rect) {
    const QRectF line(rect.left() + 12, rect.top(), rect.width() - 16, std::min(rect.height(), 28.0));
    painter.setFont(themeFont(TextRole::Section));
    painter.setPen(theme().mutedText);
    painter.drawText(line, Qt::AlignVCenter, painter.fontMetrics().elidedText(m_title, Qt::ElideRight, line.width()));
}

} // namespace flamlab
