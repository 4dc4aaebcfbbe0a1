#pragma once

#include "widgets/themed_plot.h"
#include "widgets/timeline/layer.h"

namespace flamlab {

/// The plot behind a Timeline: its axis is the ruler and grid, and one of its layers holds the tracks. The picture is
/// kept until it is invalidated, so that a moving playhead costs only a copy of the pixels under it.
class TimelineCanvas : public ThemedPlot {
public:
    using Paint = std::function<void(QPainter&)>;

    /// How much of the picture is out of date.
    enum class Stale { Nothing, Tracks, Everything };

    /// `paintOverlay` draws over the kept picture at each repaint.
    TimelineCanvas(Paint paintTracks, Paint paintOverlay, QWidget* parent);

    /// The ruler stands on the top edge of `scale.rect`, and the headers to its left.
    void invalidate(const TimeScale& scale, Stale stale);
    /// While `paintTracks` runs. A move of the view leaves the headers as they are.
    [[nodiscard]] bool needsHeaders() const { return m_stale == Stale::Everything; }

protected:
    void themeChanged() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void redraw();

    Paint m_paintOverlay;
    TimeScale m_scale;
    QImage m_picture;
    Stale m_stale = Stale::Everything;
};

} // namespace flamlab
