#include "widgets/timeline/canvas.h"

#include "models/time_axis.h"
#include "widgets/theme/theme.h"

namespace flamlab {
namespace {

constexpr double leastTickSpacing = 90;

class ClockTicker : public QCPAxisTicker {
public:
    explicit ClockTicker(const QCPAxisRect& rect) : m_rect(rect) {}

protected:
    double getTickStep(const QCPRange& range) override {
        // Ticks are chosen before the layout, so after a resize the axis rectangle still has its old width.
        const int width = m_rect.parentPlot()->viewport().marginsRemoved(m_rect.margins()).width();
        const double least = range.size() * leastTickSpacing / std::max(1, width);
        static constexpr std::array clockSteps{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400};
        const double decade = std::pow(10, std::floor(std::log10(least)));
        const double unit = least < 1 ? decade : 1;
        const auto* step = std::ranges::lower_bound(clockSteps, least / unit);
        m_stepSeconds = step == clockSteps.end() ? least : *step * unit;
        return m_stepSeconds;
    }

    int getSubTickCount(double /*step*/) override { return 4; }

    QString getTickLabel(double seconds, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return formatTime(seconds, std::max(0, static_cast<int>(std::ceil(-std::log10(m_stepSeconds) - 1e-6))));
    }

private:
    const QCPAxisRect& m_rect;
    double m_stepSeconds = 1;
};

class TrackLayer : public QCPLayerable {
public:
    TrackLayer(QCustomPlot* plot, TimelineCanvas::Paint paint)
        : QCPLayerable(plot, "main"), m_paint(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    [[nodiscard]] QRect clipRect() const override { return mParentPlot->viewport().translated(0, 1); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    TimelineCanvas::Paint m_paint;
};

} // namespace

TimelineCanvas::TimelineCanvas(Paint paintTracks, Paint paintOverlay, QWidget* parent)
    : ThemedPlot(parent), m_paintOverlay(std::move(paintOverlay)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setPlottingHint(QCP::phCacheLabels, false); // Its cache is blurred at fractional scales, and no quicker here.
    axisRect()->setAutoMargins(QCP::msNone);
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    xAxis2->setVisible(true);
    xAxis2->grid()->setVisible(true);
    xAxis2->setTicker(QSharedPointer<ClockTicker>::create(*axisRect()));
    xAxis2->setTickLabelPadding(1);
    new TrackLayer(this, std::move(paintTracks));
    TimelineCanvas::themeChanged();
}

void TimelineCanvas::themeChanged() {
    xAxis2->setTickLength(0, 6);
    xAxis2->setSubTickLength(0, 3);
    xAxis2->setSubTickPen(QPen(theme().disabledText));
    xAxis2->grid()->setZeroLinePen(Qt::NoPen);
    m_stale = Stale::Everything;
}

void TimelineCanvas::invalidate(const TimeScale& scale, Stale stale) {
    m_scale = scale;
    m_stale = std::max(m_stale, stale);
    update();
}

void TimelineCanvas::resizeEvent(QResizeEvent* /*event*/) {
    setViewport(rect());
    m_stale = Stale::Everything;
}

void TimelineCanvas::redraw() {
    const QRect area = m_scale.rect.toRect();
    axisRect()->setMargins({area.left(), area.top(), width() - area.right() - 1, height() - area.bottom() - 1});
    xAxis2->setRange(m_scale.span.startSeconds, m_scale.span.endSeconds);
    QCPPainter painter(&m_picture);
    painter.fillRect(rect().adjusted(area.left(), 0, 1, 1), theme().canvas);
    draw(&painter);
    m_stale = Stale::Nothing;
}

void TimelineCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatioF(); m_picture.size() != pixels) {
        m_picture = QImage(pixels, QImage::Format_RGB32);
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_stale = Stale::Everything;
    }
    if (m_stale != Stale::Nothing) {
        redraw();
    }
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    m_paintOverlay(painter);
}

} // namespace flamlab
