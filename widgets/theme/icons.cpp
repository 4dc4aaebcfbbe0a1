#include "widgets/theme/icons.h"

#include "widgets/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextStream>
#include <array>

namespace flamlab {
namespace {

constexpr double gridSize = 24;

/// In the order of Icon.
constexpr std::array paths{
    "",
    "F M8 5 L19 12 L8 19 Z",
    "F M7 5.5 H9.5 V18.5 H7 Z M14.5 5.5 H17 V18.5 H14.5 Z",
    "F M7 7 H17 V17 H7 Z",
    "M6 6 V18 F M18 6.5 L10 12 L18 17.5 Z",
    "M18 6 V18 F M6 6.5 L14 12 L6 17.5 Z",
    "M4 12 V11 Q4 7 8 7 H19 M16 4 L19 7 L16 10 M20 12 V13 Q20 17 16 17 H5 M8 14 L5 17 L8 20",
    "M7 5 H4 V19 H7 M17 5 H20 V19 H17 F M10.5 9 L15 12 L10.5 15 Z",
    "M9.5 4 H14.5 L19 20 H5 Z M12 15.5 L19 6.5 M6.5 16 H17.5",
    "M4 9.5 H7.5 L12 5.5 V18.5 L7.5 14.5 H4 Z M15.5 9 Q17.5 12 15.5 15 M18.5 6.5 Q22.5 12 18.5 17.5",
    "M6 4 V20 M10 12 H20 M16 8 L20 12 L16 16",
    "O6.5 12 3.8 O17.5 12 3.8 M6.5 15.8 H17.5",
    "O10.5 10.5 6.5 M15.5 15.5 L20 20 M8 10.5 H13 M10.5 8 V13",
    "O10.5 10.5 6.5 M15.5 15.5 L20 20 M8 10.5 H13",
    "M3 6 V18 M21 6 V18 M7 12 H17 M9.5 9 L6.5 12 L9.5 15 M14.5 9 L17.5 12 L14.5 15",
    "O12 12 8 F M12 4 C16.4 4 20 7.6 20 12 C20 16.4 16.4 20 12 20 Z",
    "M3.5 6 H9.5 L11.5 8.5 H20.5 V19 H3.5 Z",
    "M4.5 4.5 H16 L19.5 8 V19.5 H4.5 Z M8 4.5 V9 H14 M8 19.5 V14 H16 V19.5",
    "M4.5 14 V19.5 H19.5 V14 M12 15 V4 M8 8 L12 4 L16 8",
    "M4.5 14 V19.5 H19.5 V14 M12 4 V15 M8 11 L12 15 L16 11",
    "M9 9 H20 V20 H9 Z M5.5 15 H4 V4 H15 V5.5",
    "M8.5 5 L4.5 9 L8.5 13 M4.5 9 H14 C21 9 21 19 14 19 H10",
    "M15.5 5 L19.5 9 L15.5 13 M19.5 9 H10 C3 9 3 19 10 19 H14",
    "M12 5 V19 M5 12 H19",
    "M5 12 H19",
    "M4.5 7 H19.5 M9.5 7 V4 H14.5 V7 M6.5 7 L7.5 20 H16.5 L17.5 7 M10.5 11 V16 M13.5 11 V16",
    "M5 12.5 L10 17.5 L19 7",
    "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5",
    "M15 5.5 L8.5 12 L15 18.5",
    "M9 5.5 L15.5 12 L9 18.5",
    "M5.5 15 L12 8.5 L18.5 15",
    "M5.5 9 L12 15.5 L18.5 9",
    "O10.5 10.5 6.5 M15.5 15.5 L20 20",
    "O12 12 2.5 O12 12 6.8 M12 3 V5 M12 19 V21 M3 12 H5 M19 12 H21 M5.6 5.6 L7 7 M17 17 L18.4 18.4 M18.4 5.6 L17 7 "
    "M7 17 L5.6 18.4",
    "M3 6.5 H21 V17.5 H3 Z M7 10.3 H7.1 M10.3 10.3 H10.4 M13.6 10.3 H13.7 M17 10.3 H17.1 M8 14 H16",
    "O12 12 8.5 M12 11 V16.5 M12 7.7 V7.8",
    "M12 4 L21 19.5 H3 Z M12 10 V14 M12 16.8 V16.9",
    "M5 4.5 H9.5 V12 C9.5 15.5 14.5 15.5 14.5 12 V4.5 H19 V12 C19 22 5 22 5 12 Z M5 8.5 H9.5 M14.5 8.5 H19",
    "M4 4 V20 M20 4 V20 M9.3 9 V20 M14.7 9 V20",
    "M6 21 V4.5 H18.5 L15.5 9 L18.5 13.5 H6",
    "M12 4 L21 9 L12 14 L3 9 Z M3 14.5 L12 19.5 L21 14.5",
    "M4 8 H19 M15.5 4.5 L19 8 L15.5 11.5 M20 16 H5 M8.5 12.5 L5 16 L8.5 19.5",
    "M4 20 L5 15 L16 4 L20 8 L9 19 Z M13.5 6.5 L17.5 10.5",
    "M6 4 V20 M12 4 V20 M18 4 V20 F M4 14 H8 V15.5 H4 Z M10 7 H14 V8.5 H10 Z M16 12 H20 V13.5 H16 Z",
    "O5.5 6 2.2 O5.5 18 2.2 O18.5 12 2.5 M7.6 7 L16 11 M7.6 17 L16 13 M5.5 8.5 V15.5",
    "M4 20 H20 M7 16.5 V12 M12 16.5 V5 M17 16.5 V9",
    "M4 11 V13 M8 4.5 V19.5 M12 7.5 V16.5 M16 9.5 V14.5 M20 11 V13",
    "M4 5 H20 V19 H4 Z M4 10 H20 M4 14.5 H20 M10 10 V19",
    "M11 5 Q12 12 19 13 Q12 14 11 21 Q10 14 3 13 Q10 12 11 5 Z M19 3.5 V7.5 M17 5.5 H21",
    "O12 12 8.5 M12 7 V12 L15.5 14",
    // A flam: a grace note, then the main stroke.
    "M2.5 19 H5 L6.5 12 Q7.5 19 10.5 19 L12.5 4 Q14 19 21.5 19",
};
static_assert(paths.size() == static_cast<std::size_t>(Icon::Logo) + 1);

void drawPath(QPainter& painter, const char* data, const QRectF& rect, const QColor& colour) {
    QPainterPath stroked;
    QPainterPath filled;
    QPainterPath* path = &stroked;
    QTextStream text{QByteArray(data)};
    const auto number = [&text] {
        double value = 0;
        text >> value;
        return value;
    };
    const auto point = [&number] { return QPointF{number(), number()}; };
    for (char command = 0; text.skipWhiteSpace(), (text >> command).status() == QTextStream::Ok;) {
        if (command == 'F') {
            path = &filled;
        } else if (command == 'M') {
            path->moveTo(point());
        } else if (command == 'L') {
            path->lineTo(point());
        } else if (command == 'H') {
            path->lineTo(number(), path->currentPosition().y());
        } else if (command == 'V') {
            path->lineTo(path->currentPosition().x(), number());
        } else if (command == 'Q') {
            const std::array points{point(), point()};
            path->quadTo(points[0], points[1]);
        } else if (command == 'C') {
            const std::array points{point(), point(), point()};
            path->cubicTo(points[0], points[1], points[2]);
        } else if (command == 'O') {
            const QPointF centre = point();
            const double radius = number();
            path->addEllipse(centre, radius, radius);
        } else if (command == 'Z') {
            path->closeSubpath();
        }
    }
    const double scale = std::min(rect.width(), rect.height()) / gridSize;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(scale, scale);
    painter.translate(-gridSize / 2, -gridSize / 2);
    painter.setPen(QPen(colour, std::clamp(1.35 / scale, 1.3, 2.8), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(stroked);
    painter.setBrush(colour);
    painter.drawPath(filled);
    painter.restore();
}

class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter& painter, const QRectF& rect, const QColor& colour)>;

    explicit DrawnIcon(Draw draw) : m_draw(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const QColor on = mode == QIcon::Selected ? theme().textOnAccent : theme().accent;
        m_draw(*painter, rect, mode == QIcon::Disabled ? theme().disabledText : state == QIcon::On ? on : theme().text);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

private:
    Draw m_draw;
};

} // namespace

QIcon icon(Icon name) {
    return name == Icon::None ? QIcon() : pathIcon(paths[static_cast<std::size_t>(name)]);
}

QIcon pathIcon(const char* path) {
    return QIcon(new DrawnIcon([data = QByteArray(path)](QPainter& painter, const QRectF& rect, const QColor& colour) {
        drawPath(painter, data.constData(), rect, colour);
    }));
}

QIcon drumIcon(const QString& drum) {
    return QIcon(new DrawnIcon([drum](QPainter& painter, const QRectF& rect, const QColor&) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(drumColour(drum));
        drawDrumShape(painter, drum, rect.center(), 0.3 * std::min(rect.width(), rect.height()));
        painter.restore();
    }));
}

void drawIcon(QPainter& painter, Icon name, const QRectF& rect, const QColor& colour) {
    drawPath(painter, paths[static_cast<std::size_t>(name)], rect, colour);
}

} // namespace flamlab
