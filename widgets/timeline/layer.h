#pragma once

#include "core/labels/onset.h"

#include <QObject>
#include <QRectF>
#include <optional>

class QPainter;

namespace flamlab {

/// Where times lie in a part of a timeline. Like every position here, it is in the Timeline widget's logical pixels.
struct TimeScale {
    QRectF rect;
    TimeSpan span{0, 1};
    /// Device pixels per logical pixel.
    double pixelRatio = 1;

    [[nodiscard]] double secondsPerPixel() const { return span.seconds() / rect.width(); }
    [[nodiscard]] double xOf(double seconds) const {
        return rect.left() + (seconds - span.startSeconds) / secondsPerPixel();
    }
    [[nodiscard]] double secondsAt(double x) const { return span.startSeconds + (x - rect.left()) * secondsPerPixel(); }
    /// The part of `rect` that these times cover; empty if they are out of sight.
    [[nodiscard]] QRectF rectOf(TimeSpan times) const {
        const double left = std::clamp(xOf(times.startSeconds), rect.left(), rect.right());
        return {left, rect.top(), std::clamp(xOf(times.endSeconds), left, rect.right()) - left, rect.height()};
    }
};

struct PointerEvent {
    QPointF position;
    QPoint globalPosition;
    /// The time under the pointer. During a drag it may lie outside the view and the recording.
    double seconds = 0;
    /// The button that is down, or was just released.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// Something that a timeline draws, and that may take the pointer. The topmost layer is asked first. What no layer
/// takes, the timeline handles: a click seeks, a drag selects a span.
class TimelineLayer : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Clipped to `scale.rect`. Called for every change of view, so draw only what is in `scale.span`, and quickly.
    virtual void paint(QPainter& painter, const TimeScale& scale) = 0;

    /// Returning true takes the drag and the release that follow. Dragging past an edge scrolls.
    virtual bool pointerPressed(const PointerEvent& /*event*/) { return false; }
    virtual void pointerDragged(const PointerEvent& /*event*/) {}
    virtual void pointerReleased(const PointerEvent& /*event*/) {}
    virtual bool pointerDoubleClicked(const PointerEvent& /*event*/) { return false; }
    virtual bool contextMenuRequested(const PointerEvent& /*event*/) { return false; }
    [[nodiscard]] virtual std::optional<Qt::CursorShape> cursorAt(const PointerEvent& /*event*/) const { return {}; }
    /// Plain text.
    [[nodiscard]] virtual QString toolTipAt(const PointerEvent& /*event*/) const { return {}; }

signals:
    /// Asks for a repaint. Many are merged into one.
    void changed();
};

/// A row of a timeline, with a header to its left. The pointer hooks cover the header too.
class TimelineTrack : public TimelineLayer {
    Q_OBJECT

public:
    /// Tracks share the height that is left over in proportion to `stretch`.
    TimelineTrack(QString title, int minimumHeight, int stretch, QObject* parent = nullptr);

    [[nodiscard]] const QString& title() const { return m_title; }
    void setTitle(const QString& title);
    [[nodiscard]] int minimumHeight() const { return m_minimumHeight; }
    [[nodiscard]] int stretch() const { return m_stretch; }
    void setHeight(int minimumHeight, int stretch);
    [[nodiscard]] bool isVisible() const { return m_visible; }
    void setVisible(bool visible);

    /// As laid out now.
    [[nodiscard]] const TimeScale& scale() const { return m_scale; }
    [[nodiscard]] QRectF headerRect() const {
        return {0, m_scale.rect.top(), m_scale.rect.left(), m_scale.rect.height()};
    }

    /// Draws the title.
    virtual void paintHeader(QPainter& painter, const QRectF& rect);

signals:
    void heightChanged();

private:
    friend class Timeline;

    QString m_title;
    int m_minimumHeight;
    int m_stretch;
    bool m_visible = true;
    TimeScale m_scale;
};

} // namespace flamlab
