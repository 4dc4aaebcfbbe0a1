#include "widgets/results/outcome_timeline.h"

#include "models/results/inspector.h"
#include "models/results/outcome_list.h"
#include "widgets/results/feature_image.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <ranges>

namespace flamlab {
namespace {

/// Errors are named in words while a pixel covers less time than this.
constexpr double wordsSecondsPerPixel = 0.008;
constexpr double ringRadius = 9;

std::span<const HitOutcome> outcomesIn(const Inspector& inspector, TimeSpan span) {
    if (!inspector.openTrack()) {
        return {};
    }
    const std::vector<HitOutcome>& all = inspector.judgement()->tracks[*inspector.openTrack()].outcomes;
    return {std::ranges::lower_bound(all, span.startSeconds, {}, &HitOutcome::seconds),
            std::ranges::lower_bound(all, span.endSeconds, {}, &HitOutcome::seconds)};
}

bool isLabelled(const Inspector& inspector) {
    return inspector.openTrack() && inspector.judgement()->assessment->tracks[*inspector.openTrack()].isLabelled();
}

/// Rings each miss, strikes through each invention, and takes the clicks.
class ErrorLayer : public TimelineLayer {
public:
    ErrorLayer(Inspector& inspector, const LanesTrack& lanes) : m_inspector(inspector), m_lanes(lanes) {}

    void paint(QPainter& painter, const TimeScale& scale) override {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(themeFont(TextRole::Caption));
        if (isLabelled(m_inspector)) {
            paintErrors(painter, scale);
        }
        if (const std::optional<Question>& question = m_inspector.question();
            m_inspector.isAboutOpenTrack() && m_lanes.drums().contains(question->drum)) {
            const QRectF lane = m_lanes.laneRect(static_cast<int>(m_lanes.drums().indexOf(question->drum)));
            const QRectF window = scale.rectOf(
                {question->seconds - scoringToleranceSeconds, question->seconds + scoringToleranceSeconds});
            painter.setPen(QPen(theme().accent, 1.5));
            painter.setBrush(withAlpha(theme().accent, 0.12));
            painter.drawRoundedRect(QRectF(window.left(), lane.top() + 1, window.width(), lane.height() - 2), 3, 3);
        }
    }

    bool pointerPressed(const PointerEvent& event) override {
        const int lane = m_lanes.laneAt(event.position.y());
        if (lane < 0 || event.button != Qt::LeftButton || !m_lanes.scale().rect.contains(event.position)) {
            return false;
        }
        const std::optional<Mark> mark = m_lanes.markAt(event.position);
        m_inspector.probe(mark ? mark->seconds : event.seconds, m_lanes.drums()[lane]);
        return true;
    }

    [[nodiscard]] std::optional<Qt::CursorShape> cursorAt(const PointerEvent& event) const override {
        return m_lanes.scale().rect.contains(event.position) ? std::optional(Qt::PointingHandCursor) : std::nullopt;
    }

private:
    void paintErrors(QPainter& painter, const TimeScale& scale) const {
        const bool withWords = scale.secondsPerPixel() < wordsSecondsPerPixel;
        const double radius = withWords ? ringRadius : ringRadius * 0.7;
        // By lane, where the last sign ended: one that would overlap it is left out.
        std::vector<double> signEnds(m_lanes.drums().size());
        const std::span<const HitOutcome> hits = outcomesIn(m_inspector, scale.span);
        for (const HitOutcome& hit : hits) {
            for (const bool invented : {false, true}) {
                const auto lane =
                    static_cast<int>(m_lanes.drums().indexOf(invented ? hit.estimatedDrum : hit.referenceDrum));
                if (hit.outcome == Outcome::Matched || lane < 0 || scale.xOf(hit.seconds) < signEnds[lane]) {
                    continue;
                }
                const QPointF centre = m_lanes.centreOf(hit.seconds, lane);
                signEnds[lane] = centre.x() + radius / 2;
                painter.setPen(QPen(theme().bad, 1.4));
                invented
                    ? painter.drawLine(centre + QPointF(-radius, radius) * 0.8, centre + QPointF(radius, -radius) * 0.8)
                    : painter.drawEllipse(centre, radius, radius);
                if (withWords) {
                    const QString word = invented ? OutcomeTimeline::tr("invented") : describeOutcome(hit, true);
                    paintWord(painter, scale, word, lane, centre, hits.subspan(&hit - hits.data() + 1));
                }
            }
        }
    }

