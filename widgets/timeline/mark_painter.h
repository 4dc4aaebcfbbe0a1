#pragma once

#include "widgets/timeline/lanes_track.h"

#include <QHash>
#include <QImage>

namespace flamlab {

/// Draws one lane's marks: as shapes while there is room for them, and as ticks when they crowd.
class MarkPainter {
public:
    /// `lane.rect` is the lane. The marks are in time order.
    void paint(QPainter& painter, const TimeScale& lane, const QString& drum, std::span<const Mark> marks,
               double height);

private:
    const QImage& sprite(const QString& drum, const Mark& mark, double radius, double pixelRatio);

    QHash<std::size_t, QImage> m_sprites;
};

} // namespace flamlab
