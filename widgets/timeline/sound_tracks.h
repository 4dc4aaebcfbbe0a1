#pragma once

#include "models/recording.h"
#include "widgets/timeline/layer.h"

namespace flamlab {

/// A track that draws a recording.
class SoundTrack : public TimelineTrack {
    Q_OBJECT

public:
    using TimelineTrack::TimelineTrack;

    /// The recording's first sample lies at `startSeconds`, and each of its seconds covers `timeFactor` seconds of the
    /// axis: so a transformed excerpt lines up with its original.
    void setRecording(RecordingPtr recording, double startSeconds = 0, double timeFactor = 1);
    /// Scales the picture to this recording's peak instead of its own, so that two tracks compare.
    void setLevelReference(RecordingPtr recording);

protected:
    /// Null when there is nothing to draw.
    [[nodiscard]] const Recording* recording() const { return m_recording.get(); }
    [[nodiscard]] const Recording& levelReference() const { return m_reference ? *m_reference : *m_recording; }
    /// The same picture in the recording's own time.
    [[nodiscard]] TimeScale localScale(TimeScale scale) const;

private:
    RecordingPtr m_recording;
    RecordingPtr m_reference;
    double m_startSeconds = 0;
    double m_timeFactor = 1;
};

/// The mono mix, scaled to its peak, down to single samples.
class WaveformTrack : public SoundTrack {
    Q_OBJECT

public:
    static constexpr double largestGainDb = 36;

    explicit WaveformTrack(QObject* parent = nullptr);

    /// Enlarges the picture, to show quiet hits.
    [[nodiscard]] double gainDb() const { return m_gainDb; }
    void setGainDb(double gainDb);

    void paint(QPainter& painter, const TimeScale& scale) override;
    void paintHeader(QPainter& painter, const QRectF& rect) override;
    bool pointerPressed(const PointerEvent& event) override;
    void pointerDragged(const PointerEvent& event) override;
    [[nodiscard]] QString toolTipAt(const PointerEvent& event) const override;

signals:
    void gainChanged(double gainDb);

private:
    double m_gainDb = 0;
};

/// One of the MCMS's windows, or all three as the red, green and blue of one picture.
enum class McmsView { Short, Medium, Long, Colour };

/// The spectrogram that the networks see. Its header has the frequency axis and the controls.
class McmsTrack : public SoundTrack {
    Q_OBJECT

public:
    explicit McmsTrack(QObject* parent = nullptr);

    [[nodiscard]] McmsView view() const { return m_view; }
    void setView(McmsView view);
    /// From 0, which shows 110 dB below the peak, to 1, which shows 30.
    [[nodiscard]] double contrast() const { return m_contrast; }
    void setContrast(double contrast);

    /// For layers: bands are equally tall, and band b covers [b, b + 1) from the bottom.
    [[nodiscard]] double yOfBand(double band) const;
    [[nodiscard]] double yOfHz(double hertz) const;

    void paint(QPainter& painter, const TimeScale& scale) override;
    void paintHeader(QPainter& painter, const QRectF& rect) override;
    bool pointerPressed(const PointerEvent& event) override;
    void pointerDragged(const PointerEvent& event) override;
    [[nodiscard]] QString toolTipAt(const PointerEvent& event) const override;

signals:
    /// The view or the contrast.
    void settingsChanged();
    /// The user has clicked the sign in the header that asks what the MCMS is.
    void helpWanted();

private:
    McmsView m_view = McmsView::Short;
    double m_contrast = 0.5;
    bool m_draggingContrast = false;
};

/// The span as an image of this many device pixels, scaled to the given MCMS byte, usually `recording.mcmsPeak()`.
QImage renderMcms(const Recording& recording, TimeSpan span, QSize size, McmsView view, double contrast, int peak);

} // namespace flamlab
