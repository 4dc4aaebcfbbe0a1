#pragma once

#include "core/eval/activations.h"
#include "core/labels/articulation.h"
#include "widgets/timeline/layer.h"

#include <QStringList>
#include <functional>
#include <memory>

namespace flamlab {

class Transport;

/// How an onset's shape is drawn: filled; hollow; filled, with a tick above; or hollow and faint, for a suggestion.
enum class MarkStyle { Solid, Hollow, Ticked, Ghost };

struct Mark {
    double seconds = 0;
    /// An index into the track's drums. A mark outside them is skipped.
    int lane = 0;
    MarkStyle style = MarkStyle::Solid;
    bool selected = false;
    /// From 1 to 127 it sets the size; 0 is unknown.
    int velocity = 0;
    /// Yours, to recognise what markAt finds.
    std::uint32_t id = 0;
    Articulation articulation = Articulation::None;
};

/// Appends the marks within a span, in time order within each lane.
using MarkSource = std::function<void(TimeSpan span, std::vector<Mark>& marks)>;

/// One lane per drum: its marks, over the network's activation. With a transport, headers have mute and solo buttons.
class LanesTrack : public TimelineTrack {
    Q_OBJECT

public:
    explicit LanesTrack(Transport* transport = nullptr, QObject* parent = nullptr);
    ~LanesTrack() override;

    [[nodiscard]] const QStringList& drums() const;
    void setDrums(const QStringList& drums);
    /// The source is asked at each repaint: emit changed() when its answer changes.
    void setMarks(MarkSource source);
    /// Null for none.
    void setActivations(std::shared_ptr<const Activations> activations);
    /// Draws this line across the activation instead of the network's own threshold.
    void setThreshold(const QString& drum, float threshold);
    /// The highlighted lane, or -1. A click on a header sets it.
    [[nodiscard]] int currentLane() const;
    void setCurrentLane(int lane);

    [[nodiscard]] QRectF laneRect(int lane) const;
    /// -1 above or below the lanes.
    [[nodiscard]] int laneAt(double y) const;
    [[nodiscard]] QPointF centreOf(double seconds, int lane) const;
    /// The nearest mark in that lane within a few pixels.
    [[nodiscard]] std::optional<Mark> markAt(const QPointF& position) const;
    /// For layers with marks of their own. `height` places them in the lane, from 0, the top, to 1.
    void drawMarks(QPainter& painter, std::span<const Mark> marks, double height = 0.5) const;

    void paint(QPainter& painter, const TimeScale& scale) override;
    void paintHeader(QPainter& painter, const QRectF& rect) override;
    bool pointerPressed(const PointerEvent& event) override;
    [[nodiscard]] QString toolTipAt(const PointerEvent& event) const override;

signals:
    void currentLaneChanged(int lane);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace flamlab
