#include "widgets/timeline/navigation.h"

#include "core/base/error.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/pixels.h"

#include <QPainter>

namespace flamlab {
namespace {

constexpr int overviewHeight = 30;
constexpr double gripPixels = 4;

/// If `x` is on one end of the span, the time of the other.
std::optional<double> oppositeEnd(const TimeScale& scale, std::optional<TimeSpan> span, double x) {
    if (span && std::abs(scale.xOf(span->endSeconds) - x) <= gripPixels) {
        return span->startSeconds;
    }
    if (span && std::abs(scale.xOf(span->startSeconds) - x) <= gripPixels) {
        return span->endSeconds;
    }
    return {};
}

/// A narrow frame has no edges to grip, or it could not be moved.
std::optional<double> oppositeEndOfFrame(const TimeScale& scale, TimeSpan view, double x) {
    return scale.rectOf(view).width() > 5 * gripPixels ? oppositeEnd(scale, view, x) : std::nullopt;
}

} // namespace

OverviewTrack::OverviewTrack(TimeAxis& axis) : TimelineTrack(Text::tr("Overview"), overviewHeight, 0), m_axis(axis) {
    setVisible(false);
}

void OverviewTrack::setRecording(RecordingPtr recording) {
    m_recording = std::move(recording);
    setVisible(m_recording != nullptr);
}

TimeScale OverviewTrack::wholeScale() const {
    return {scale().rect, {0, m_axis.durationSeconds()}, scale().pixelRatio};
}

void OverviewTrack::paint(QPainter& painter, const TimeScale& /*scale*/) {
    const TimeScale whole = wholeScale();
    painter.fillRect(whole.rect, theme().window);
    Bars bars(whole.rect.adjusted(0, 3, 0, -3), whole.pixelRatio);
    const std::vector<WaveColumn> columns = m_recording->waveColumns(whole.span, bars.count());
    const double gain = 0.5 / std::max(m_recording->peak(), 1e-6F);
    for (int index = 0; index < bars.count(); ++index) {
        bars.set(index, 0.5 - gain * columns[index].maximum, 0.5 - gain * columns[index].minimum);
    }
    bars.paint(painter, theme().disabledText);
    if (const std::optional<TimeSpan> selection = m_axis.selection()) {
        const QRectF selected = whole.rectOf(*selection);
        painter.fillRect(QRectF(selected.left(), selected.bottom() - 3, std::max(2.0, selected.width()), 3),
                         theme().accent);
    }
    if (m_axis.view() != whole.span) {
        QRectF frame = whole.rectOf(m_axis.view());
        const double widening = std::max(0.0, 3 - frame.width() / 2);
        frame.adjust(0.5 - widening, 1.5, widening - 0.5, -1.5);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().mutedText);
        painter.setBrush(withAlpha(theme().text, 0.14));
        painter.drawRoundedRect(frame, 3, 3);
    }
}

bool OverviewTrack::pointerPressed(const PointerEvent& event) {
    const double seconds = wholeScale().secondsAt(event.position.x());
    if (seconds < 0 || event.button != Qt::LeftButton) {
        return false;
    }
    m_fixedSeconds = oppositeEndOfFrame(wholeScale(), m_axis.view(), event.position.x());
    if (!m_fixedSeconds && !m_axis.view().contains(seconds)) {
        m_axis.centreOn(seconds);
    }
    m_gripSeconds = seconds - m_axis.view().startSeconds;
    return true;
}

void OverviewTrack::pointerDragged(const PointerEvent& event) {
    const double seconds = std::clamp(wholeScale().secondsAt(event.position.x()), 0.0, m_axis.durationSeconds());
    if (m_fixedSeconds) {
        m_axis.setView({std::min(seconds, *m_fixedSeconds), std::max(seconds, *m_fixedSeconds)});
    } else {
        m_axis.scrollBy(seconds - m_gripSeconds - m_axis.view().startSeconds);
    }
}

bool OverviewTrack::pointerDoubleClicked(const PointerEvent& /*event*/) {
    m_axis.showAll();
    return true;
}

std::optional<Qt::CursorShape> OverviewTrack::cursorAt(const PointerEvent& event) const {
    if (event.position.x() < scale().rect.left()) {
        return {};
    }
    return oppositeEndOfFrame(wholeScale(), m_axis.view(), event.position.x()) ? Qt::SizeHorCursor : Qt::OpenHandCursor;
}

