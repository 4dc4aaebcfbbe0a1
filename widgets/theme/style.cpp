#include "widgets/theme/style.h"

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace flamlab {
namespace {

constexpr int controlHeight = 28;
constexpr double cornerRadius = 5;

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool isHovered(const QStyleOption& option) {
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

bool showsFocus(const QStyleOption& option) {
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    return widget != nullptr && widget->property(Style::primaryProperty).toBool() && has(option, QStyle::State_Enabled);
}

QColor accentOf(const QStyleOption& option) {
    return has(option, QStyle::State_Enabled) ? theme().accent : theme().disabledText;
}

void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline = Qt::transparent,
             double radius = cornerRadius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.alpha() == 0 ? fill : outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawButton(const QStyleOption& option, QPainter& painter, bool flat, bool primary) {
    const Theme& colours = theme();
    const bool on = has(option, QStyle::State_On);
    const bool down = has(option, QStyle::State_Sunken);
    if (flat && !on && !down && !primary && !isHovered(option) && !showsFocus(option)) {
        return;
    }
    QColor fill = primary ? colours.accent : on ? blend(colours.panel, accentOf(option), 0.22) : colours.control;
    fill = blend(fill, down ? colours.canvas : colours.text, down ? 0.25 : isHovered(option) && !flat ? 0.08 : 0);
    const QColor rim = on && !primary ? blend(colours.panel, accentOf(option), 0.55) : fill;
    drawBox(painter, option.rect, fill, showsFocus(option) ? (primary ? colours.text : colours.accent) : rim);
}

void drawField(const QStyleOption& option, QPainter& painter, const QColor& fill) {
    drawBox(painter, option.rect, fill, has(option, QStyle::State_HasFocus) ? theme().accent : theme().border);
}

void drawChevron(const QStyleOption& option, QPainter& painter, Icon direction, const QRect& rect, double size = 14) {
    const QRectF square(QRectF(rect).center() - QPointF(size, size) / 2, QSizeF(size, size));
    drawIcon(painter, direction, square, has(option, QStyle::State_Enabled) ? theme().mutedText : theme().disabledText);
}

void drawIndicator(const QStyleOption& option, QPainter& painter, bool round) {
    const QRectF rect = option.rect;
    const bool on = has(option, QStyle::State_On) || has(option, QStyle::State_NoChange);
    const QColor rim = showsFocus(option) ? theme().text : on ? accentOf(option) : theme().disabledText;
    drawBox(painter, rect, on ? accentOf(option) : theme().canvas, rim, round ? rect.width() / 2 : 3);
    if (on && round) {
        drawBox(painter, rect.adjusted(5, 5, -5, -5), theme().textOnAccent, Qt::transparent, 3);
    } else if (on) {
        drawIcon(painter, has(option, QStyle::State_On) ? Icon::Check : Icon::Remove, rect.adjusted(1, 1, -1, -1),
                 theme().textOnAccent);
    }
}

void drawProgress(const QStyleOptionProgressBar& bar, QPainter& painter) {
    QRectF rect = bar.rect;
    const double range = static_cast<double>(bar.maximum) - bar.minimum;
    // A bar without a range is faint and full: something is happening, of unknown length.
    rect.setWidth(rect.width() * (range > 0 ? std::max(0, bar.progress - bar.minimum) / range : 1));
    if (rect.width() >= 2) {
        const bool faint = range <= 0 || bar.textVisible;
        drawBox(painter, rect, blend(theme().control, theme().accent, faint ? 0.45 : 1), Qt::transparent, 3);
    }
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // A clicked button must not take the keys, the space bar above all, away from the timeline.
    if (qobject_cast<QAbstractButton*>(widget) != nullptr && widget->focusPolicy() == Qt::StrongFocus) {
        widget->setFocusPolicy(Qt::TabFocus);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return drawButton(*option, *painter, has(*option, State_AutoRaise), isPrimary(*option, widget));
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0) {
            return drawField(*option, *painter, theme().canvas);
        }
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return drawIndicator(*option, *painter, element == PE_IndicatorRadioButton);
    case PE_IndicatorArrowDown:
        return drawChevron(*option, *painter, Icon::Down, option->rect, 12);
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter->fillRect(option->rect, theme().panel);
        [[fallthrough]];
    case PE_Frame:
    case PE_FrameMenu:
        return drawBox(*painter, option->rect, Qt::transparent, theme().border, 0);
    case PE_FrameGroupBox:
        return drawBox(*painter, option->rect, Qt::transparent, theme().border);
    case PE_FrameTabWidget:
        return painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)), theme().border);
    case PE_PanelStatusBar:
        painter->fillRect(option->rect, theme().panel);
        return painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)), theme().border);
    case PE_FrameFocusRect:
        if (showsFocus(*option) && qobject_cast<const QAbstractButton*>(widget) == nullptr) {
            drawBox(*painter, option->rect, Qt::transparent, withAlpha(theme().accent, 0.7), 2);
        }
        return;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const QRect rect = option->rect;
    switch (element) {
    case CE_PushButtonLabel:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option)) {
            QStyleOptionButton label = *button;
            if (!label.icon.isNull() && !label.text.isEmpty()) {
                label.text.prepend(' '); // Qt sets the icon too close.
            }
            if (isPrimary(label, widget)) {
                label.palette.setColor(QPalette::ButtonText, theme().textOnAccent);
                label.icon = label.icon.pixmap(label.iconSize, painter->device()->devicePixelRatio(), QIcon::Selected,
                                               QIcon::On);
            }
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        break;
    case CE_TabBarTabShape:
        if (has(*option, State_Selected) || isHovered(*option)) {
            painter->fillRect(QRect(rect.left() + 4, rect.bottom() - 1, rect.width() - 8, 2),
                              has(*option, State_Selected) ? theme().accent : theme().border);
        }
        return;
    case CE_TabBarTabLabel:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option)) {
            QStyleOptionTab label = *tab;
            label.palette.setColor(QPalette::WindowText, has(label, State_Selected) ? theme().text : theme().mutedText);
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, theme().panel);
        return painter->fillRect(QRect(rect.bottomLeft(), rect.bottomRight()), theme().border);
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            QStyleOptionHeader label = *header;
            label.palette.setColor(QPalette::ButtonText, theme().mutedText);
            label.state.setFlag(State_On, false);
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        break;
    case CE_ProgressBarGroove:
        return drawBox(*painter, rect, theme().control, Qt::transparent, 3);
    case CE_ProgressBarContents:
        return drawProgress(*static_cast<const QStyleOptionProgressBar*>(option), *painter);
    case CE_Splitter:
        return painter->fillRect(rect, isHovered(*option) ? theme().accent : theme().border);
    case CE_MenuBarEmptyArea:
        return;
    case CE_MenuBarItem:
        if (has(*option, State_Selected)) {
            drawBox(*painter, rect, theme().control);
        }
        return drawItemText(painter, rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette, true,
                            static_cast<const QStyleOptionMenuItem*>(option)->text, QPalette::WindowText);
    default:
        break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    switch (control) {
    case CC_ComboBox:
        if (static_cast<const QStyleOptionComboBox*>(option)->editable) {
            drawField(*option, *painter, theme().canvas);
        } else {
            drawButton(*option, *painter, false, false);
        }
        return drawChevron(*option, *painter, Icon::Down, part(SC_ComboBoxArrow));
    case CC_SpinBox:
        drawField(*option, *painter, theme().canvas);
        if (static_cast<const QStyleOptionSpinBox*>(option)->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawChevron(*option, *painter, Icon::Up, part(SC_SpinBoxUp).translated(0, 1), 11);
            drawChevron(*option, *painter, Icon::Down, part(SC_SpinBoxDown).translated(0, -1), 11);
        }
        return;
    case CC_ScrollBar:
        return drawBox(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                       isHovered(*option) ? theme().mutedText : theme().disabledText, Qt::transparent, 3);
    case CC_Slider:
        return drawSlider(*static_cast<const QStyleOptionSlider*>(option), *painter, widget);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawSlider(const QStyleOptionSlider& option, QPainter& painter, const QWidget* widget) const {
    const QRectF handle = subControlRect(CC_Slider, &option, SC_SliderHandle, widget);
    const auto centreAt = [&](int value) {
        QStyleOptionSlider moved = option;
        moved.sliderPosition = value;
        return QRectF(subControlRect(CC_Slider, &moved, SC_SliderHandle, widget)).center();
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().border, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centreAt(option.minimum), centreAt(option.maximum));
    // A range around zero fills from the middle.
    painter.setPen(QPen(accentOf(option), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centreAt(std::clamp(0, option.minimum, option.maximum)), handle.center());
    painter.setPen(QPen(has(option, State_HasFocus) ? theme().accent : theme().disabledText, 1.5));
    painter.setBrush(has(option, State_Enabled) ? QColor(0xf4f6f9) : theme().control);
    painter.drawEllipse(handle.center(), 6, 6);
    painter.restore();
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    if (control == CC_ScrollBar && (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)) {
        return {};
    }
    // An open list is as wide as its longest item, which would otherwise lose its middle.
    if (const auto* box = qobject_cast<const QComboBox*>(widget);
        box != nullptr && control == CC_ComboBox && part == SC_ComboBoxListBoxPopup) {
        const int width = box->view()->sizeHintForColumn(0) + pixelMetric(PM_ScrollBarExtent, option, widget);
        return {rect.topLeft(), rect.size().expandedTo({width, 0})};
    }
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? rect.adjusted(4, 0, 0, 0) : rect;
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return usual.expandedTo({size.width() + 26, controlHeight});
    case CT_ToolButton:
        return usual.expandedTo({size.width() + 10, controlHeight});
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return {usual.width() + 8, controlHeight};
    case CT_TabBarTab:
        return usual.expandedTo({0, std::max(controlHeight + 4, widget != nullptr ? widget->minimumHeight() : 0)});
    case CT_MenuBarItem:
        return {size.width() + 18, controlHeight};
    case CT_MenuItem:
        return usual + (usual.height() > 16 ? QSize(12, 3) : QSize(0, -4));
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return usual.expandedTo({0, 24});
    default:
        return usual;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_ScrollBarExtent:
        return 12;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return 16;
    case PM_FocusFrameHMargin: // Also the padding of table cells.
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_HeaderMargin:
        return 5;
    case PM_HeaderDefaultSectionSizeVertical:
        return 24;
    case PM_MessageBoxIconSize:
        return 32;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_Table_GridLineColor:
        return static_cast<int>(theme().grid.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return icon(Icon::Information);
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical:
        return icon(Icon::Warning);
    case SP_LineEditClearButton:
        return icon(Icon::Close);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace flamlab
