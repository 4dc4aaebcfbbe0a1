#pragma once

#include "core/augment/settings.h"

#include <QAbstractSlider>

class QDoubleSpinBox;

namespace flamlab {

/// A horizontal slider for one parameter, neutral in the middle, with Table I's values as marks. A drag snaps to a
/// mark unless Shift is held; Page Up and Page Down go from mark to mark; a double click or Delete goes to neutral.
class FaderSlider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit FaderSlider(AugmentParameter parameter, QWidget* parent = nullptr);

    [[nodiscard]] double setting() const;
    /// A setting beyond the slider's ends shows at the end.
    void showSetting(double setting);
    [[nodiscard]] double xOf(double setting) const;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveTo(double setting);
    [[nodiscard]] double settingAt(double x) const;

    ParameterLimits m_limits;
    /// The slider's integer value is the setting times this.
    double m_scale;
    /// With the neutral value, in order.
    std::vector<double> m_marks;
};

/// A parameter's name, its exact value and its slider.
class Fader : public QWidget {
    Q_OBJECT

public:
    Fader(AugmentParameter parameter, const QString& help, QWidget* parent = nullptr);

    /// Does not emit moved().
    void showValue(double value);

signals:
    void moved(double value);

private:
    FaderSlider* m_slider;
    QDoubleSpinBox* m_number;
};

} // namespace flamlab
