#include "widgets/augment/fader.h"

#include "core/augment/ranges.h"
#include "widgets/theme/theme.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <cmath>

namespace flamlab {
namespace {

/// The slider spends its length on useful intervals; larger ones can be typed.
constexpr double sliderCents = 600;
constexpr double margin = 9;
constexpr double grooveY = 10;
constexpr double snapPixels = 4;

} // namespace

FaderSlider::FaderSlider(AugmentParameter parameter, QWidget* parent)
    : QAbstractSlider(parent), m_limits(limitsOf(parameter)), m_scale(m_limits.isGain ? 100 : 1),
      m_marks(AugmentRanges::paper().*std::ranges::find(rangeLists, parameter, &RangeList::parameter)->values) {
    m_marks.insert(std::ranges::lower_bound(m_marks, m_limits.neutral), m_limits.neutral);
    setOrientation(Qt::Horizontal);
    setRange(qRound(m_scale * std::max(m_limits.minimum, -sliderCents)),
             qRound(m_scale * std::min(m_limits.maximum, sliderCents)));
    setSingleStep(m_limits.isGain ? 5 : 10);
    setPageStep(100);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    showSetting(m_limits.neutral);
}

double FaderSlider::setting() const {
    return value() / m_scale;
}

void FaderSlider::showSetting(double setting) {
    const QSignalBlocker quiet(this);
    moveTo(setting);
}

void FaderSlider::moveTo(double setting) {
    setValue(qRound(setting * m_scale));
}

// Gains are logarithmic above one. Below it they follow a square, which looks much the same but reaches zero.
double FaderSlider::xOf(double setting) const {
    const double gainPlace =
        setting < 1 ? std::sqrt(std::max(0.0, setting)) - 1 : std::log(setting) / std::log(m_limits.maximum);
    return width() / 2.0 + (m_limits.isGain ? gainPlace : setting / sliderCents) * (width() / 2.0 - margin);
}

double FaderSlider::settingAt(double x) const {
    const double place = std::clamp((x - width() / 2.0) / (width() / 2.0 - margin), -1.0, 1.0);
    if (!m_limits.isGain) {
        return place * sliderCents;
    }
    return place < 0 ? std::pow(1 + place, 2) : std::pow(m_limits.maximum, place);
}

QSize FaderSlider::sizeHint() const {
    return {200, 26 + QFontMetrics(themeFont(TextRole::Caption)).height()};
}

void FaderSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(themeFont(TextRole::Caption));
    double freeFrom = 0;
    for (const double mark : m_marks) {
        const double x = xOf(mark);
        painter.setPen(mark == setting() ? theme().text : theme().mutedText);
        painter.drawLine(QLineF(x, grooveY + 8, x, grooveY + (mark == m_limits.neutral ? 14 : 12)));
        const QString text = locale().toString(mark);
        const double half = painter.fontMetrics().horizontalAdvance(text) / 2.0;
        const bool crowded = !m_limits.isGain && mark != 0 && mark != m_marks.front() && mark != m_marks.back();
        if (!crowded && x - half > freeFrom) {
            painter.drawText(QPointF(x - half, height() - 3), text);
            freeFrom = x + half + 1;
        }
    }
    const QPointF handle(xOf(setting()), grooveY);
    painter.setPen(QPen(theme().border, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(margin, grooveY, width() - margin, grooveY));
    painter.setPen(QPen(theme().accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(xOf(m_limits.neutral), grooveY), handle);
    painter.setPen(QPen(hasFocus() ? theme().accent : theme().panel, 2));
    painter.setBrush(theme().text);
    painter.drawRoundedRect(QRectF(handle - QPointF(5, 9), QSizeF(10, 18)), 3, 3);
}

void FaderSlider::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void FaderSlider::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    const double x = event->position().x();
    const double nearest = std::ranges::min(m_marks, {}, [&](double mark) { return std::abs(xOf(mark) - x); });
    const bool snaps = std::abs(xOf(nearest) - x) <= snapPixels && !event->modifiers().testFlag(Qt::ShiftModifier);
    moveTo(snaps ? nearest : settingAt(x));
}

void FaderSlider::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    moveTo(m_limits.neutral);
}

void FaderSlider::keyPressEvent(QKeyEvent* event) {
    const auto above = std::ranges::upper_bound(m_marks, setting());
    const auto notBelow = std::ranges::lower_bound(m_marks, setting());
    if (event->key() == Qt::Key_PageUp && above != m_marks.end()) {
        moveTo(*above);
    } else if (event->key() == Qt::Key_PageDown && notBelow != m_marks.begin()) {
        moveTo(*(notBelow - 1));
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        moveTo(m_limits.neutral);
    } else {
        QAbstractSlider::keyPressEvent(event);
    }
}

Fader::Fader(AugmentParameter parameter, const QString& help, QWidget* parent)
    : QWidget(parent), m_slider(new FaderSlider(parameter)), m_number(new QDoubleSpinBox) {
    const ParameterLimits limits = limitsOf(parameter);
    setToolTip(plainToolTip(help));
    m_slider->setObjectName(limits.key);
    m_slider->setAccessibleName(titleOf(parameter));
    m_slider->setAccessibleDescription(help);
    m_number->setAccessibleName(titleOf(parameter));
    m_number->setRange(limits.minimum, limits.maximum);
    m_number->setDecimals(limits.isGain ? 2 : 0);
    m_number->setSingleStep(limits.isGain ? 0.1 : 10);
    m_number->setPrefix(limits.isGain ? "× " : "");
    //: Cents: hundredths of a semitone.
    m_number->setSuffix(limits.isGain ? "" : ' ' + tr("ct"));
    m_number->setAlignment(Qt::AlignRight);
    m_number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_number->setKeyboardTracking(false);
    m_number->setFixedWidth(fontMetrics().horizontalAdvance("-2400 ct") + 24);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(makeLabel(titleOf(parameter)), 0, 0);
    layout->addWidget(m_number, 0, 1);
    layout->addWidget(m_slider, 1, 0, 1, 2);

    connect(m_slider, &QAbstractSlider::valueChanged, this, [this] { emit moved(m_slider->setting()); });
    connect(m_number, &QDoubleSpinBox::valueChanged, this, &Fader::moved);
    // Out of the text field again, so that the workspace's keys work.
    connect(m_number, &QDoubleSpinBox::editingFinished, this, [this] {
        if (m_number->hasFocus()) {
            m_slider->setFocus();
        }
    });
}

void Fader::showValue(double value) {
    const QSignalBlocker quiet(m_number);
    m_number->setValue(value);
    m_slider->showSetting(value);
}

} // namespace flamlab