void SelectionLayer::paint(QPainter& painter, const TimeScale& scale) {
    const std::optional<TimeSpan> selection = m_axis.selection();
    if (!selection) {
        return;
    }
    const QRectF covered = scale.rectOf(*selection);
    // The ruler's band is solid for a loop and a thin line otherwise.
    const double band = m_transport != nullptr && m_transport->isLooping() ? 7 : 2;
    painter.fillRect(QRectF(covered.left(), covered.top() + rulerHeight - band, covered.width(), band), theme().accent);
    for (const double seconds : {selection->startSeconds, selection->endSeconds}) {
        if (scale.span.contains(seconds)) {
            drawUpright(painter, scale.xOf(seconds), covered, withAlpha(theme().accent, 0.8), scale.pixelRatio);
        }
    }
}

bool SelectionLayer::pointerPressed(const PointerEvent& event) {
    if (event.button != Qt::LeftButton || !m_scale.rect.contains(event.position)) {
        return false;
    }
    m_pressedX = event.position.x();
    m_anchorSeconds = oppositeEnd(m_scale, m_axis.selection(), m_pressedX).value_or(event.seconds);
    m_isSelecting = event.modifiers.testFlag(Qt::ShiftModifier) && m_transport != nullptr;
    if (m_isSelecting) {
        const double playhead = m_transport->positionSeconds();
        const TimeSpan span = m_axis.selection().value_or(TimeSpan{playhead, playhead});
        const bool beyondMiddle = event.seconds > span.startSeconds + span.seconds() / 2;
        m_anchorSeconds = beyondMiddle ? span.startSeconds : span.endSeconds;
        pointerDragged(event);
    }
    return true;
}

void SelectionLayer::pointerDragged(const PointerEvent& event) {
    m_isSelecting = m_isSelecting || std::abs(event.position.x() - m_pressedX) > gripPixels;
    if (m_isSelecting) {
        m_axis.select(TimeSpan{m_anchorSeconds, event.seconds});
    }
}

void SelectionLayer::pointerReleased(const PointerEvent& event) {
    const std::optional<TimeSpan> selection = m_axis.selection();
    if (!m_isSelecting && selection && !selection->contains(event.seconds)) {
        m_axis.select({});
    }
    if (m_transport != nullptr && !m_isSelecting) {
        m_transport->seek(event.seconds);
    } else if (m_transport != nullptr && selection && !m_transport->isPlaying()) {
        m_transport->seek(selection->startSeconds);
    }
}

std::optional<Qt::CursorShape> SelectionLayer::cursorAt(const PointerEvent& event) const {
    if (m_scale.rect.contains(event.position) && oppositeEnd(m_scale, m_axis.selection(), event.position.x())) {
        return Qt::SizeHorCursor;
    }
    return {};
}

std::pair<TimelineTrack*, TimelineTrack*> DividerLayer::neighboursAt(const QPointF& position) const {
    TimelineTrack* above = nullptr;
    for (TimelineTrack* track : m_tracks) {
        if (!track->isVisible()) {
            continue;
        }
        const QRectF header = track->headerRect();
        if (above != nullptr && position.x() < header.right() &&
            std::abs(position.y() - header.top()) < gripPixels - 1) {
            return {above, track};
        }
        above = track;
    }
    return {};
}

bool DividerLayer::pointerPressed(const PointerEvent& event) {
    m_held = neighboursAt(event.position);
    return m_held.first != nullptr;
}

void DividerLayer::pointerDragged(const PointerEvent& event) {
    const auto& [above, below] = m_held;
    if (!above || !below) {
        return;
    }
    // Each track's stretch becomes the pixels that it has above its minimum, so that the others keep their heights.
    QHash<TimelineTrack*, int> extras;
    for (TimelineTrack* track : m_tracks) {
        if (track->isVisible()) {
            extras[track] = std::max(0, qRound(track->scale().rect.height()) - track->minimumHeight());
        }
    }
    const int shift = std::clamp(qRound(event.position.y() - below->scale().rect.top()), -extras[above], extras[below]);
    extras[above] += shift;
    extras[below] -= shift;
    if (shift != 0) {
        for (const auto [track, extra] : extras.asKeyValueRange()) {
            track->setHeight(track->minimumHeight(), extra);
        }
    }
}

std::optional<Qt::CursorShape> DividerLayer::cursorAt(const PointerEvent& event) const {
    return neighboursAt(event.position).first != nullptr ? std::optional(Qt::SplitVCursor) : std::nullopt;
}

} // namespace flamlab
