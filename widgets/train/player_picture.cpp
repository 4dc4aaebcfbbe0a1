#include "widgets/train/player_picture.h"

#include "core/labels/class_map.h"
#include "widgets/results/feature_image.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace flamlab {
namespace {

constexpr double pictureMargin = 10;

double xOfFrame(const QRectF& rect, FrameCount frame, FrameCount frames) {
    return rect.left() + rect.width() * (static_cast<double>(frame) + 0.5) / static_cast<double>(frames);
}

} // namespace

PlayerPicture::PlayerPicture(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("The player's last excerpt"));
    setMinimumHeight(130);
}

void PlayerPicture::setView(std::shared_ptr<const PlayerView> view) {
    if (view != m_view) {
        m_view = std::move(view);
        m_before = m_view ? featureImage(m_view->before, m_view->after) : QImage();
        m_after = m_view ? featureImage(m_view->after, m_view->after) : QImage();
        update();
    }
}

void PlayerPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (!m_view) {
        return;
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(themeFont(TextRole::Caption));
    const double line = painter.fontMetrics().height() + 8;
    const double pictureWidth = (width() - 4 * pictureMargin) / 3;
    const auto column = [&](int index, const QString& title) {
        const QRectF picture(pictureMargin + index * (pictureWidth + pictureMargin), line, pictureWidth,
                             height() - line - pictureMargin);
        painter.setPen(theme().mutedText);
        painter.drawText(QRectF(picture.left(), 0, pictureWidth, line), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(title, Qt::ElideRight, static_cast<int>(pictureWidth)));
        return picture;
    };
    painter.drawImage(column(0, tr("As recorded (step %L1)").arg(m_view->step)), m_before);
    const QRectF after = column(1, tr("After the player's changes"));
    painter.drawImage(after, m_after);
    paintPlacements(painter, after);
    paintTranscription(painter, column(2, tr("Hits, and what was heard")));
}

/// Each instrument has a row: a drum is its shape, and an unobserved instrument its name.
void PlayerPicture::paintPlacements(QPainter& painter, const QRectF& picture) const {
    QStringList rows;
    std::ranges::transform(m_view->placements, std::back_inserter(rows), &Placement::instrument);
    rows.removeDuplicates();
    const double rowHeight = std::min(20.0, picture.height() / static_cast<double>(rows.size() + 1));
    for (const Placement& placement : m_view->placements) {
        const QPointF centre(xOfFrame(picture, placement.frame, m_view->after.frames()),
                             picture.top() +
                                 rowHeight * (static_cast<double>(rows.indexOf(placement.instrument)) + 0.6));
        painter.setPen(QPen(withAlpha(Qt::white, 0.45), 1, Qt::DotLine));
        painter.drawLine(centre, QPointF(centre.x(), picture.bottom()));
        painter.setPen(QPen(Qt::white, 1));
        if (placement.observed) {
            painter.setBrush(placement.dropped ? QBrush() : drumColour(placement.instrument));
            drawDrumShape(painter, placement.instrument, centre, 5);
        } else {
            const QString name = drumDisplayName(placement.instrument).left(8);
            QRectF tag(0, centre.y() - 7, painter.fontMetrics().horizontalAdvance(name) + 6, 14);
            tag.moveLeft(std::min(centre.x(), picture.right() - tag.width()));
            painter.fillRect(tag, withAlpha(Qt::black, 0.65));
            painter.drawText(tag, Qt::AlignCenter, name);
        }
    }
}

void PlayerPicture::paintTranscription(QPainter& painter, const QRectF& rect) const {
    QRectF lane(rect.topLeft(), QSizeF(rect.width(), rect.height() / static_cast<double>(m_view->heard.size())));
    for (std::size_t drum = 0; drum < m_view->heard.size(); ++drum, lane.translate(0, lane.height())) {
        const DrumActivation& heard = m_view->heard[drum];
        const FrameCount frames = std::ssize(heard.probability);
        const QRectF inner = lane.adjusted(0, 14, 0, -2);
        painter.fillRect(lane.adjusted(0, 0, 0, -2), theme().panel);
        QPolygonF curve{{inner.bottomLeft()}};
        for (FrameCount frame = 0; frame < frames; ++frame) {
            curve << QPointF(xOfFrame(inner, frame, frames),
                             inner.bottom() - inner.height() * heard.probability[frame]);
        }
        painter.setPen(drumColour(heard.drum));
        painter.setBrush(withAlpha(drumColour(heard.drum), 0.35));
        painter.drawPolygon(curve << inner.bottomRight());
        painter.setBrush(drumColour(heard.drum));
        for (FrameCount frame = 0; const float target : m_view->targets.at(drum).probability) {
            if (target >= 0.5F) {
                drawDrumShape(painter, heard.drum, {xOfFrame(inner, frame, frames), lane.top() + 8}, 3.5);
            }
            ++frame;
        }
        painter.setPen(theme().mutedText);
        painter.drawText(inner.adjusted(4, 0, 0, 0), Qt::AlignTop, drumDisplayName(heard.drum));
    }
}

} // namespace flamlab
