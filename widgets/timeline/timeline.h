#pragma once

#include "models/recording.h"
#include "widgets/timeline/layer.h"

#include <QWidget>

namespace flamlab {

class TimeAxis;
class Transport;

/// An overview, a ruler and a stack of tracks on one time axis, with the selection and the playhead over them. The
/// wheel scrolls; with Ctrl, or over the ruler, it zooms at the pointer. It takes the keyboard focus but handles no
/// keys.
class Timeline : public QWidget {
    Q_OBJECT

public:
    /// Without a transport there is no playhead.
    Timeline(TimeAxis& axis, Transport* transport, QWidget* parent = nullptr);
    ~Timeline() override;

    /// Both take ownership; deleting a track or layer removes it. Tracks stack downwards.
    void addTrack(TimelineTrack* track);
    /// Draws over one track, or over all of them, and over the layers added before.
    void addLayer(TimelineLayer* layer, TimelineTrack* track = nullptr);

    /// What the overview strip shows. It is hidden without one.
    void setOverview(RecordingPtr recording);
    /// Whether the view turns the page when the playhead runs out of it. It does at first.
    void setFollowsPlayhead(bool follows);

    [[nodiscard]] TimeAxis& axis() const;
    /// Of all the tracks together.
    [[nodiscard]] TimeScale scale() const;

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    /// Both repaint; only `refresh` includes the headers.
    void placeTracks();
    void refresh();

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace flamlab
