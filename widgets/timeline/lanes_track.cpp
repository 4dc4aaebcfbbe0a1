#include "widgets/timeline/lanes_track.h"

#include "core/audio/levels.h"
#include "core/labels/class_map.h"
#include "models/time_axis.h"
#include "models/transport.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/mark_painter.h"
#include "widgets/timeline/pixels.h"

#include <QPainter>

namespace flamlab {
namespace {

constexpr int leastLaneHeight = 22;
/// With more lanes than this, they shrink rather than push the window off the screen.
constexpr int mostFullLanes = 9;
constexpr double reachPixels = 7;
constexpr std::size_t framesPerSummary = 64;
/// The share of a lane that a certain hit's activation fills.
constexpr double activationReach = 0.92;

enum class Switch { Mute, Solo };

QRectF switchRect(const QRectF& lane, Switch which) {
    return {lane.left() - (which == Switch::Mute ? 44 : 25), std::round(lane.center().y()) - 8, 17, 16};
}

/// A drum's activation, with the maxima of stretches of it for drawing a long span quickly.
struct Curve {
    std::span<const float> frames;
    float threshold = 0;
    mutable std::vector<float> maxima;

    /// Made when first drawn, which spares the hidden workspaces.
    [[nodiscard]] std::span<const float> summaries() const {
        for (std::size_t first = maxima.size() * framesPerSummary; first < frames.size(); first += framesPerSummary) {
            maxima.push_back(peakOf(frames.subspan(first, std::min(framesPerSummary, frames.size() - first))));
        }
        return maxima;
    }
};

void paintCurve(QPainter& painter, const TimeScale& lane, const Curve& curve, const QColor& colour) {
    Bars bars(lane.rect, lane.pixelRatio);
    double first = lane.span.startSeconds * framesPerSecond + 0.5;
    double step = lane.span.seconds() * framesPerSecond / bars.count();
    std::span<const float> values = curve.frames;
    if (step >= 2 * framesPerSummary) {
        values = curve.summaries();
        first /= framesPerSummary;
        step /= framesPerSummary;
    }
    const auto indexAt = [&](double position) { return std::clamp<qint64>(position, 0, std::ssize(values) - 1); };
    for (int column = 0; column < bars.count(); ++column) {
        const double left = first + column * step;
        float value = 0;
        if (step < 1) {
            const double at = left + step / 2 - 0.5;
            value = std::lerp(values[indexAt(at)], values[indexAt(at + 1)], at - std::floor(at));
        } else {
            value = *std::max_element(&values[indexAt(left + 0.5)], &values[indexAt(left + step - 0.5)] + 1);
        }
        if (value > 0.015F) {
            bars.set(column, 1 - activationReach * value, 1);
        }
    }
    bars.paint(painter, withAlpha(colour, 0.33));
    const double y = std::round(lane.rect.bottom() - activationReach * curve.threshold * lane.rect.height());
    painter.setPen(QPen(withAlpha(colour, 0.3), 0, Qt::DashLine));
    painter.drawLine(QLineF(lane.rect.left(), y, lane.rect.right(), y));
}

} // namespace

struct LanesTrack::State {
    Transport* transport = nullptr;
    QStringList drums;
    MarkSource source;
    std::shared_ptr<const Activations> activations;
    QHash<QString, Curve> curves;
    int currentLane = -1;
    MarkPainter markPainter;
    /// Kept between repaints for their capacity.
    std::vector<Mark> visible;
    std::vector<std::vector<Mark>> byLane;
};

LanesTrack::LanesTrack(Transport* transport, QObject* parent)
    : TimelineTrack(tr("Drums"), leastLaneHeight, 4, parent), m_state(std::make_unique<State>()) {
    m_state->transport = transport;
}

LanesTrack::~LanesTrack() = default;

const QStringList& LanesTrack::drums() const {
    return m_state->drums;
}

void LanesTrack::setDrums(const QStringList& drums) {
    if (std::exchange(m_state->drums, drums) != drums) {
        setCurrentLane(currentLane());
        setHeight(std::clamp<int>(drums.size(), 1, mostFullLanes) * leastLaneHeight, stretch());
    }
}

void LanesTrack::setMarks(MarkSource source) {
    m_state->source = std::move(source);
    emit changed();
}

void LanesTrack::setActivations(std::shared_ptr<const Activations> activations) {
    m_state->curves.clear();
    m_state->activations = std::move(activations);
    for (const DrumActivation& drum :
         m_state->activations ? *m_state->activations : std::span<const DrumActivation>()) {
        m_state->curves.insert(drum.drum, {drum.probability, drum.threshold});
    }
    emit changed();
}

void LanesTrack::setThreshold(const QString& drum, float threshold) {
    m_state->curves[drum].threshold = threshold;
    emit changed();
}

int LanesTrack::currentLane() const {
    return m_state->currentLane;
}

void LanesTrack::setCurrentLane(int lane) {
    lane = std::clamp<int>(lane, -1, drums().size() - 1);
    if (std::exchange(m_state->currentLane, lane) != lane) {
        emit changed();
        emit currentLaneChanged(lane);
    }
}

QRectF LanesTrack::laneRect(int lane) const {
    const QRectF& all = scale().rect;
    const auto border = [&](int index) {
        return std::round(all.height() * index / std::max<qsizetype>(1, drums().size()));
    };
    return {all.left(), all.top() + border(lane), all.width(), border(lane + 1) - border(lane)};
}

int LanesTrack::laneAt(double y) const {
    const double lane = (y - scale().rect.top()) / scale().rect.height() * drums().size();
    return lane >= 0 && lane < drums().size() ? static_cast<int>(lane) : -1;
}

QPointF LanesTrack::centreOf(double seconds, int lane) const {
    return {scale().xOf(seconds), laneRect(lane).center().y()};
}

std::optional<Mark> LanesTrack::markAt(const QPointF& position) const {
    const int lane = laneAt(position.y());
    if (lane < 0 || !m_state->source || position.x() < scale().rect.left()) {
        return {};
    }
    std::vector<Mark> marks;
    m_state->source({scale().secondsAt(position.x() - reachPixels), scale().secondsAt(position.x() + reachPixels)},
                    marks);
    std::erase_if(marks, [lane](const Mark& mark) { return mark.lane != lane; });
    if (marks.empty()) {
        return {};
    }
    return std::ranges::min(marks, {},
                            [&](const Mark& mark) { return std::abs(scale().xOf(mark.seconds) - position.x()); });
}

void LanesTrack::drawMarks(QPainter& painter, std::span<const Mark> marks, double height) const {
    auto& byLane = m_state->byLane;
    byLane.resize(drums().size());
    for (const Mark& mark : marks) {
        if (mark.lane >= 0 && mark.lane < drums().size()) {
            byLane[mark.lane].push_back(mark);
        }
    }
    for (int lane = 0; lane < drums().size(); ++lane) {
        m_state->markPainter.paint(painter, {laneRect(lane), scale().span, scale().pixelRatio}, drums()[lane],
                                   byLane[lane], height);
        byLane[lane].clear();
    }
}

void LanesTrack::paint(QPainter& painter, const TimeScale& scale) {
    for (int lane = 0; lane < drums().size(); ++lane) {
        const QRectF rect = laneRect(lane);
        if (lane == currentLane()) {
            painter.fillRect(rect, withAlpha(theme().text, 0.05));
        }
        if (lane > 0) {
            painter.fillRect(QRectF(rect.topLeft(), QSizeF(rect.width(), 1)), theme().grid);
        }
        if (const auto curve = m_state->curves.constFind(drums()[lane]);
            curve != m_state->curves.cend() && !curve->frames.empty()) {
            paintCurve(painter, {rect, scale.span, scale.pixelRatio}, *curve, drumColour(drums()[lane]));
        }
    }
    if (m_state->source) {
        const double margin = reachPixels * scale.secondsPerPixel();
        m_state->visible.clear();
        m_state->source({scale.span.startSeconds - margin, scale.span.endSeconds + margin}, m_state->visible);
        drawMarks(painter, m_state->visible);
    }
}

void LanesTrack::paintHeader(QPainter& painter, const QRectF& rect) {
    const Transport* transport = m_state->transport;
    const auto paintSwitch = [&](const QRectF& box, const QString& letter, bool on, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(on ? colour : withAlpha(theme().control, 0.7));
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(on ? theme().textOnAccent : theme().mutedText);
        painter.drawText(box, Qt::AlignCenter, letter);
    };
    QFont small = themeFont(TextRole::Caption);
    small.setPixelSize(10);
    const QFont usual = themeFont(TextRole::Muted);
    for (int lane = 0; lane < drums().size(); ++lane) {
        const QString& drum = drums()[lane];
        const QRectF row(rect.left(), laneRect(lane).top(), rect.width() - 1, laneRect(lane).height());
        painter.setRenderHint(QPainter::Antialiasing, false);
        if (lane == currentLane()) {
            painter.fillRect(row, withAlpha(theme().text, 0.07));
            painter.fillRect(QRectF(row.topLeft(), QSizeF(3, row.height())), drumColour(drum));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(drumColour(drum));
        drawDrumShape(painter, drum, {row.left() + 17, row.center().y()}, 4.5);
        const QRectF name = row.adjusted(30, 0, transport != nullptr ? -45 : -4, 0);
        painter.setFont(usual);
        painter.setPen(theme().text);
        painter.drawText(name, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(drumDisplayName(drum), Qt::ElideRight, name.width()));
        if (transport != nullptr) {
            painter.setFont(small);
            paintSwitch(switchRect(laneRect(lane), Switch::Mute), tr("M", "mute"), transport->isMuted(drum),
                        theme().warning);
            paintSwitch(switchRect(laneRect(lane), Switch::Solo), tr("S", "solo"), transport->isSoloed(drum),
                        theme().accent);
        }
    }
}

bool LanesTrack::pointerPressed(const PointerEvent& event) {
    const int lane = laneAt(event.position.y());
    if (lane < 0 || !headerRect().contains(event.position)) {
        return false;
    }
    const QString drum = drums()[lane];
    Transport* transport = m_state->transport;
    if (transport != nullptr && switchRect(laneRect(lane), Switch::Mute).contains(event.position)) {
        transport->setMuted(drum, !transport->isMuted(drum));
    } else if (transport != nullptr && switchRect(laneRect(lane), Switch::Solo).contains(event.position)) {
        transport->setSoloed(drum, !transport->isSoloed(drum));
    } else {
        setCurrentLane(lane);
    }
    return true;
}

QString LanesTrack::toolTipAt(const PointerEvent& event) const {
    const int lane = laneAt(event.position.y());
    if (lane < 0) {
        return {};
    }
    const QString name = drumDisplayName(drums()[lane]);
    if (m_state->transport != nullptr && switchRect(laneRect(lane), Switch::Mute).contains(event.position)) {
        return tr("Mute this drum's clicks");
    }
    if (m_state->transport != nullptr && switchRect(laneRect(lane), Switch::Solo).contains(event.position)) {
        return tr("Hear only this drum's clicks");
    }
    if (const std::optional<Mark> mark = markAt(event.position)) {
        return tr("%1 at %2").arg(name, formatTime(mark->seconds));
    }
    return headerRect().contains(event.position) ? name : QString();
}

} // namespace flamlab
