#include "widgets/theme/icons.h"

#include "widgets/theme/theme.h"

#include <QCache>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <array>

namespace flamlab {
namespace {

constexpr double gridSize = 24;

struct Drawing {
    Icon name;
    /// SVG elements on the grid. They are outlined, and filled only where they say so.
    const char* svg;
};

constexpr auto drawings = std::to_array<Drawing>({
    {Icon::Play, "<path fill='currentColor' d='M8 5L19 12L8 19Z'/>"},
    {Icon::Pause, "<path fill='currentColor' d='M7 5.5H9.5V18.5H7ZM14.5 5.5H17V18.5H14.5Z'/>"},
    {Icon::Stop, "<path fill='currentColor' d='M7 7H17V17H7Z'/>"},
    {Icon::ToStart, "<path d='M6 6V18'/><path fill='currentColor' d='M18 6.5L10 12L18 17.5Z'/>"},
    {Icon::ToEnd, "<path d='M18 6V18'/><path fill='currentColor' d='M6 6.5L14 12L6 17.5Z'/>"},
    {Icon::Loop, "<path d='M4 12V11Q4 7 8 7H19M16 4L19 7L16 10M20 12V13Q20 17 16 17H5M8 14L5 17L8 20'/>"},
    {Icon::Selection, "<path d='M7 5H4V19H7M17 5H20V19H17'/><path fill='currentColor' d='M10.5 9L15 12L10.5 15Z'/>"},
    {Icon::Click, "<path d='M9.5 4H14.5L19 20H5ZM12 15.5L19 6.5M6.5 16H17.5'/>"},
    {Icon::Speaker, "<path d='M4 9.5H7.5L12 5.5V18.5L7.5 14.5H4ZM15.5 9Q17.5 12 15.5 15M18.5 6.5Q22.5 12 18.5 17.5'/>"},
    {Icon::Follow, "<path d='M6 4V20M10 12H20M16 8L20 12L16 16'/>"},
    {Icon::Tape, "<circle cx='6.5' cy='12' r='3.8'/><circle cx='17.5' cy='12' r='3.8'/><path d='M6.5 15.8H17.5'/>"},
    {Icon::ZoomIn, "<circle cx='10.5' cy='10.5' r='6.5'/><path d='M15.5 15.5L20 20M8 10.5H13M10.5 8V13'/>"},
    {Icon::ZoomOut, "<circle cx='10.5' cy='10.5' r='6.5'/><path d='M15.5 15.5L20 20M8 10.5H13'/>"},
    {Icon::Fit, "<path d='M3 6V18M21 6V18M7 12H17M9.5 9L6.5 12L9.5 15M14.5 9L17.5 12L14.5 15'/>"},
    {Icon::Contrast,
     "<circle cx='12' cy='12' r='8'/><path fill='currentColor' d='M12 4C16.4 4 20 7.6 20 12C20 16.4 16.4 20 12 20Z'/>"},
    {Icon::Open, "<path d='M3.5 6H9.5L11.5 8.5H20.5V19H3.5Z'/>"},
    {Icon::Save, "<path d='M4.5 4.5H16L19.5 8V19.5H4.5ZM8 4.5V9H14M8 19.5V14H16V19.5'/>"},
    {Icon::Export, "<path d='M4.5 14V19.5H19.5V14M12 15V4M8 8L12 4L16 8'/>"},
    {Icon::Import, "<path d='M4.5 14V19.5H19.5V14M12 4V15M8 11L12 15L16 11'/>"},
    {Icon::Copy, "<path d='M9 9H20V20H9ZM5.5 15H4V4H15V5.5'/>"},
    {Icon::Undo, "<path d='M8.5 5L4.5 9L8.5 13M4.5 9H14C21 9 21 19 14 19H10'/>"},
    {Icon::Redo, "<path d='M15.5 5L19.5 9L15.5 13M19.5 9H10C3 9 3 19 10 19H14'/>"},
    {Icon::Add, "<path d='M12 5V19M5 12H19'/>"},
    {Icon::Remove, "<path d='M5 12H19'/>"},
    {Icon::Delete, "<path d='M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7L7.5 20H16.5L17.5 7M10.5 11V16M13.5 11V16'/>"},
    {Icon::Check, "<path d='M5 12.5L10 17.5L19 7'/>"},
    {Icon::Close, "<path d='M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5'/>"},
    {Icon::Previous, "<path d='M15 5.5L8.5 12L15 18.5'/>"},
    {Icon::Next, "<path d='M9 5.5L15.5 12L9 18.5'/>"},
    {Icon::Up, "<path d='M5.5 15L12 8.5L18.5 15'/>"},
    {Icon::Down, "<path d='M5.5 9L12 15.5L18.5 9'/>"},
    {Icon::Search, "<circle cx='10.5' cy='10.5' r='6.5'/><path d='M15.5 15.5L20 20'/>"},
    {Icon::Settings, "<circle cx='12' cy='12' r='2.5'/><circle cx='12' cy='12' r='6.8'/><path d='M12 3V5M12 19V21M3 "
                     "12H5M19 12H21M5.6 5.6L7 7M17 17L18.4 18.4M18.4 5.6L17 7M7 17L5.6 18.4'/>"},
    {Icon::Keyboard, "<path d='M3 6.5H21V17.5H3ZM7 10.3H7.1M10.3 10.3H10.4M13.6 10.3H13.7M17 10.3H17.1M8 14H16'/>"},
    {Icon::Information, "<circle cx='12' cy='12' r='8.5'/><path d='M12 11V16.5M12 7.7V7.8'/>"},
    {Icon::Warning, "<path d='M12 4L21 19.5H3ZM12 10V14M12 16.8V16.9'/>"},
    {Icon::Magnet,
     "<path d='M5 4.5H9.5V12C9.5 15.5 14.5 15.5 14.5 12V4.5H19V12C19 22 5 22 5 12ZM5 8.5H9.5M14.5 8.5H19'/>"},
    {Icon::Grid, "<path d='M4 4V20M20 4V20M9.3 9V20M14.7 9V20'/>"},
    {Icon::Flag, "<path d='M6 21V4.5H18.5L15.5 9L18.5 13.5H6'/>"},
    {Icon::Layers, "<path d='M12 4L21 9L12 14L3 9ZM3 14.5L12 19.5L21 14.5'/>"},
    {Icon::Swap, "<path d='M4 8H19M15.5 4.5L19 8L15.5 11.5M20 16H5M8.5 12.5L5 16L8.5 19.5'/>"},
    {Icon::Pencil, "<path d='M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5'/>"},
    {Icon::Faders, "<path d='M6 4V20M12 4V20M18 4V20'/><path fill='currentColor' d='M4 14H8V15.5H4ZM10 7H14V8.5H10ZM16 "
                   "12H20V13.5H16Z'/>"},
    {Icon::Network, "<circle cx='5.5' cy='6' r='2.2'/><circle cx='5.5' cy='18' r='2.2'/><circle cx='18.5' cy='12' "
                    "r='2.5'/><path d='M7.6 7L16 11M7.6 17L16 13M5.5 8.5V15.5'/>"},
    {Icon::Chart, "<path d='M4 20H20M7 16.5V12M12 16.5V5M17 16.5V9'/>"},
    {Icon::Waveform, "<path d='M4 11V13M8 4.5V19.5M12 7.5V16.5M16 9.5V14.5M20 11V13'/>"},
    {Icon::Table, "<path d='M4 5H20V19H4ZM4 10H20M4 14.5H20M10 10V19'/>"},
    {Icon::Sparkle, "<path d='M11 5Q12 12 19 13Q12 14 11 21Q10 14 3 13Q10 12 11 5ZM19 3.5V7.5M17 5.5H21'/>"},
    {Icon::Clock, "<circle cx='12' cy='12' r='8.5'/><path d='M12 7V12L15.5 14'/>"},
    // A flam: a grace note, then the main stroke.
    {Icon::Logo, "<path d='M2.5 19H5L6.5 12Q7.5 19 10.5 19L12.5 4Q14 19 21.5 19'/>"},
});
static_assert(drawings.size() == static_cast<std::size_t>(Icon::Logo));

/// Each is kept, since a timeline may draw hundreds of one kind.
QSvgRenderer& rendererOf(Icon name, const QColor& colour, double lineWidth) {
    static QCache<std::pair<int, QString>, QSvgRenderer> renderers(400);
    const std::pair key(
        static_cast<int>(name),
        QString("color='%1' stroke='%1' stroke-width='%2'").arg(colour.name(), QString::number(lineWidth, 'f', 2)));
    if (!renderers.contains(key)) {
        const QString svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>"
                            "<g fill='none' stroke-linecap='round' stroke-linejoin='round' %1>%2</g></svg>";
        const char* elements = std::ranges::find(drawings, name, &Drawing::name)->svg;
        renderers.insert(key, new QSvgRenderer(svg.arg(key.second, elements).toUtf8()));
    }
    return *renderers[key];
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
    const auto draw = [name](QPainter& painter, const QRectF& rect, const QColor& colour) {
        drawIcon(painter, name, rect, colour);
    };
    return name == Icon::None ? QIcon() : QIcon(new DrawnIcon(draw));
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
    if (name == Icon::None) {
        return;
    }
    const double size = std::min(rect.width(), rect.height());
    // Lines stay about as wide on screen in a small icon, where they would otherwise fade.
    rendererOf(name, colour, std::clamp(1.35 * gridSize / size, 1.3, 2.8))
        .render(&painter, QRectF(rect.center() - QPointF(size, size) / 2, QSizeF(size, size)));
}

} // namespace flamlab
