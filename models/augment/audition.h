#pragma once

#include "models/augment/preview.h"
#include "models/jobs.h"

#include <QTimer>

namespace flamlab {

class Session;

/// The settings under the faders. While active, it has the transport play them and keeps a preview of the passage in
/// view up to date.
class Audition : public QObject {
    Q_OBJECT

public:
    /// Of a longer view, only this much is previewed.
    static constexpr double longestPreviewSeconds = 60;

    explicit Audition(Session& session, QObject* parent = nullptr);

    void setActive(bool active);

    [[nodiscard]] const AugmentSettings& settings() const { return m_settings; }
    /// Also switches to the transformed sound.
    void setSettings(const AugmentSettings& settings);
    [[nodiscard]] bool hearsOriginal() const { return m_hearsOriginal; }
    void setHearsOriginal(bool original);
    [[nodiscard]] Solo solo() const { return m_solo; }
    void setSolo(Solo solo);

    /// Null until the first is ready. It lags behind the settings while they move.
    [[nodiscard]] const PreviewPtr& preview() const { return m_preview; }
    /// Of the preview, or of the whole recording once that has been asked for and until something changes.
    [[nodiscard]] std::span<const AuditedHit> audit() const;
    [[nodiscard]] bool auditsWholeRecording() const { return m_wholeAudit.has_value(); }
    void auditWholeRecording();

signals:
    /// The settings, the version heard or the solo.
    void controlsChanged();
    void previewChanged();
    void auditChanged();

private:
    void sendToTransport();
    void invalidate();
    void refreshPreview();
    [[nodiscard]] TimeSpan passage() const;

    Session& m_session;
    bool m_active = false;
    /// The transport's state on the other side of setActive(). Clicks would cover the attacks that are judged here.
    bool m_otherClicks = false;
    bool m_otherLooping = true;
    AugmentSettings m_settings;
    bool m_hearsOriginal = false;
    Solo m_solo = Solo::Everything;

    PreviewPtr m_preview;
    /// What the latest preview was asked to cover; none if it must be made again.
    std::optional<TimeSpan> m_requested;
    std::optional<std::vector<AuditedHit>> m_wholeAudit;
    Job m_previewJob;
    Job m_auditJob;
    QTimer m_refreshTimer;
};

} // namespace flamlab
