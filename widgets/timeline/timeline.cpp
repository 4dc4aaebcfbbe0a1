#include "widgets/timeline/timeline.h"

#include "models/time_axis.h"
#include "models/transport.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/canvas.h"
#include "widgets/timeline/navigation.h"
#include "widgets/timeline/pixels.h"
#include "widgets/timeline/pointer_router.h"

#include <ranges>

namespace flamlab {
namespace {

constexpr int headerWidth = 140;
constexpr int rulerHeight = SelectionLayer::rulerHeight;
constexpr int playheadReach = 7;

void paintClipped(QPainter& painter, const QRectF& rect, const std::function<void()>& paint) {
    painter.save();
    painter.setClipRect(rect);
    paint();
    painter.restore();
}

void paintLayer(QPainter& painter, TimelineLayer& layer, const TimeScale& scale) {
    paintClipped(painter, scale.rect, [&] { layer.paint(painter, scale); });
}

} // namespace

struct Timeline::State {
    struct Overlay {
        TimelineLayer* layer;
        /// Null for all tracks.
        TimelineTrack* track;
    };

    State(Timeline& owner, TimeAxis& timeAxis, Transport* player)
        : self(owner), axis(timeAxis), transport(player), overview(timeAxis), selection(timeAxis, player),
          router(owner, [this](double y) { return layersAt(y); }),
          canvas([this](QPainter& painter) { paintTracks(painter); },
                 [this](QPainter& painter) { paintPlayhead(painter); }, &owner) {}

    [[nodiscard]] auto shownTracks() const { return tracks | std::views::filter(&TimelineTrack::isVisible); }
    [[nodiscard]] int headHeight() const { return rulerHeight + (overview.isVisible() ? overview.minimumHeight() : 0); }
    [[nodiscard]] TimeScale withRuler() const {
        return {scale.rect.adjusted(0, -rulerHeight, 0, 0), scale.span, scale.pixelRatio};
    }

    std::vector<TimelineLayer*> layersAt(double y) {
        if (y < withRuler().rect.top()) {
            return {&overview};
        }
        std::vector<TimelineLayer*> found{&dividers};
        for (TimelineTrack* track : shownTracks()) {
            if (y >= track->scale().rect.top() && y < track->scale().rect.bottom() + 1) {
                for (const Overlay& overlay : overlays | std::views::reverse) {
                    if (overlay.track == nullptr || overlay.track == track) {
                        found.push_back(overlay.layer);
                    }
                }
                found.push_back(track);
            }
        }
        found.push_back(&selection);
        return found;
    }

    void paintTrack(QPainter& painter, TimelineTrack& track) const {
        paintLayer(painter, track, track.scale());
        if (canvas.needsHeaders()) {
            paintClipped(painter, track.headerRect(), [&] { track.paintHeader(painter, track.headerRect()); });
        }
        painter.fillRect(QRectF(0, track.scale().rect.bottom(), self.width(), 1), theme().border);
    }

    void paintTracks(QPainter& painter) {
        if (scale.pixelRatio != self.devicePixelRatioF()) {
            self.refresh();
        }
        if (canvas.needsHeaders()) {
            painter.fillRect(0, 0, headerWidth, self.height() + 1, theme().panel);
        }
        painter.fillRect(0, headHeight() - rulerHeight, self.width(), rulerHeight, theme().panel);
        painter.fillRect(headerWidth - 1, headHeight(), 1, self.height(), theme().border);
        painter.fillRect(0, headHeight() - 1, headerWidth, 1, theme().border);
        if (overview.isVisible()) {
            paintTrack(painter, overview);
        }
        if (axis.selection()) { // Under the tracks, so that it leaves the spectrogram's colours true.
            painter.fillRect(withRuler().rectOf(*axis.selection()), withAlpha(theme().accent, 0.13));
        }
        for (TimelineTrack* track : shownTracks()) {
            paintTrack(painter, *track);
        }
        paintLayer(painter, selection, withRuler());
        for (const Overlay& overlay : overlays) {
            if (overlay.track == nullptr || overlay.track->isVisible()) {
                paintLayer(painter, *overlay.layer, overlay.track != nullptr ? overlay.track->scale() : scale);
            }
        }
    }

    void paintPlayhead(QPainter& painter) const {
        if (transport == nullptr) {
            return;
        }
        painter.setClipRect(headerWidth, 0, self.width(), self.height());
        if (overview.isVisible()) {
            drawUpright(painter, overview.wholeScale().xOf(playheadSeconds), overview.scale().rect, theme().playhead,
                        scale.pixelRatio);
        }
        if (auditionSeconds && scale.span.contains(*auditionSeconds)) {
            drawUpright(painter, scale.xOf(*auditionSeconds), scale.rect, theme().accent, scale.pixelRatio);
        }
        if (const double x = scale.xOf(playheadSeconds); x >= scale.rect.left() && x <= scale.rect.right()) {
            // A halo keeps it in sight on both the dark spectrogram and a light lane.
            painter.fillRect(QRectF(std::floor(x) - 1, scale.rect.top(), 3, scale.rect.height()),
                             withAlpha(theme().canvas, 0.55));
            drawUpright(painter, x, scale.rect.adjusted(0, -3, 0, 0), theme().playhead, scale.pixelRatio);
            const QPointF tip((std::floor(x * scale.pixelRatio) + 0.5) / scale.pixelRatio, scale.rect.top());
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().playhead);
            painter.drawPolygon(QPolygonF({tip, tip + QPointF(-5, -7), tip + QPointF(5, -7)}));
        }
    }

