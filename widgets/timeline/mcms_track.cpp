#include "widgets/theme/theme.h"
#include "widgets/timeline/header_slider.h"
#include "widgets/timeline/pixels.h"
#include "widgets/timeline/sound_tracks.h"

#include <QPainter>
#include <array>

namespace flamlab {
namespace {

constexpr int viewCount = 4;
constexpr double bytesPerDb = 255 / (Recording::mcmsTopDb - Recording::mcmsBottomDb);
constexpr std::array windowMs{23, 46, 93};

using Ramp = std::array<std::uint8_t, 256>;

/// From an MCMS byte to a brightness.
Ramp rampFor(double contrast, int peak) {
    const double depth = std::lerp(110, 30, contrast) * bytesPerDb;
    const double bottom = std::max(peak - depth, 2.0);
    Ramp ramp{};
    for (int byte = 0; byte < 256; ++byte) {
        ramp[byte] = static_cast<std::uint8_t>(std::clamp((byte - bottom) / depth * 255, 0.0, 255.0));
    }
    return ramp;
}

/// One row per band, the lowest first.
std::vector<QRgb> colourBands(const std::vector<std::uint8_t>& columns, int width, McmsView view, const Ramp& ramp) {
    static const std::array<QRgb, 256> heat = [] {
        std::array<QRgb, 256> colours{};
        for (int level = 0; level < 256; ++level) {
            colours[level] = heatColour(level / 255.0);
        }
        return colours;
    }();
    std::vector<QRgb> rows(width * mcmsBands);
    for (int band = 0; band < mcmsBands; ++band) {
        const std::uint8_t* cell = &columns[band * mcmsWindows];
        for (QRgb& pixel : std::span(rows).subspan(band * width, width)) {
            pixel = view == McmsView::Colour ? qRgb(ramp[cell[0]], ramp[cell[1]], ramp[cell[2]])
                                             : heat[ramp[cell[static_cast<int>(view)]]];
            cell += mcmsBands * mcmsWindows;
        }
    }
    return rows;
}

const std::vector<double>& edgesHz() {
    static const std::vector<double> edges = bandEdgesHz(FeatureKind::Mcms);
    return edges;
}

QRectF viewButton(const QRectF& header, int index) {
    return {header.left() + 12 + 23 * index, header.top() + 28, 22, 18};
}

QRectF helpButton(const QRectF& header) {
    return viewButton(header, viewCount - 1).translated(0, -23);
}

HeaderSlider contrastSlider(const QRectF& header) {
    return {header, 52};
}

} // namespace

QImage renderMcms(const Recording& recording, TimeSpan span, QSize size, McmsView view, double contrast, int peak) {
    if (size.isEmpty()) {
        return {};
    }
    const std::vector<QRgb> bands =
        colourBands(recording.mcmsColumns(span, size.width()), size.width(), view, rampFor(contrast, peak));
    QImage image(size, QImage::Format_RGB32);
    const std::size_t rowBytes = size.width() * sizeof(QRgb);
    for (int y = 0; y < size.height(); ++y) {
        const double band = std::clamp((1 - (y + 0.5) / size.height()) * mcmsBands - 0.5, 0.0, mcmsBands - 1.001);
        const auto* below = reinterpret_cast<const std::uint8_t*>(&bands[static_cast<int>(band) * size.width()]);
        const auto weight = static_cast<std::uint16_t>((band - std::floor(band)) * 256);
        std::transform(below, below + rowBytes, below + rowBytes, image.scanLine(y),
                       [weight](std::uint8_t a, std::uint8_t b) {
                           return static_cast<std::uint16_t>(a * (256 - weight) + b * weight) >> 8;
                       });
    }
    return image;
}

McmsTrack::McmsTrack(QObject* parent) : SoundTrack(tr("MCMS"), 76, 5, parent) {}

void McmsTrack::setView(McmsView view) {
    if (std::exchange(m_view, view) != view) {
        emit changed();
        emit settingsChanged();
    }
}

void McmsTrack::setContrast(double contrast) {
    contrast = std::clamp(contrast, 0.0, 1.0);
    if (std::exchange(m_contrast, contrast) != contrast) {
        emit changed();
        emit settingsChanged();
    }
}

double McmsTrack::yOfBand(double band) const {
    return scale().rect.bottom() - band / mcmsBands * scale().rect.height();
}

double McmsTrack::yOfHz(double hertz) const {
    const std::vector<double>& edges = edgesHz();
    const auto above = std::upper_bound(edges.begin() + 1, edges.end() - 1, hertz);
    const double entry = static_cast<double>(above - edges.begin()) - (*above - hertz) / (*above - above[-1]);
    return yOfBand(entry - 0.5);
}

void McmsTrack::paint(QPainter& painter, const TimeScale& scale) {
    if (recording() == nullptr) {
        return;
    }
    const TimeScale local = localScale(scale);
    const QRect pixels = devicePixels(local.rectOf({0, recording()->seconds()}), scale.pixelRatio);
    const TimeSpan span{local.secondsAt(pixels.left() / scale.pixelRatio),
                        local.secondsAt((pixels.right() + 1) / scale.pixelRatio)};
    drawDeviceImage(painter, pixels.topLeft(),
                    renderMcms(*recording(), span, pixels.size(), m_view, m_contrast, levelReference().mcmsPeak()),
                    scale.pixelRatio);
}

void McmsTrack::paintHeader(QPainter& painter, const QRectF& rect) {
    const Theme& colours = theme();
    TimelineTrack::paintHeader(painter, QRectF(rect.topLeft(), QPointF(helpButton(rect).left() + 6, rect.bottom())));
    QFont small = themeFont(TextRole::Caption);
    small.setPixelSize(10);
    painter.setFont(small);
    double lastY = rect.bottom() + 8;
    for (const int hertz : {100, 500, 1000, 2000, 4000, 8000, 12000}) {
        if (const double y = std::round(yOfHz(hertz)); lastY - y >= 14 && y > rect.top() + 5) {
            lastY = y;
            painter.fillRect(QRectF(rect.right() - 5, y, 4, 1), colours.disabledText);
            painter.drawText(QRectF(rect.right() - 37, y - 7, 30, 14), Qt::AlignRight | Qt::AlignVCenter,
                             hertz < 1000 ? QString::number(hertz) : tr("%1k").arg(hertz / 1000));
        }
    }

    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < viewCount; ++index) {
        const QRectF button = viewButton(rect, index);
        const bool chosen = index == static_cast<int>(m_view);
        painter.setPen(Qt::NoPen);
        painter.setBrush(chosen ? colours.accent : colours.control);
        painter.drawRoundedRect(button, 3, 3);
        painter.setPen(chosen ? colours.textOnAccent : colours.mutedText);
        if (index < mcmsWindows) {
            painter.drawText(button, Qt::AlignCenter, QString::number(windowMs[index]));
        } else {
            drawIcon(painter, Icon::Layers, button.adjusted(2, 2, -2, -2), painter.pen().color());
        }
    }
    drawIcon(painter, Icon::Information, helpButton(rect).adjusted(4, 2, -4, -2), colours.mutedText);
    contrastSlider(rect).paint(painter, Icon::Contrast, m_contrast);
}

