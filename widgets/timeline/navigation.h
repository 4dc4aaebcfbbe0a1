#pragma once

#include "models/recording.h"
#include "widgets/timeline/layer.h"

#include <QPointer>

namespace flamlab {

class TimeAxis;
class Transport;

/// The whole recording, with a frame around the part in view. Dragging moves the frame, or its edges.
class OverviewTrack : public TimelineTrack {
public:
    explicit OverviewTrack(TimeAxis& axis);

    void setRecording(RecordingPtr recording);
    /// Where the whole recording's times lie.
    [[nodiscard]] TimeScale wholeScale() const;

    void paint(QPainter& painter, const TimeScale& scale) override;
    bool pointerPressed(const PointerEvent& event) override;
    void pointerDragged(const PointerEvent& event) override;
    bool pointerDoubleClicked(const PointerEvent& event) override;
    [[nodiscard]] std::optional<Qt::CursorShape> cursorAt(const PointerEvent& event) const override;

private:
    TimeAxis& m_axis;
    RecordingPtr m_recording;
    /// The end of the view that stays, while the other is dragged.
    std::optional<double> m_fixedSeconds;
    double m_gripSeconds = 0;
};

/// Marks the selection's ends, and takes what no other layer wants: a click seeks, and a drag selects or moves an end.
class SelectionLayer : public TimelineLayer {
public:
    SelectionLayer(TimeAxis& axis, Transport* transport) : m_axis(axis), m_transport(transport) {}

    void paint(QPainter& painter, const TimeScale& scale) override;
    bool pointerPressed(const PointerEvent& event) override;
    void pointerDragged(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    [[nodiscard]] std::optional<Qt::CursorShape> cursorAt(const PointerEvent& event) const override;

    /// It covers the ruler, whose height is `rulerHeight`, and the tracks.
    void setScale(const TimeScale& scale) { m_scale = scale; }
    static constexpr int rulerHeight = 24;

private:
    TimeAxis& m_axis;
    Transport* m_transport;
    TimeScale m_scale;
    double m_anchorSeconds = 0;
    double m_pressedX = 0;
    bool m_isSelecting = false;
};

/// Lets the line between two headers be dragged, to share the height differently.
class DividerLayer : public TimelineLayer {
public:
    explicit DividerLayer(const std::vector<TimelineTrack*>& tracks) : m_tracks(tracks) {}

    void paint(QPainter& /*painter*/, const TimeScale& /*scale*/) override {}
    bool pointerPressed(const PointerEvent& event) override;
    void pointerDragged(const PointerEvent& event) override;
    [[nodiscard]] std::optional<Qt::CursorShape> cursorAt(const PointerEvent& event) const override;

private:
    /// The tracks above and below the line at this place, or nulls.
    [[nodiscard]] std::pair<TimelineTrack*, TimelineTrack*> neighboursAt(const QPointF& position) const;

    const std::vector<TimelineTrack*>& m_tracks;
    std::pair<QPointer<TimelineTrack>, QPointer<TimelineTrack>> m_held;
};

} // namespace flamlab
