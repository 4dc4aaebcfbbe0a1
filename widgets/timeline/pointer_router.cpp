#include "widgets/timeline/pointer_router.h"

#include "models/time_axis.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/navigation.h"
#include "widgets/timeline/timeline.h"

#include <QMouseEvent>
#include <QToolTip>

namespace flamlab {
namespace {

constexpr int edgeScrollIntervalMs = 16;
constexpr double zoomPerNotch = 1.3;
constexpr double pixelsPerNotch = 90;

} // namespace

PointerRouter::PointerRouter(Timeline& timeline, std::function<std::vector<TimelineLayer*>(double)> layersAt)
    : m_timeline(timeline), m_layersAt(std::move(layersAt)) {
    m_edgeTimer.callOnTimeout([this] { scrollPastEdge(); });
}

bool PointerRouter::route(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        turnWheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            m_timeline.axis().zoom(1 + pinch.value(), m_timeline.scale().secondsAt(pinch.position().x()));
        }
        return true;
    case QEvent::ContextMenu: {
        const auto& menu = static_cast<QContextMenuEvent&>(event);
        m_holder = nullptr; // The menu will swallow the release.
        offer(&TimelineLayer::contextMenuRequested, pointerAt(menu.pos(), Qt::RightButton, menu.modifiers()));
        return true;
    }
    case QEvent::ToolTip:
        showToolTip(static_cast<QHelpEvent&>(event).pos());
        return true;
    default:
        return false;
    }
}

PointerEvent PointerRouter::pointerAt(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    return {position, m_timeline.mapToGlobal(position.toPoint()), m_timeline.scale().secondsAt(position.x()), button,
            modifiers};
}

TimelineLayer* PointerRouter::offer(bool (TimelineLayer::*hook)(const PointerEvent&), const PointerEvent& event) const {
    for (TimelineLayer* layer : m_layersAt(event.position.y())) {
        if ((layer->*hook)(event)) {
            return layer;
        }
    }
    return nullptr;
}

void PointerRouter::press(const QMouseEvent& event) {
    if (isDragging() && event.buttons() != event.button()) {
        return;
    }
    m_timeline.setFocus(Qt::MouseFocusReason);
    m_drag = pointerAt(event.position(), event.button(), event.modifiers());
    if (event.button() == Qt::MiddleButton) {
        m_panSeconds = m_drag.seconds;
    } else if (event.type() == QEvent::MouseButtonPress || !offer(&TimelineLayer::pointerDoubleClicked, m_drag)) {
        m_holder = offer(&TimelineLayer::pointerPressed, m_drag);
        m_dragMayScroll =
            m_timeline.scale().rect.adjusted(0, -SelectionLayer::rulerHeight, 0, 0).contains(m_drag.position);
    }
}

void PointerRouter::move(const QMouseEvent& event) {
    const PointerEvent pointer =
        pointerAt(event.position(), m_holder ? m_drag.button : Qt::NoButton, event.modifiers());
    if (m_panSeconds) {
        m_timeline.axis().scrollBy(*m_panSeconds - pointer.seconds);
    } else if (m_holder) {
        m_drag = pointer;
        m_holder->pointerDragged(pointer);
        if (m_dragMayScroll && !m_edgeTimer.isActive()) {
            m_edgeTimer.start(edgeScrollIntervalMs);
        }
    } else {
        std::optional<Qt::CursorShape> cursor;
        for (const TimelineLayer* layer : m_layersAt(pointer.position.y())) {
            cursor = cursor ? cursor : layer->cursorAt(pointer);
        }
        m_timeline.setCursor(cursor.value_or(Qt::ArrowCursor));
    }
}

void PointerRouter::release(const QMouseEvent& event) {
    if (event.button() != m_drag.button) {
        return;
    }
    m_panSeconds.reset();
    if (const QPointer<TimelineLayer> holder = std::exchange(m_holder, nullptr)) {
        holder->pointerReleased(pointerAt(event.position(), event.button(), event.modifiers()));
    }
}

void PointerRouter::scrollPastEdge() {
    const TimeScale scale = m_timeline.scale();
    const double x = m_drag.position.x();
    const double beyond = x - std::clamp(x, scale.rect.left(), scale.rect.right() - 2);
    if (!m_holder || beyond == 0) {
        m_edgeTimer.stop();
        return;
    }
    m_timeline.axis().scrollBy(std::copysign(4 + std::abs(beyond) / 3, beyond) * scale.secondsPerPixel());
    m_holder->pointerDragged(pointerAt(m_drag.position, m_drag.button, m_drag.modifiers));
}

void PointerRouter::turnWheel(const QWheelEvent& event) {
    const TimeScale scale = m_timeline.scale();
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const bool upright = std::abs(notches.y()) >= std::abs(notches.x());
    if (upright && (event.modifiers().testFlag(Qt::ControlModifier) || event.position().y() < scale.rect.top())) {
        m_timeline.axis().zoom(std::pow(zoomPerNotch, notches.y()),
                               scale.secondsAt(std::max(event.position().x(), scale.rect.left())));
    } else {
        m_timeline.axis().scrollBy(-(upright ? notches.y() : notches.x()) * pixelsPerNotch * scale.secondsPerPixel());
    }
}

void PointerRouter::showToolTip(QPoint position) const {
    const PointerEvent pointer = pointerAt(position, Qt::NoButton, {});
    QString text;
    for (const TimelineLayer* layer : m_layersAt(position.y())) {
        text = text.isEmpty() ? layer->toolTipAt(pointer) : text;
    }
    QToolTip::showText(pointer.globalPosition, plainToolTip(text), &m_timeline,
                       QRect(position - QPoint(4, 4), QSize(9, 9)));
}

} // namespace flamlab