bool McmsTrack::pointerPressed(const PointerEvent& event) {
    m_draggingContrast = contrastSlider(headerRect()).contains(event.position);
    pointerDragged(event);
    for (int index = 0; index < viewCount; ++index) {
        if (viewButton(headerRect(), index).contains(event.position)) {
            setView(static_cast<McmsView>(index));
        }
    }
    if (helpButton(headerRect()).contains(event.position)) {
        emit helpWanted();
    }
    return headerRect().contains(event.position);
}

void McmsTrack::pointerDragged(const PointerEvent& event) {
    if (m_draggingContrast) {
        setContrast(contrastSlider(headerRect()).valueAt(event.position));
    }
}

QString McmsTrack::toolTipAt(const PointerEvent& event) const {
    for (int index = 0; index < viewCount; ++index) {
        if (viewButton(headerRect(), index).contains(event.position)) {
            return QStringList{tr("Each column measures 23 ms of sound: sharp in time, blurred in pitch."),
                               tr("Each column measures 46 ms of sound: a balance of time and pitch."),
                               tr("Each column measures 93 ms of sound: sharp in pitch, blurred in time."),
                               tr("All three windows: 23 ms in red, 46 ms in green and 93 ms in blue")}[index];
        }
    }
    if (contrastSlider(headerRect()).contains(event.position)) {
        return tr("Contrast");
    }
    return headerRect().contains(event.position)
               ? tr("The multi-channel mel spectrogram is what the networks see. Brighter is louder, and the scale is "
                    "in hertz.\n\nIts 80 mel bands are spaced like hearing: narrow at low pitches and wide at high "
                    "ones.\n\nA short window of sound shows when a drum was struck, and a long one at what pitch. So "
                    "the networks get three, of 23, 46 and 93 ms. The buttons choose which one you see.")
               : QString();
}

} // namespace flamlab