    void repaintUnderPlayhead() {
        const auto repaintAt = [this](const TimeScale& part, double seconds) {
            if (const double x = part.xOf(seconds); x > 0 && x < self.width() + playheadReach) {
                canvas.update(
                    QRectF(x - playheadReach, part.rect.top(), 2 * playheadReach, part.rect.height()).toAlignedRect());
            }
        };
        repaintAt(overview.wholeScale(), playheadSeconds);
        repaintAt(withRuler(), playheadSeconds);
        repaintAt(scale, auditionSeconds.value_or(playheadSeconds));
    }

    void movePlayhead(double seconds) {
        const TimeSpan view = axis.view();
        // Someone who has scrolled away from the playhead is left in peace until it comes into view again.
        const bool ranOut = view.contains(playheadSeconds) && !view.contains(seconds) && transport->isPlaying();
        repaintUnderPlayhead();
        playheadSeconds = seconds;
        auditionSeconds = transport->auditionSeconds();
        repaintUnderPlayhead();
        if (ranOut && follows && self.isVisible() && !router.isDragging()) {
            axis.scrollBy(seconds - view.startSeconds - 0.02 * view.seconds());
        }
    }

    Timeline& self;
    TimeAxis& axis;
    Transport* transport;
    OverviewTrack overview;
    SelectionLayer selection;
    std::vector<TimelineTrack*> tracks;
    DividerLayer dividers{tracks};
    std::vector<Overlay> overlays;
    TimeScale scale;
    double playheadSeconds = 0;
    std::optional<double> auditionSeconds;
    bool follows = true;
    PointerRouter router;
    TimelineCanvas canvas;
};

Timeline::Timeline(TimeAxis& axis, Transport* transport, QWidget* parent) : QWidget(parent) {
    // Not in the initialiser: making the canvas sends this widget events, which look at the pointer.
    m_state = std::make_unique<State>(*this, axis, transport);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&axis, &TimeAxis::viewChanged, this, &Timeline::placeTracks);
    connect(&axis, &TimeAxis::selectionChanged, this, &Timeline::placeTracks);
    if (transport != nullptr) {
        m_state->playheadSeconds = transport->positionSeconds();
        connect(transport, &Transport::positionChanged, this, [this](double now) { m_state->movePlayhead(now); });
        connect(transport, &Transport::settingsChanged, this, &Timeline::refresh);
        connect(transport, &Transport::playingChanged, this, [this, transport](bool playing) {
            if (playing && m_state->follows && isVisible() &&
                !m_state->axis.view().contains(transport->positionSeconds())) {
                m_state->axis.reveal(transport->positionSeconds());
            }
        });
    }
    refresh();
}

Timeline::~Timeline() {
    for (TimelineLayer* layer : findChildren<TimelineLayer*>(Qt::FindDirectChildrenOnly)) {
        layer->disconnect(this);
    }
}

void Timeline::addTrack(TimelineTrack* track) {
    track->setParent(this);
    m_state->tracks.push_back(track);
    const auto resize = [this] {
        updateGeometry();
        refresh();
    };
    connect(track, &TimelineTrack::changed, this, &Timeline::refresh);
    connect(track, &TimelineTrack::heightChanged, this, resize);
    connect(track, &QObject::destroyed, this, [this, track, resize] {
        std::erase(m_state->tracks, track);
        std::erase_if(m_state->overlays, [track](const State::Overlay& overlay) { return overlay.track == track; });
        resize();
    });
    resize();
}

void Timeline::addLayer(TimelineLayer* layer, TimelineTrack* track) {
    layer->setParent(this);
    m_state->overlays.push_back({layer, track});
    connect(layer, &TimelineLayer::changed, this, &Timeline::placeTracks);
    connect(layer, &QObject::destroyed, this, [this, layer] {
        std::erase_if(m_state->overlays, [layer](const State::Overlay& overlay) { return overlay.layer == layer; });
        refresh();
    });
    refresh();
}

void Timeline::setOverview(RecordingPtr recording) {
    m_state->overview.setRecording(std::move(recording));
    updateGeometry();
    refresh();
}

void Timeline::setFollowsPlayhead(bool follows) {
    m_state->follows = follows;
}

TimeAxis& Timeline::axis() const {
    return m_state->axis;
}

TimeScale Timeline::scale() const {
    return m_state->scale;
}

QSize Timeline::minimumSizeHint() const {
    int height = m_state->headHeight();
    for (const TimelineTrack* track : m_state->shownTracks()) {
        height += track->minimumHeight() + 1;
    }
    return {2 * headerWidth, height};
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        m_state->canvas.setGeometry(rect());
        refresh();
    }
    return (m_state && m_state->router.route(*event)) || QWidget::event(event);
}

void Timeline::refresh() {
    placeTracks();
    m_state->canvas.invalidate(m_state->scale, TimelineCanvas::Stale::Everything);
}

void Timeline::placeTracks() {
    State& state = *m_state;
    const auto row = [&](int top, int rowHeight) {
        return TimeScale{QRectF(headerWidth, top, std::max(1, width() - headerWidth), std::max(1, rowHeight)),
                         state.axis.view(), devicePixelRatioF()};
    };
    int top = state.headHeight();
    state.overview.m_scale = row(0, state.overview.minimumHeight() - 1);
    state.scale = row(top, height() - top);
    state.selection.setScale(state.withRuler());

    int spare = height() - minimumSizeHint().height();
    int shares = 0;
    for (const TimelineTrack* track : state.shownTracks()) {
        shares += track->stretch();
    }
    for (TimelineTrack* track : state.shownTracks()) {
        const int extra = shares > 0 ? spare * track->stretch() / shares : 0;
        spare -= extra;
        shares -= track->stretch();
        track->m_scale = row(top, track->minimumHeight() + extra);
        top += track->minimumHeight() + extra + 1;
    }
    state.canvas.invalidate(state.scale, TimelineCanvas::Stale::Tracks);
}

} // namespace flamlab
