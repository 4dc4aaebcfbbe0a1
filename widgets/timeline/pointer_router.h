#pragma once

#include "widgets/timeline/layer.h"

#include <QPointer>
#include <QTimer>
#include <functional>

class QMouseEvent;
class QWheelEvent;

namespace flamlab {

class Timeline;

/// Hands a timeline's pointer events to its layers, and turns the wheel and the middle button into moves of the view.
class PointerRouter {
public:
    /// `layersAt` lists the layers at a height, topmost first.
    PointerRouter(Timeline& timeline, std::function<std::vector<TimelineLayer*>(double y)> layersAt);

    /// Returns whether it was a pointer event.
    bool route(QEvent& event);
    [[nodiscard]] bool isDragging() const { return m_holder != nullptr || m_panSeconds.has_value(); }

private:
    [[nodiscard]] PointerEvent pointerAt(QPointF position, Qt::MouseButton button,
                                         Qt::KeyboardModifiers modifiers) const;
    /// The first layer that takes the event, or null.
    TimelineLayer* offer(bool (TimelineLayer::*hook)(const PointerEvent&), const PointerEvent& event) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void turnWheel(const QWheelEvent& event);
    void showToolTip(QPoint position) const;
    void scrollPastEdge();

    Timeline& m_timeline;
    std::function<std::vector<TimelineLayer*>(double y)> m_layersAt;
    QPointer<TimelineLayer> m_holder;
    PointerEvent m_drag;
    /// The time that the middle button holds.
    std::optional<double> m_panSeconds;
    bool m_dragMayScroll = false;
    QTimer m_edgeTimer;
};

} // namespace flamlab
