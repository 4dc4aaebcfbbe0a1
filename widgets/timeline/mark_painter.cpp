#include "widgets/timeline/mark_painter.h"

#include "core/labels/drums.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/pixels.h"

#include <QPainter>

namespace flamlab {
namespace {

constexpr double leastShapeSpacing = 5;
constexpr double leastStemSpacing = 12;

bool isFilled(const Mark& mark) {
    return mark.style == MarkStyle::Solid || mark.style == MarkStyle::Ticked;
}

/// A tick's height shows how many labels share its column. Predictions give faint ticks, and selected marks full ones.
void paintTicks(QPainter& painter, const TimeScale& lane, const QColor& colour, std::span<const Mark> marks,
                double height) {
    Bars filled(lane.rect, lane.pixelRatio);
    Bars hollow = filled;
    Bars selected = filled;
    std::vector<int> labelCounts(filled.count() + 1);
    const double columnsPerSecond = filled.count() / lane.span.seconds();
    for (const Mark& mark : marks) {
        const double position = (mark.seconds - lane.span.startSeconds) * columnsPerSecond;
        if (position < 0 || position >= filled.count()) {
            continue;
        }
        const auto column = static_cast<int>(position);
        if (mark.selected) {
            selected.set(column, 0, 1);
        } else if (isFilled(mark)) {
            ++labelCounts[column];
        } else {
            hollow.set(column, height - 0.12, height + 0.12);
        }
    }
    const double busiest = std::max(2, std::ranges::max(labelCounts));
    for (int column = 0; column < filled.count(); ++column) {
        if (labelCounts[column] > 0) {
            const double reach = 0.04 + 0.32 * labelCounts[column] / busiest;
            filled.set(column, height - reach, height + reach);
        }
    }
    hollow.paint(painter, withAlpha(colour, 0.55));
    filled.paint(painter, colour);
    selected.paint(painter, theme().text);
}

/// The usual distance between neighbours, which bursts of hits make smaller than the mean.
double medianGapPixels(const TimeScale& lane, std::span<const Mark> marks) {
    std::vector<double> gaps{lane.span.seconds()};
    for (std::size_t index = 1; index < marks.size(); ++index) {
        gaps.push_back(marks[index].seconds - marks[index - 1].seconds);
    }
    std::ranges::nth_element(gaps, gaps.begin() + std::ssize(gaps) / 2);
    return gaps[gaps.size() / 2] / lane.secondsPerPixel();
}

/// Around a shape at the origin, which reaches `reach` up and down.
void drawOrnament(QPainter& painter, Ornament ornament, const QColor& colour, double reach) {
    painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(ornament == Ornament::DotAbove ? colour : theme().canvas);
    if (ornament == Ornament::RingAbove || ornament == Ornament::DotAbove) {
        const double size = ornament == Ornament::RingAbove ? 2.2 : 1.1;
        painter.drawEllipse(QPointF(0, -reach - 1.5 - size), size, size);
    } else if (ornament != Ornament::None) {
        const double y = (ornament == Ornament::BarAbove ? -1 : 1) * (reach + 2.5);
        painter.drawLine(QPointF(-2.5, y), QPointF(2.5, y));
    }
}

} // namespace

void MarkPainter::paint(QPainter& painter, const TimeScale& lane, const QString& drum, std::span<const Mark> marks,
                        double height) {
    if (marks.empty()) {
        return;
    }
    const QColor colour = drumColour(drum);
    if (lane.rect.width() / marks.size() < leastShapeSpacing) {
        paintTicks(painter, lane, colour, marks, height);
        return;
    }
    const double spacing = medianGapPixels(lane, marks);
    const double fullRadius = std::clamp(std::min(0.2 * lane.rect.height(), 0.33 * spacing), 3.0, 5.0);
    const double y = lane.rect.top() + height * lane.rect.height();
    for (const Mark& mark : marks) {
        const double x = lane.xOf(mark.seconds);
        if (x < lane.rect.left() - 20 || x > lane.rect.right() + 20) {
            continue;
        }
        if (mark.selected || (spacing >= leastStemSpacing && mark.style != MarkStyle::Ghost)) {
            drawUpright(painter, x, lane.rect.adjusted(0, 2, 0, -2),
                        mark.selected ? theme().text : withAlpha(colour, 0.4), lane.pixelRatio);
        }
        const double radius = fullRadius * (mark.velocity > 0 ? 0.6 + 0.5 * mark.velocity / 127 : 1);
        const QImage& image = sprite(drum, mark, std::round(2 * radius) / 2, lane.pixelRatio);
        const QPoint centre(static_cast<int>(x * lane.pixelRatio), static_cast<int>(y * lane.pixelRatio));
        drawDeviceImage(painter, centre - QPoint(image.width() / 2, image.height() / 2), image, lane.pixelRatio);
    }
}

const QImage& MarkPainter::sprite(const QString& drum, const Mark& mark, double radius, double pixelRatio) {
    QImage& image = m_sprites[qHashMulti(0, drum, static_cast<int>(mark.style), mark.selected, radius, pixelRatio,
                                         theme().canvas.rgb(), static_cast<int>(mark.articulation))];
    if (!image.isNull()) {
        return image;
    }
    const int side = 2 * static_cast<int>((1.4 * radius + 7) * pixelRatio) + 1;
    image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(pixelRatio, pixelRatio);
    const auto outline = [&](const QColor& colour, double width) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        drawDrumShape(painter, drum, {}, radius);
    };
    if (mark.selected) {
        outline(theme().text, 6.5);
    }
    const QColor colour = drumColour(drum);
    outline(theme().canvas, mark.selected ? 3.5 : 2);
    painter.setBrush(isFilled(mark) ? colour : theme().canvas);
    outline(mark.style == MarkStyle::Ghost ? blend(theme().canvas, colour, 0.6) : colour, isFilled(mark) ? 0.4 : 1.3);
    if (mark.articulation != Articulation::None && isBuiltInDrum(drum)) {
        drawOrnament(painter, kindOf(drum, mark.articulation).ornament, colour, 1.2 * radius);
    }
    if (mark.style == MarkStyle::Ticked && radius >= 3.5) {
        painter.translate(radius + 2, -radius - 2);
        painter.setPen(QPen(theme().good, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{-1.5, 0}, {0, 1.5}, {3, -2}}));
    }
    return image;
}

} // namespace flamlab
