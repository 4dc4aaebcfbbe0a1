#include "widgets/timeline/sound_tracks.h"

#include "core/base/units.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/header_slider.h"
#include "widgets/timeline/pixels.h"

#include <QPainter>

namespace flamlab {
namespace {

/// The share of the track's height that the peak reaches from the middle.
constexpr double peakReach = 0.46;
constexpr double pixelsPerDottedSample = 7;

HeaderSlider gainSlider(const QRectF& header) {
    return {header, 25};
}

void paintSamples(QPainter& painter, const TimeScale& scale, const Recording& recording, double gain) {
    const int rateHz = recording.info().rateHz;
    const auto first = static_cast<SampleCount>(std::floor(scale.span.startSeconds * rateHz));
    std::vector<float> samples(static_cast<std::size_t>(scale.span.seconds() * rateHz) + 3);
    recording.readMono(first, samples);
    QPolygonF line;
    for (const float sample : samples) {
        line << QPointF(scale.xOf(static_cast<double>(first + line.size()) / rateHz),
                        scale.rect.center().y() - std::clamp(gain * sample, -1.0, 1.0) * scale.rect.height());
    }
    const QColor ink = blend(theme().waveform, theme().text, 0.4);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 0));
    painter.drawPolyline(line);
    if (scale.rect.width() / line.size() >= pixelsPerDottedSample) {
        painter.setPen(QPen(ink, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(line);
    }
}

} // namespace

void SoundTrack::setRecording(RecordingPtr recording, double startSeconds, double timeFactor) {
    m_recording = std::move(recording);
    m_startSeconds = startSeconds;
    m_timeFactor = timeFactor;
    emit changed();
}

void SoundTrack::setLevelReference(RecordingPtr recording) {
    m_reference = std::move(recording);
    emit changed();
}

TimeScale SoundTrack::localScale(TimeScale scale) const {
    scale.span = {(scale.span.startSeconds - m_startSeconds) / m_timeFactor,
                  (scale.span.endSeconds - m_startSeconds) / m_timeFactor};
    return scale;
}

WaveformTrack::WaveformTrack(QObject* parent) : SoundTrack(tr("Waveform"), 44, 2, parent) {}

void WaveformTrack::paint(QPainter& painter, const TimeScale& scale) {
    painter.fillRect(QRectF(scale.rect.left(), scale.rect.center().y(), scale.rect.width(), 1), theme().grid);
    if (recording() == nullptr) {
        return;
    }
    const TimeScale local = localScale(scale);
    const double gain = peakReach * gainFromDb(m_gainDb) / std::max(levelReference().peak(), 1e-6F);
    Bars peaks(scale.rect, scale.pixelRatio);
    const double samplesPerColumn = local.span.seconds() * recording()->info().rateHz / peaks.count();
    if (samplesPerColumn < 0.5) {
        paintSamples(painter, local, *recording(), gain);
        return;
    }
    Bars body = peaks;
    const std::vector<WaveColumn> columns = recording()->waveColumns(local.span, peaks.count());
    const QRect covered =
        devicePixels(local.rectOf({0, recording()->seconds()}).translated(-scale.rect.topLeft()), scale.pixelRatio);
    for (int index = covered.left(); index < std::min(covered.right() + 1, peaks.count()); ++index) {
        // Each column reaches to its neighbour, so that a steep wave stays one line.
        const WaveColumn& before = columns[std::max(0, index - 1)];
        const double top = std::max(columns[index].maximum, before.minimum);
        const double bottom = std::min(columns[index].minimum, before.maximum);
        peaks.set(index, 0.5 - gain * top, 0.5 - gain * bottom);
        const double rms = 0.7 * columns[index].rms;
        body.set(index, 0.5 - gain * std::min(top, rms), 0.5 - gain * std::max(bottom, -rms));
    }
    const QColor strong = blend(theme().waveform, theme().text, 0.4);
    const bool hasBody = samplesPerColumn >= 64;
    peaks.paint(painter, hasBody ? theme().waveform : strong);
    if (hasBody) {
        body.paint(painter, strong);
    }
}

void WaveformTrack::setGainDb(double gainDb) {
    gainDb = std::clamp(gainDb, 0.0, largestGainDb);
    if (std::exchange(m_gainDb, gainDb) != gainDb) {
        emit changed();
        emit gainChanged(gainDb);
    }
}

void WaveformTrack::paintHeader(QPainter& painter, const QRectF& rect) {
    TimelineTrack::paintHeader(painter, rect);
    gainSlider(rect).paint(painter, Icon::ZoomIn, m_gainDb / largestGainDb);
}

bool WaveformTrack::pointerPressed(const PointerEvent& event) {
    if (!gainSlider(headerRect()).contains(event.position)) {
        return false;
    }
    pointerDragged(event);
    return true;
}

void WaveformTrack::pointerDragged(const PointerEvent& event) {
    setGainDb(largestGainDb * gainSlider(headerRect()).valueAt(event.position));
}

QString WaveformTrack::toolTipAt(const PointerEvent& event) const {
    if (recording() == nullptr || !headerRect().contains(event.position)) {
        return {};
    }
    return tr("The sound peaks at %L1 dB. The slider enlarges its picture, now by %L2 dB.")
        .arg(dbFromGain(recording()->peak()), 0, 'f', 1)
        .arg(m_gainDb, 0, 'f', 0);
}

} // namespace flamlab
