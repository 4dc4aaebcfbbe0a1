#include "models/augment/audition.h"

#include "models/annotate/document.h"
#include "models/session.h"
#include "models/time_axis.h"
#include "models/transport.h"

namespace flamlab {
namespace {

/// Loudness means little over less.
constexpr double shortestPreviewSeconds = 4;
/// A preview this short is left to finish, so that the picture keeps up with a fader that never rests.
constexpr double quickPreviewSeconds = 20;

bool covers(TimeSpan outer, TimeSpan inner) {
    return outer.startSeconds <= inner.startSeconds && outer.endSeconds >= inner.endSeconds;
}

} // namespace

Audition::Audition(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_previewJob(session.jobs(), JobPriority::Interactive),
      m_auditJob(session.jobs()) {
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.callOnTimeout(this, &Audition::refreshPreview);
    connect(&m_previewJob, &Job::runningChanged, &m_refreshTimer, qOverload<>(&QTimer::start));
    connect(&session.timeAxis(), &TimeAxis::viewChanged, &m_refreshTimer, qOverload<>(&QTimer::start));
    connect(&session.timeAxis(), &TimeAxis::selectionChanged, this, [this] {
        m_requested.reset();
        m_refreshTimer.start();
    });
    connect(&session, &Session::recordingLoaded, this, &Audition::invalidate);
    connect(&session, &Session::recordingChanged, this, [this] {
        m_previewJob.cancel();
        m_preview.reset();
        invalidate();
        sendToTransport();
        emit previewChanged();
        emit auditChanged();
    });
    connect(&session.document(), &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::OnsetsPart)) {
            invalidate();
        }
    });
}

void Audition::setActive(bool active) {
    if (std::exchange(m_active, active) == active) {
        return;
    }
    Transport& transport = m_session.transport();
    transport.setClicksEnabled(std::exchange(m_otherClicks, transport.clicksEnabled()));
    transport.setLooping(std::exchange(m_otherLooping, transport.isLooping()));
    if (active) {
        sendToTransport();
        m_refreshTimer.start();
    } else {
        transport.clearAugmentation();
    }
}

void Audition::setSettings(const AugmentSettings& settings) {
    if (settings != m_settings) {
        m_settings = settings;
        invalidate();
        setHearsOriginal(false);
    }
}

void Audition::setHearsOriginal(bool original) {
    m_hearsOriginal = original;
    setSolo(original && m_solo == Solo::Difference ? Solo::Everything : m_solo);
}

void Audition::setSolo(Solo solo) {
    m_solo = solo;
    // The original does not differ from itself.
    m_hearsOriginal = m_hearsOriginal && solo != Solo::Difference;
    sendToTransport();
    emit controlsChanged();
}

void Audition::sendToTransport() {
    if (m_active) {
        const double gain = m_preview ? m_preview->headroom * (m_hearsOriginal ? 1 : m_preview->matchingGain) : 1;
        m_session.transport().setAugmentation(m_hearsOriginal ? AugmentSettings{} : m_settings, m_solo, gain);
    }
}

void Audition::invalidate() {
    if (m_requested && m_requested->seconds() > quickPreviewSeconds) {
        m_previewJob.cancel();
    }
    m_requested.reset();
    m_wholeAudit.reset();
    m_auditJob.cancel();
    m_refreshTimer.start();
}

TimeSpan Audition::passage() const {
    const TimeAxis& axis = m_session.timeAxis();
    const TimeSpan view = axis.view();
    const TimeSpan focus = axis.selection().value_or(view);
    TimeSpan span{std::min(view.startSeconds, focus.startSeconds), std::max(view.endSeconds, focus.endSeconds)};
    if (span.seconds() > longestPreviewSeconds) {
        const double start = std::clamp(focus.startSeconds, view.startSeconds,
                                        std::max(view.startSeconds, view.endSeconds - longestPreviewSeconds));
        span = {start, std::min(view.endSeconds, start + longestPreviewSeconds)};
    }
    return span;
}

void Audition::refreshPreview() {
    const RecordingPtr recording = m_session.recording();
    if (!m_active || m_previewJob.isRunning() || !recording || !recording->isLoaded() ||
        (m_requested && covers(*m_requested, passage()))) {
        return;
    }
    const TimeSpan wanted = passage();
    const double margin = std::max(0.0, shortestPreviewSeconds - wanted.seconds()) / 2;
    const TimeSpan span{std::max(0.0, wanted.startSeconds - margin), wanted.endSeconds + margin};
    const TimeSpan selection = m_session.timeAxis().selection().value_or(span);
    Onsets labels;
    std::ranges::remove_copy_if(m_session.document().hitsIn(span), std::back_inserter(labels), &Hit::isPrediction);
    m_requested = span;
    m_previewJob.start(
        span.seconds() > quickPreviewSeconds ? tr("Transforming the view") : QString(),
        [recording, span, heard = covers(span, selection) ? selection : span, settings = m_settings,
         onsets = std::move(labels), earlier = m_preview](const Task& task) {
            return std::make_shared<const Preview>(
                makePreview(*recording, span, heard, settings, onsets, earlier, task));
        },
        [this](PreviewPtr preview) {
            m_preview = std::move(preview);
            sendToTransport();
            emit previewChanged();
            if (!m_wholeAudit) {
                emit auditChanged();
            }
        });
}

std::span<const AuditedHit> Audition::audit() const {
    if (m_wholeAudit) {
        return *m_wholeAudit;
    }
    return m_preview ? m_preview->audit : std::span<const AuditedHit>();
}

void Audition::auditWholeRecording() {
    const RecordingPtr recording = m_session.recording();
    if (!recording || !recording->isLoaded()) {
        m_session.report(Severity::Information, tr("The recording is still loading."));
        return;
    }
    m_auditJob.start(
        tr("Auditing the recording"),
        [recording, settings = m_settings, onsets = m_session.document().labels()](const Task& task) {
            return auditRecording(*recording, settings, onsets, task);
        },
        [this](std::vector<AuditedHit> hits) {
            m_wholeAudit = std::move(hits);
            emit auditChanged();
        });
}

} // namespace flamlab
