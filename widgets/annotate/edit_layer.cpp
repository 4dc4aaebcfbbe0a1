#include "widgets/annotate/edit_layer.h"

#include "core/labels/class_map.h"
#include "models/annotate/editor.h"
#include "models/annotate/onset_table_model.h"
#include "models/session.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/lanes_track.h"

#include <QPainter>

namespace flamlab {

namespace {

constexpr double dragPixels = 4;

bool extendsSelection(const PointerEvent& event) {
    return event.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

EditLayer::EditLayer(Editor& editor, LanesTrack& lanes)
    : m_editor(editor), m_document(editor.document()), m_lanes(lanes) {
    connect(&m_document, &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::ResetPart)) {
            m_gesture.reset();
        }
    });
}

const Hit* EditLayer::hitAt(const PointerEvent& event) const {
    const std::optional<Mark> mark = m_lanes.markAt(event.position);
    return mark ? m_document.find(mark->id) : nullptr;
}

int EditLayer::laneUnder(const PointerEvent& event) const {
    return m_editor.isReady() && m_lanes.scale().rect.contains(event.position) ? m_lanes.laneAt(event.position.y())
                                                                               : -1;
}

int EditLayer::nearestLane(const PointerEvent& event) const {
    const QRectF& rect = m_lanes.scale().rect;
    return m_lanes.laneAt(std::clamp(event.position.y(), rect.top(), rect.bottom() - 1));
}

double EditLayer::landing(double seconds, const QString& drum, const PointerEvent& event) const {
    return m_editor.snapped(seconds, drum, event.modifiers.testFlag(Qt::AltModifier) ? Snap{} : m_editor.snap());
}

void EditLayer::paint(QPainter& painter, const TimeScale& scale) {
    if (m_gesture && m_gesture->dragging && !m_gesture->grabbed) {
        const QPointF corner(scale.xOf(m_gesture->start.seconds), m_gesture->start.position.y());
        painter.setPen(QPen(theme().accent, 0));
        painter.setBrush(withAlpha(theme().accent, 0.12));
        painter.drawRect(QRectF(corner, m_gesture->latest.position).normalized());
    }
}

bool EditLayer::pointerPressed(const PointerEvent& event) {
    const int lane = laneUnder(event);
    if (lane < 0 || event.button != Qt::LeftButton) {
        return false;
    }
    m_editor.setCurrentDrum(m_lanes.drums()[lane]);
    m_gesture = {event, event};
    OnsetIds ids = extendsSelection(event) ? m_document.selection() : OnsetIds();
    if (const Hit* hit = hitAt(event)) {
        m_gesture->grabbed = *hit;
        if (std::erase(ids, hit->id) == 0) {
            // Pressing on one of several keeps them all, to drag them together.
            ids = m_document.isSelected(hit->id) ? m_document.selection() : ids;
            ids.push_back(hit->id);
        }
    }
    m_document.select(std::move(ids));
    m_gesture->originals = m_document.selectedHits();
    m_gesture->mergeKey = m_document.newMergeKey();
    return true;
}

void EditLayer::pointerDragged(const PointerEvent& event) {
    if (!m_gesture) {
        return;
    }
    Gesture& gesture = *m_gesture;
    gesture.latest = event;
    const QPointF travel = event.position - gesture.start.position;
    gesture.dragging = gesture.dragging || travel.manhattanLength() >= dragPixels;
    if (!gesture.dragging) {
        return;
    }
    const int firstLane = nearestLane(gesture.start);
    const int lane = nearestLane(event);
    if (gesture.grabbed) {
        // A drag straight into another lane relabels, and leaves the time alone.
        const bool sideways = lane == firstLane || std::abs(travel.x()) >= 2 * dragPixels;
        const double from = gesture.grabbed->seconds;
        const double to = landing(from + event.seconds - gesture.start.seconds, m_lanes.drums()[lane], event);
        moveOnsets(m_document, gesture.originals, sideways ? to - from : 0, lane - firstLane,
                   m_editor.durationSeconds(), gesture.mergeKey);
        return;
    }
    const auto [startSeconds, endSeconds] = std::minmax(gesture.start.seconds, event.seconds);
    OnsetIds ids = hitsOf(m_document, {startSeconds, endSeconds},
                          m_lanes.drums().mid(std::min(lane, firstLane), std::abs(lane - firstLane) + 1));
    std::ranges::transform(gesture.originals, std::back_inserter(ids), &Hit::id);
    m_document.select(std::move(ids));
    emit changed();
}

void EditLayer::pointerReleased(const PointerEvent& event) {
    const std::optional<Gesture> gesture = std::exchange(m_gesture, {});
    emit changed();
    if (!gesture || extendsSelection(gesture->start)) {
        return;
    }
    if (gesture->dragging) {
        m_editor.followSelection();
    } else if (gesture->grabbed) {
        m_editor.visitHit(gesture->grabbed->id, Editor::View::Stays);
    } else if (Transport& transport = m_editor.session().transport(); !transport.isPlaying()) {
        transport.seek(event.seconds);
    }
}

bool EditLayer::pointerDoubleClicked(const PointerEvent& event) {
    const int lane = laneUnder(event);
    if (lane < 0) {
        return false;
    }
    if (const Hit* hit = hitAt(event)) {
        acceptOnsets(m_document, {hit->id});
    } else {
        const QString drum = m_lanes.drums()[lane];
        const double seconds = landing(event.seconds, drum, event);
        addOnset(m_document, seconds, drum);
        m_editor.visit(seconds, Editor::View::Stays);
    }
    return true;
}

bool EditLayer::contextMenuRequested(const PointerEvent& event) {
    if (laneUnder(event) < 0) {
        return false;
    }
    if (const Hit* hit = hitAt(event); hit != nullptr && !m_document.isSelected(hit->id)) {
        m_document.select({hit->id});
    }
    emit menuRequested(event.globalPosition);
    return true;
}

std::optional<Qt::CursorShape> EditLayer::cursorAt(const PointerEvent& event) const {
    return hitAt(event) != nullptr ? std::optional(Qt::SizeHorCursor) : std::nullopt;
}

QString EditLayer::toolTipAt(const PointerEvent& event) const {
    const Hit* hit = hitAt(event);
    if (hit == nullptr) {
        return {};
    }
    QStringList lines{tr("%1 at %2").arg(hitDisplayName(hit->drum, hit->articulation), formatTime(hit->seconds)),
                      hit->isPrediction() ? tr("Predicted. Double-click to accept it.")
                                          : provenanceName(hit->provenance)};
    if (!hit->label.isEmpty()) {
        lines.append(tr("Original label: %1").arg(hit->label));
    }
    if (hit->velocity > 0) {
        lines.append(tr("Velocity: %L1").arg(hit->velocity));
    }
    return lines.join('\n');
}

} // namespace flamlab
