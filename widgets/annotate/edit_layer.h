#pragma once

#include "models/annotate/document.h"
#include "widgets/timeline/layer.h"

namespace flamlab {

class Editor;
class LanesTrack;

/// Edits onsets with the pointer. A click selects, with Ctrl or Shift it adds to the selection; a drag moves the
/// selection or draws a rubber band; a double click adds an onset or accepts a prediction. Alt turns snapping off.
class EditLayer : public TimelineLayer {
    Q_OBJECT

public:
    EditLayer(Editor& editor, LanesTrack& lanes);

    void paint(QPainter& painter, const TimeScale& scale) override;
    bool pointerPressed(const PointerEvent& event) override;
    void pointerDragged(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    bool pointerDoubleClicked(const PointerEvent& event) override;
    bool contextMenuRequested(const PointerEvent& event) override;
    [[nodiscard]] std::optional<Qt::CursorShape> cursorAt(const PointerEvent& event) const override;
    [[nodiscard]] QString toolTipAt(const PointerEvent& event) const override;

signals:
    void menuRequested(const QPoint& globalPosition);

private:
    struct Gesture {
        PointerEvent start;
        PointerEvent latest;
        /// Empty for a rubber band.
        std::optional<Hit> grabbed;
        /// The selection when the gesture began.
        std::vector<Hit> originals;
        int mergeKey = 0;
        bool dragging = false;
    };

    [[nodiscard]] const Hit* hitAt(const PointerEvent& event) const;
    /// Negative outside the lanes.
    [[nodiscard]] int laneUnder(const PointerEvent& event) const;
    [[nodiscard]] int nearestLane(const PointerEvent& event) const;
    [[nodiscard]] double landing(double seconds, const QString& drum, const PointerEvent& event) const;

    Editor& m_editor;
    Document& m_document;
    LanesTrack& m_lanes;
    std::optional<Gesture> m_gesture;
};

} // namespace flamlab
