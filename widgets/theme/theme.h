#pragma once

#include <QColor>
#include <QFont>

class QLabel;
class QPainter;
class QPointF;
class QWidget;

namespace flamlab {

enum class ThemeMode { Dark, Light };

/// The colours that custom drawing uses. Read them while painting: they change with the mode, and every widget then
/// gets a QEvent::PaletteChange. Standard widgets need no style sheet.
struct Theme {
    ThemeMode mode;
    /// Surfaces: behind data, behind everything else, side panels and bars, and buttons.
    QColor canvas, window, panel, control;
    QColor border, grid;
    QColor text, mutedText, disabledText;
    QColor accent, textOnAccent;
    QColor good, warning, bad;
    QColor waveform, playhead;
};

const Theme& theme();
/// Sets the application's style, font and palette.
void applyTheme(ThemeMode mode);

QColor withAlpha(QColor colour, double alpha);
/// `amount` of the way from one to the other.
QColor blend(const QColor& from, const QColor& to, double amount);
/// Distinct colours for curves and boxes. Vary the line or marker too.
QColor seriesColour(int index);
/// The perceptual map of the spectrogram, from 0, dark, to 1, bright.
QRgb heatColour(double level);

QColor drumColour(const QString& drum);
/// Draws the shape that tells this drum from the others, with the painter's pen and brush.
void drawDrumShape(QPainter& painter, const QString& drum, const QPointF& centre, double radius);

enum class TextRole {
    Body,
    /// Hints and units.
    Muted,
    /// Small text inside drawings.
    Caption,
    /// Heads a group of controls.
    Section,
    Title,
    /// A large number.
    Figure,
};

QFont themeFont(TextRole role);
/// A label that shows its text as plain text, whatever it holds.
QLabel* makeLabel(const QString& text, TextRole role = TextRole::Body, QWidget* parent = nullptr);
/// Text that a tooltip shows as it is.
QString plainToolTip(const QString& text);

/// Fills a button with the accent colour: the one thing to do next.
void makePrimary(QWidget* button);
/// Gives a widget the raised background of a side panel or bar.
void makePanel(QWidget* widget);

} // namespace flamlab
