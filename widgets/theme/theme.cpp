#include "widgets/theme/theme.h"

#include "core/labels/drums.h"
#include "widgets/theme/style.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QToolTip>
#include <array>
#include <cmath>
#include <numbers>

namespace flamlab {
namespace {

Theme darkTheme() {
    return {.mode = ThemeMode::Dark,
            .canvas = 0x0e1014,
            .window = 0x15181e,
            .panel = 0x1c2027,
            .control = 0x2a2f39,
            .border = 0x303642,
            .grid = 0x1f242d,
            .text = 0xe4e7ec,
            .mutedText = 0x98a1b1,
            .disabledText = 0x5d6575,
            .accent = 0x56b6f7,
            .textOnAccent = 0x06131d,
            .good = 0x5fd39a,
            .warning = 0xf5b944,
            .bad = 0xff7070,
            .waveform = 0x5e93bd,
            .playhead = 0xffffff};
}

Theme lightTheme() {
    return {.mode = ThemeMode::Light,
            .canvas = 0xffffff,
            .window = 0xf0f2f5,
            .panel = 0xf7f8fa,
            .control = 0xdfe3ea,
            .border = 0xcdd2db,
            .grid = 0xe9ecf1,
            .text = 0x1a1e26,
            .mutedText = 0x596273,
            .disabledText = 0x9fa7b5,
            .accent = 0x0b6bcb,
            .textOnAccent = 0xffffff,
            .good = 0x15824d,
            .warning = 0xa86500,
            .bad = 0xc92f35,
            .waveform = 0x6f9cc4,
            .playhead = 0x11151c};
}

Theme& currentTheme() {
    static Theme current = darkTheme();
    return current;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.control, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    palette.setColor(QPalette::Base, colours.canvas);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.control);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Highlight, blend(colours.canvas, colours.accent, 0.32));
    palette.setColor(QPalette::BrightText, colours.textOnAccent);
    palette.setColor(QPalette::Link, colours.accent);
    for (const auto role : {QPalette::Light, QPalette::Midlight, QPalette::Mid, QPalette::Dark}) {
        palette.setColor(role, colours.border);
    }
    return palette;
}

/// From Ottosson's Oklab space, in which equal steps look equal, as lightness, chroma and hue.
QRgb fromOklch(double lightness, double chroma, double hueDegrees) {
    const double a = chroma * std::cos(hueDegrees * std::numbers::pi / 180);
    const double b = chroma * std::sin(hueDegrees * std::numbers::pi / 180);
    const double l = std::pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    const auto encode = [](double linear) {
        linear = std::clamp(linear, 0.0, 1.0);
        return qRound(255 * (linear < 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055));
    };
    return qRgb(encode(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                encode(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                encode(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
}

QColor lookColour(int look) {
    static constexpr std::array<QRgb, drumLookCount> onDark{0xff7d68, 0xffc94d, 0x4fdcb4, 0x72aaff, 0xcd9bff,
                                                            0xa9b2c1, 0xff8fc7, 0xb5dc5c, 0x5fd8ee, 0xd9a97c};
    static constexpr std::array<QRgb, drumLookCount> onLight{0xd8402a, 0xb37400, 0x00896a, 0x2563d4, 0x8746d1,
                                                             0x647082, 0xc7378a, 0x5d8500, 0x00839c, 0x96592a};
    return (theme().mode == ThemeMode::Dark ? onDark : onLight)[look];
}

/// A regular polygon, or with `dent` below 1 a star, with a corner at this angle clockwise from the top.
QPolygonF regularShape(int corners, double degrees, double radius, double dent = 0) {
    QPolygonF shape;
    const int points = dent > 0 ? 2 * corners : corners;
    for (int point = 0; point < points; ++point) {
        const double angle = (degrees / 180 + 2.0 * point / points) * std::numbers::pi;
        shape << QPointF(std::sin(angle), -std::cos(angle)) * radius * (dent > 0 && point % 2 == 1 ? dent : 1);
    }
    return shape;
}

QPolygonF crossShape(double degrees) {
    QPolygonF shape;
    for (int arm = 0; arm < 4; ++arm) {
        shape << QTransform().rotate(degrees + 90 * arm).map(QPolygonF({{-0.36, -1.15}, {0.36, -1.15}, {0.36, -0.36}}));
    }
    return shape;
}

} // namespace

const Theme& theme() {
    return currentTheme();
}

void applyTheme(ThemeMode mode) {
    currentTheme() = mode == ThemeMode::Dark ? darkTheme() : lightTheme();
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
        QApplication::setFont(themeFont(TextRole::Body));
    }
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(paletteOf(theme()));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double amount) {
    const auto mix = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor seriesColour(int index) {
    static constexpr std::array order{3, 0, 2, 1, 4, 8, 6, 7, 9, 5};
    return lookColour(order[index % order.size()]);
}

QRgb heatColour(double level) {
    level = std::clamp(level, 0.0, 1.0);
    const double chroma = 0.012 + 0.165 * std::pow(std::sin(std::numbers::pi * 0.93 * level), 0.9);
    return fromOklch(0.15 + 0.83 * level, chroma, 265 + 195 * std::pow(level, 1.25));
}

QColor drumColour(const QString& drum) {
    return lookColour(drumLook(drum));
}

void drawDrumShape(QPainter& painter, const QString& drum, const QPointF& centre, double radius) {
    static const std::array<QPolygonF, drumLookCount> shapes{
        regularShape(32, 0, 1),
        regularShape(4, 0, 1.25),
        crossShape(45),
        regularShape(4, 45, 1.25),
        regularShape(3, 0, 1.3).translated(0, 0.25),
        regularShape(3, 180, 1.3).translated(0, -0.25),
        regularShape(5, 0, 1.35, 0.5),
        crossShape(0),
        regularShape(5, 0, 1.15),
        regularShape(3, 90, 1.3),
    };
    painter.drawPolygon(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(shapes[drumLook(drum)]));
}

QFont themeFont(TextRole role) {
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(13);
    switch (role) {
    case TextRole::Body:
        break;
    case TextRole::Muted:
        font.setPixelSize(12);
        break;
    case TextRole::Caption:
        font.setPixelSize(11);
        break;
    case TextRole::Section:
        font.setPixelSize(11);
        font.setWeight(QFont::DemiBold);
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
        break;
    case TextRole::Title:
        font.setPixelSize(17);
        font.setWeight(QFont::DemiBold);
        break;
    case TextRole::Figure:
        font.setPixelSize(22);
        font.setWeight(QFont::Medium);
        break;
    }
    return font;
}

QLabel* makeLabel(const QString& text, TextRole role, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(themeFont(role));
    const bool quiet = role == TextRole::Muted || role == TextRole::Caption || role == TextRole::Section;
    label->setForegroundRole(quiet ? QPalette::PlaceholderText : QPalette::WindowText);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : QString("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

void makePrimary(QWidget* button) {
    button->setProperty(Style::primaryProperty, true);
    button->update();
}

void makePanel(QWidget* widget) {
    widget->setBackgroundRole(QPalette::AlternateBase);
    widget->setAutoFillBackground(true);
}

} // namespace flamlab