    /// Above the marks where the lane is tall enough, and otherwise beside its own. A word that would run into the
    /// next mark or word is left out.
    void paintWord(QPainter& painter, const TimeScale& scale, const QString& word, int lane, const QPointF& centre,
                   std::span<const HitOutcome> later) const {
        const QFontMetrics metrics = painter.fontMetrics();
        const bool isAbove = centre.y() - ringRadius - metrics.height() >= m_lanes.laneRect(lane).top();
        const QPointF start =
            centre + (isAbove ? QPointF(-ringRadius, -ringRadius - metrics.descent() - 1) : QPointF(ringRadius + 8, 0));
        const double end = start.x() + metrics.horizontalAdvance(word) + ringRadius + 2;
        const QString& drum = m_lanes.drums()[lane];
        const auto isInTheWay = [&](const HitOutcome& other) {
            return (other.referenceDrum == drum || other.estimatedDrum == drum) &&
                   (!isAbove || other.outcome != Outcome::Matched);
        };
        const auto isNear = [&](const HitOutcome& other) { return scale.xOf(other.seconds) < end; };
        if (std::ranges::none_of(later | std::views::take_while(isNear), isInTheWay)) {
            painter.drawText(start, word);
        }
    }

    Inspector& m_inspector;
    const LanesTrack& m_lanes;
};

class RelianceLayer : public TimelineLayer {
public:
    RelianceLayer(const Inspector& inspector, const McmsTrack& mcms) : m_inspector(inspector), m_mcms(mcms) {}

    void paint(QPainter& painter, const TimeScale& scale) override {
        const std::optional<Explanation>& explanation = m_inspector.explanation();
        // The track shows the unchanged sound, on which a transformed hit's evidence would be misplaced.
        if (!explanation || !m_inspector.isAboutOpenTrack() ||
            !m_inspector.judgement()->assessment->transformation.isNeutral()) {
            return;
        }
        const QImage veil = relevanceVeil(explanation->relevance);
        const std::vector<double> edges = bandEdgesHz(explanation->relevance.kind);
        const auto yBelow = [&](int band) { return std::round(m_mcms.yOfHz((edges[band] + edges[band + 1]) / 2)); };
        const double left = scale.xOf(explanation->span.startSeconds);
        const double width = explanation->span.seconds() / scale.secondsPerPixel();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(0.7);
        for (int band = 0; band < veil.height(); ++band) {
            painter.drawImage(QRectF(left, yBelow(band + 1), width, yBelow(band) - yBelow(band + 1)), veil,
                              QRectF(0, veil.height() - 1 - band, veil.width(), 1));
        }
        painter.setPen(QPen(theme().accent, 1.5));
        painter.drawRect(QRectF(left, scale.rect.top() + 1, width, scale.rect.height() - 2));
    }

private:
    const Inspector& m_inspector;
    const McmsTrack& m_mcms;
};

} // namespace

OutcomeTimeline::OutcomeTimeline(Session& session, Inspector& inspector, QWidget* parent)
    : SessionTimeline(session, parent), m_outcomes(new LanesTrack) {
    setAccessibleName(tr("Found, missed and invented hits"));
    waveform().setVisible(false);
    lanes().setVisible(false);
    mcms().setHeight(mcms().minimumHeight(), 1);
    addTrack(m_outcomes);
    addLayer(new ErrorLayer(inspector, *m_outcomes), m_outcomes);
    addLayer(new RelianceLayer(inspector, mcms()), &mcms());
    m_outcomes->setMarks([this, &inspector](TimeSpan span, std::vector<Mark>& marks) {
        const QStringList& drums = m_outcomes->drums();
        for (const HitOutcome& hit : outcomesIn(inspector, span)) {
            if (!hit.referenceDrum.isEmpty()) {
                marks.push_back({hit.seconds, static_cast<int>(drums.indexOf(hit.referenceDrum))});
            }
            if (hit.outcome == Outcome::FalseHit || hit.outcome == Outcome::Confused) {
                marks.push_back({hit.seconds, static_cast<int>(drums.indexOf(hit.estimatedDrum)), MarkStyle::Hollow});
            }
        }
    });
    connect(&inspector, &Inspector::changed, this, [this, &inspector] {
        if (const std::optional<std::size_t> track = inspector.openTrack()) {
            m_outcomes->setDrums(inspector.judgement()->assessment->drums);
            m_outcomes->setActivations(inspector.activations());
            const Activations none;
            for (const DrumActivation& activation : inspector.activations() ? *inspector.activations() : none) {
                const float threshold = inspector.judgement()->threshold(activation.drum, *track);
                m_outcomes->setThreshold(activation.drum, threshold > 0 ? threshold : activation.threshold);
            }
        }
        emit m_outcomes->changed();
        emit mcms().changed();
    });
}

} // namespace flamlab
