#include "widgets/augment/comparison_timeline.h"

#include "models/annotate/document.h"
#include "models/augment/audit_table.h"
#include "models/augment/audition.h"
#include "models/session.h"
#include "models/transport.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace flamlab {
namespace {

/// Text on a plate, readable over any picture.
void drawCaption(QPainter& painter, const QPointF& topRight, const QString& text, const QColor& plate,
                 const QColor& ink) {
    painter.setFont(themeFont(TextRole::Caption));
    const QSizeF size = painter.fontMetrics().size(0, text) + QSize(12, 4);
    const QRectF box(topRight + QPointF(-size.width() - 4, 4), size);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
}

/// Over one version's waveform: its labels, and whether it is the one being heard.
class VersionLayer : public TimelineLayer {
public:
    VersionLayer(const Document& document, const Audition& audition, bool isOriginal)
        : m_document(document), m_audition(audition), m_isOriginal(isOriginal) {}

    void paint(QPainter& painter, const TimeScale& scale) override {
        const std::span<const Hit> hits = m_document.hitsIn(scale.span);
        if (static_cast<double>(hits.size()) < scale.rect.width() / 4) {
            for (const Hit& hit : hits) {
                if (hit.isPrediction()) {
                    continue;
                }
                const double x = scale.xOf(hit.seconds);
                painter.fillRect(QRectF(x, scale.rect.top(), 1, scale.rect.height()),
                                 withAlpha(drumColour(hit.drum), 0.25));
                painter.fillRect(QRectF(x - 0.5, scale.rect.top(), 2, 6), drumColour(hit.drum));
            }
        }
        if (m_audition.hearsOriginal() == m_isOriginal) {
            drawCaption(painter, scale.rect.topRight(), ComparisonTimeline::tr("Hearing"), theme().accent,
                        theme().textOnAccent);
        }
    }

private:
    const Document& m_document;
    const Audition& m_audition;
    bool m_isOriginal;
};

/// Over the transformed waveform: the audit's flags, and a hint where nothing has been transformed.
class FlagLayer : public TimelineLayer {
public:
    FlagLayer(Transport& transport, const Audition& audition, const TimelineTrack& track)
        : m_transport(transport), m_audition(audition), m_track(track) {}

    void paint(QPainter& painter, const TimeScale& scale) override {
        QRectF latest;
        for (const AuditedHit& hit : m_audition.audit()) {
            if (hit.verdict != Verdict::Holds && scale.span.contains(hit.onset.seconds) &&
                !latest.contains(flagRect(hit).center())) {
                latest = flagRect(hit);
                painter.fillRect(flagRect(hit), theme().canvas);
                drawIcon(painter, Icon::Warning, flagRect(hit), theme().warning);
            }
        }
        if (scale.span.seconds() > Audition::longestPreviewSeconds) {
            drawCaption(painter, scale.rect.topRight() - QPointF(80, 0),
                        ComparisonTimeline::tr("One minute is drawn at a time: zoom in, or select a passage"),
                        theme().control, theme().text);
        }
    }

    bool pointerPressed(const PointerEvent& event) override {
        const AuditedHit* hit = flagAt(event.position);
        if (hit != nullptr) {
            m_transport.audition(hit->onset.seconds);
        }
        return hit != nullptr;
    }

    [[nodiscard]] std::optional<Qt::CursorShape> cursorAt(const PointerEvent& event) const override {
        return flagAt(event.position) != nullptr ? std::optional(Qt::PointingHandCursor) : std::nullopt;
    }

    [[nodiscard]] QString toolTipAt(const PointerEvent& event) const override {
        const AuditedHit* hit = flagAt(event.position);
        return hit == nullptr ? QString()
                              : ComparisonTimeline::tr("%1: %2 ms, %3 dB. Click to hear it.")
                                    .arg(AuditTable::describe(hit->verdict), formatChange(1000 * hit->shiftSeconds),
                                         formatChange(hit->levelChangeDb));
    }

private:
    [[nodiscard]] QRectF flagRect(const AuditedHit& hit) const {
        return {m_track.scale().xOf(hit.onset.seconds) - 8, m_track.scale().rect.bottom() - 17, 16, 16};
    }

    [[nodiscard]] const AuditedHit* flagAt(const QPointF& position) const {
        const auto hits = m_audition.audit();
        const auto found = std::ranges::find_if(hits, [&](const AuditedHit& hit) {
            return hit.verdict != Verdict::Holds && flagRect(hit).contains(position);
        });
        return found == hits.end() ? nullptr : &*found;
    }

