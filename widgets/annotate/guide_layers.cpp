#include "widgets/annotate/guide_layers.h"

#include "models/annotate/editor.h"
#include "models/annotate/second_labels.h"
#include "models/time_axis.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/lanes_track.h"
#include "widgets/timeline/pixels.h"

#include <QPainter>

namespace flamlab {

namespace {

constexpr double closestLinesPixels = 9;
constexpr std::size_t mostGuides = 32;
constexpr double likelyMistake = 0.5;

void drawGuide(QPainter& painter, const TimeScale& scale, double seconds, const QColor& colour) {
    drawUpright(painter, scale.xOf(seconds), scale.rect, colour, scale.pixelRatio);
}

} // namespace

GuideLayer::GuideLayer(const Editor& editor) : m_editor(editor) {
    connect(&editor.document(), &Document::changed, this, &TimelineLayer::changed);
}

void GuideLayer::paint(QPainter& painter, const TimeScale& scale) {
    paintGrid(painter, scale);
    if (const Document& document = m_editor.document(); document.selection().size() <= mostGuides) {
        for (const Hit& hit : document.selectedHits()) {
            if (scale.span.contains(hit.seconds)) {
                drawGuide(painter, scale, hit.seconds, withAlpha(drumColour(hit.drum), 0.8));
            }
        }
    }
}

void GuideLayer::paintGrid(QPainter& painter, const TimeScale& scale) const {
    const BeatGrid& grid = m_editor.document().beats();
    const auto& beats = grid.seconds;
    const int steps = m_editor.snap().target == Snap::Target::Grid ? m_editor.snap().stepsPerBeat : 1;
    const auto first = std::ranges::lower_bound(beats, scale.span.startSeconds) - beats.begin();
    for (auto beat = std::max<std::ptrdiff_t>(first - 1, 0);
         beat < std::ssize(beats) && beats[beat] < scale.span.endSeconds; ++beat) {
        const bool isLast = beat + 1 == std::ssize(beats);
        const double length = !isLast ? beats[beat + 1] - beats[beat] : beat > 0 ? beats[beat] - beats[beat - 1] : 1;
        const double pixels = length / scale.secondsPerPixel();
        const bool startsBar = grid.placeInBar(static_cast<int>(beat)) == 1;
        if (pixels * (startsBar ? grid.metreAt(static_cast<int>(beat)).beatsPerBar() : 1) >= closestLinesPixels) {
            drawGuide(painter, scale, beats[beat], withAlpha(theme().mutedText, startsBar ? 0.6 : 0.3));
        }
        for (int step = 1; !isLast && step < steps && pixels / steps >= closestLinesPixels; ++step) {
            drawGuide(painter, scale, beats[beat] + length * step / steps, withAlpha(theme().mutedText, 0.12));
        }
    }
}

ProposalLayer::ProposalLayer(const LanesTrack& lanes, const FixQueue& doubts, SecondLabels& secondLabels)
    : m_lanes(lanes), m_queues{&doubts, &secondLabels.differences()}, m_secondLabels(secondLabels) {
    connect(&secondLabels, &SecondLabels::changed, this, &TimelineLayer::changed);
    for (const FixQueue* queue : m_queues) {
        connect(queue, &FixQueue::currentChanged, this, &TimelineLayer::changed);
    }
}

void ProposalLayer::paintSecondLabels(QPainter& painter, const TimeScale& scale) const {
    const Onsets& onsets = m_secondLabels.onsets();
    std::vector<int> lastColumns(m_lanes.drums().size(), -1);
    for (auto onset = std::ranges::lower_bound(onsets, scale.span.startSeconds, {}, &Onset::seconds);
         onset != onsets.end() && onset->seconds < scale.span.endSeconds; ++onset) {
        const auto lane = static_cast<int>(m_lanes.drums().indexOf(onset->drum));
        const auto column = static_cast<int>(scale.xOf(onset->seconds));
        if (lane >= 0 && std::exchange(lastColumns[lane], column) != column) {
            const double bottom = m_lanes.laneRect(lane).bottom();
            painter.fillRect(QRectF(column - 1, bottom - 7, 2, 7), theme().text);
            painter.fillRect(QRectF(column - 3, bottom - 2, 6, 2), theme().text);
        }
    }
}

void ProposalLayer::paint(QPainter& painter, const TimeScale& scale) {
    paintSecondLabels(painter, scale);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const auto placeOf = [this](double seconds, const QString& drum) {
        return m_lanes.centreOf(seconds, static_cast<int>(m_lanes.drums().indexOf(drum)));
    };
    for (const FixQueue* queue : m_queues) {
        if (queue->current() == nullptr || !scale.span.contains(queue->current()->doubt.seconds)) {
            continue;
        }
        constexpr double radius = 13;
        const Doubt& doubt = queue->current()->doubt;
        const QPointF place = placeOf(doubt.seconds, doubt.drum);
        painter.setPen(QPen(theme().warning, 2, doubt.fix == Fix::Add ? Qt::DotLine : Qt::SolidLine));
        painter.drawEllipse(place, radius, radius);
        if (doubt.fix == Fix::Move || doubt.fix == Fix::Relabel) {
            painter.setPen(QPen(theme().warning, 2, Qt::DotLine));
            painter.drawEllipse(placeOf(doubt.proposedSeconds, doubt.proposedDrum), radius, radius);
        }
    }
}

CheckedTrack::CheckedTrack(const Document& document, const FixQueue& doubts, TimeAxis& axis)
    : TimelineTrack(tr("Checked"), 18, 0), m_document(document), m_doubts(doubts), m_axis(axis) {
    connect(&doubts, &FixQueue::currentChanged, this, &TimelineLayer::changed);
}

void CheckedTrack::paint(QPainter& painter, const TimeScale& scale) {
    for (const TimeSpan& span : m_document.checkedSpans()) {
        const QRectF rect = scale.rectOf(span).adjusted(0, 2, 0, -2);
        painter.fillRect(rect, withAlpha(theme().good, 0.35));
        if (rect.width() > 2 * rect.height()) {
            drawIcon(painter, Icon::Check, QRectF(rect.left() + 3, rect.top(), rect.height(), rect.height()),
                     theme().text);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().warning);
    constexpr int mostFlags = 300;
    for (int row = 0, flags = 0; row < m_doubts.rowCount() && flags < mostFlags; ++row) {
        if (const Doubt& doubt = m_doubts.at(row).doubt;
            doubt.strength > likelyMistake && scale.span.contains(doubt.seconds)) {
            const QPointF tip(scale.xOf(doubt.seconds), scale.rect.bottom() - 4);
            painter.drawPolygon(QPolygonF{tip, tip + QPointF(-4, -8), tip + QPointF(4, -8)});
            ++flags;
        }
    }
}

void CheckedTrack::paintHeader(QPainter& painter, const QRectF& rect) {
    const double share = checkedSeconds(m_document.checkedSpans(), m_axis.durationSeconds()) / m_axis.durationSeconds();
    painter.setFont(themeFont(TextRole::Caption));
    painter.setPen(m_document.isDone() ? theme().good : theme().mutedText);
    painter.drawText(rect.adjusted(12, 0, -4, 0), Qt::AlignVCenter,
                     m_document.isDone() ? tr("Finished") : tr("%L1 % checked").arg(static_cast<int>(100 * share)));
}

bool CheckedTrack::pointerDoubleClicked(const PointerEvent& event) {
    const auto& spans = m_document.checkedSpans();
    const auto span = std::ranges::find_if(spans, [&](const TimeSpan& each) { return each.contains(event.seconds); });
    if (span != spans.end()) {
        m_axis.select(*span);
    }
    return span != spans.end();
}

} // namespace flamlab