    Transport& m_transport;
    const Audition& m_audition;
    const TimelineTrack& m_track;
};

} // namespace

class FindingsLayer : public TimelineLayer {
public:
    FindingsLayer(const Audition& audition, const McmsTrack& track) : m_audition(audition), m_track(track) {}

    void setPart(Solo part) {
        m_part = part;
        m_drawn.reset();
        emit changed();
    }

    void paint(QPainter& painter, const TimeScale& scale) override {
        const PreviewPtr& preview = m_audition.preview();
        if (!preview || m_part == Solo::Everything || m_part == Solo::Difference) {
            return;
        }
        const Findings& findings = *preview->findings;
        if (m_drawn != preview->findings) {
            m_drawn = preview->findings;
            drawVeil(findings);
        }
        const double start = preview->span.startSeconds - findings.frameSeconds / 2;
        const QRectF shown = scale.rectOf({start, start + findings.frames() * findings.frameSeconds});
        const auto frameAt = [&](double x) { return (scale.secondsAt(x) - start) / findings.frameSeconds; };
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(
            QRectF(QPointF(shown.left(), m_track.yOfBand(mcmsBands)), QPointF(shown.right(), m_track.yOfBand(0))),
            m_veil, QRectF(QPointF(frameAt(shown.left()), 0), QPointF(frameAt(shown.right()), mcmsBands)));
        const QString caption = m_part == Solo::Attacks ? ComparisonTimeline::tr("Transient bins")
                                : m_part == Solo::Noise ? ComparisonTimeline::tr("Noise peaks")
                                                        : ComparisonTimeline::tr("Sinusoids");
        drawCaption(painter, scale.rect.topRight(), caption, theme().control, theme().text);
    }

private:
    void drawVeil(const Findings& findings) {
        m_veil = QImage(findings.frames(), mcmsBands, QImage::Format_ARGB32_Premultiplied);
        for (int band = 0; band < mcmsBands; ++band) {
            auto* row = reinterpret_cast<QRgb*>(m_veil.scanLine(mcmsBands - 1 - band));
            for (int frame = 0; frame < findings.frames(); ++frame) {
                row[frame] = qRgba(
                    0, 0, 0, std::clamp(static_cast<int>(230 * (1 - findings.share(m_part, frame, band))), 0, 230));
            }
        }
    }

    const Audition& m_audition;
    const McmsTrack& m_track;
    Solo m_part = Solo::Everything;
    std::shared_ptr<const Findings> m_drawn;
    QImage m_veil;
};

ComparisonTimeline::ComparisonTimeline(Session& session, Audition& audition, QWidget* parent)
    : SessionTimeline(session, parent), m_findings(new FindingsLayer(audition, mcms())) {
    setAccessibleName(tr("Original and transformed sound"));
    auto* newWaveform = new WaveformTrack;
    auto* newMcms = new McmsTrack;
    addTrack(newWaveform);
    addTrack(newMcms);
    waveform().setTitle(tr("Original"));
    newWaveform->setTitle(tr("Transformed"));
    for (TimelineTrack* track : {&waveform(), newWaveform}) {
        track->setHeight(46, 2);
    }
    for (TimelineTrack* track : {&mcms(), newMcms}) {
        track->setHeight(90, 5);
    }

    auto* heardOriginal = new VersionLayer(session.document(), audition, true);
    auto* flags = new FlagLayer(session.transport(), audition, *newWaveform);
    addLayer(heardOriginal, &waveform());
    addLayer(new VersionLayer(session.document(), audition, false), newWaveform);
    addLayer(flags, newWaveform);
    addLayer(m_findings, &mcms());

    connect(&audition, &Audition::controlsChanged, heardOriginal, &TimelineLayer::changed);
    connect(&audition, &Audition::auditChanged, flags, &TimelineLayer::changed);
    connect(&audition, &Audition::previewChanged, this, [&session, &audition, newWaveform, newMcms] {
        for (SoundTrack* track : std::initializer_list<SoundTrack*>{newWaveform, newMcms}) {
            track->setLevelReference(session.recording());
            if (const PreviewPtr& preview = audition.preview()) {
                track->setRecording(preview->picture, preview->span.startSeconds,
                                    1 / preview->settings.durationRatio());
            } else {
                track->setRecording(nullptr);
            }
        }
    });
}

void ComparisonTimeline::setHighlight(Solo part) {
    m_findings->setPart(part);
}

} // namespace flamlab
