#include "widgets/results/figure_plot.h"

#include "widgets/theme/theme.h"

namespace flamlab {
namespace {

constexpr int longestLegendRow = 10;

/// A line whose marks are a drum's shape.
class MarkedCurve : public QCPCurve {
public:
    MarkedCurve(QCPAxisRect& rect, QString drum)
        : QCPCurve(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft)), m_drum(std::move(drum)) {}

protected:
    void drawScatterPlot(QCPPainter* painter, const QVector<QPointF>& points,
                         const QCPScatterStyle& style) const override {
        painter->setAntialiasing(true);
        style.applyTo(painter, mPen);
        for (const QPointF& point : points) {
            const double radius = style.size() / 2;
            m_drum.isEmpty() ? painter->drawEllipse(point, radius, radius)
                             : drawDrumShape(*painter, m_drum, point, radius);
        }
    }

    void drawLegendIcon(QCPPainter* painter, const QRectF& rect) const override {
        painter->setPen(mPen);
        painter->drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
        if (!m_drum.isEmpty() || !mScatterStyle.isNone()) {
            QCPScatterStyle style = mScatterStyle;
            style.setSize(7);
            drawScatterPlot(painter, {rect.center()}, style);
        }
    }

private:
    QString m_drum;
};

/// The marks of a box are spread sideways, so that equal values can be told apart.
double drawnX(const Series& series, std::size_t datum) {
    const double spread = std::fmod(0.5 + 0.618034 * static_cast<double>(datum), 1) - 0.5;
    return series.data[datum].x + (series.kind == SeriesKind::Box ? 0.7 * series.width * spread : 0);
}

void setUpAxis(QCPAxis& axis, const Axis& wanted, bool counts) {
    axis.setLabel(wanted.label);
    axis.setLabelPadding(2);
    if (wanted.logarithmic) {
        axis.setScaleType(QCPAxis::stLogarithmic);
    }
    axis.rescale();
    if (!wanted.categories.isEmpty()) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (double position = 0; const QString& name : wanted.categories) {
            ticker->addTick(position++, name);
        }
        axis.setTicker(ticker);
        axis.setRange(-0.6, static_cast<double>(wanted.categories.size()) - 0.4);
        axis.grid()->setVisible(false);
        return;
    }
    if (wanted.range) {
        axis.setRange(wanted.range->first, wanted.range->second);
    } else {
        axis.scaleRange(1.15);
    }
    if (counts) {
        axis.setRange(0, std::max(4.2, axis.range().upper));
    }
    if (wanted.logarithmic) {
        axis.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    }
    axis.ticker()->setTickCount(4);
}

} // namespace

FigurePlot::FigurePlot(Medium medium) : m_medium(medium) {
    setAutoAddPlottableToLegend(false);
    build();
}

void FigurePlot::setFigure(const Figure* figure) {
    m_figure = figure;
    m_ring.reset();
    build();
}

void FigurePlot::setRing(std::optional<QPoint> centre) {
    m_ring = centre;
    update();
}

QPointF FigurePlot::positionOf(std::size_t panel, std::size_t series, std::size_t datum) const {
    const Series& shown = m_figure->panels.at(panel).series.at(series);
    return {m_rects[panel]->axis(QCPAxis::atBottom)->coordToPixel(drawnX(shown, datum)),
            m_rects[panel]->axis(QCPAxis::atLeft)->coordToPixel(shown.data.at(datum).y)};
}

QColor FigurePlot::colourOf(const Series& series) const {
    const QColor colour = series.drum.isEmpty() ? seriesColour(series.look) : drumColour(series.drum);
    return m_medium == Medium::Paper && theme().mode == ThemeMode::Dark ? colour.darker(135) : colour;
}

void FigurePlot::build() {
    clearPlottables();
    m_margins = std::make_unique<QCPMarginGroup>(this);
    plotLayout()->clear();
    m_rects.clear();
    auto* grid = new QCPLayoutGrid;
    plotLayout()->addElement(0, 0, grid);
    plotLayout()->setMargins({4, 6, 8, 2});
    plotLayout()->setRowSpacing(0);
    grid->setRowSpacing(0);
    legend = new QCPLegend;
    auto* legendRow = new QCPLayoutGrid;
    plotLayout()->addElement(1, 0, legendRow);
    legendRow->addElement(0, 0, new QCPLayoutElement(this));
    legendRow->addElement(0, 1, legend);
    legendRow->addElement(0, 2, new QCPLayoutElement(this));
    legendRow->setColumnStretchFactor(1, 0.001);
    plotLayout()->setRowStretchFactor(1, 0.001);
    legend->setLayer("legend");
    legend->setWrap(longestLegendRow);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setIconSize(24, 12);
    legend->setMargins({0, 0, 0, 2});
    legend->setColumnSpacing(12);
    for (int column = 0; m_figure != nullptr && column < std::ssize(m_figure->panels); ++column) {
        addPanel(m_figure->panels[column], *grid, column, m_margins.get());
    }

    restyle();
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    if (m_medium == Medium::Paper) {
        setBackground(Qt::white);
        legend->setTextColor(Qt::black);
        for (const QCPAxisRect* rect : m_rects) {
            for (QCPAxis* axis : rect->axes()) {
                axis->setTickLabelColor(Qt::black);
                axis->setLabelColor(Qt::black);
                axis->setBasePen(QPen(Qt::black));
                axis->grid()->setPen(QPen(QColor(0xe4e4e4), 0.5));
                axis->grid()->setZeroLinePen(QPen(Qt::lightGray, 0.5));
            }
        }
    }
    slantCategories();
    m_isDrawn = false;
    update();
}

void FigurePlot::addPanel(const Subplot& panel, QCPLayoutGrid& grid, int column, QCPMarginGroup* margins) {
    auto* rect = new QCPAxisRect(this);
    m_rects.push_back(rect);
    rect->setMinimumMargins({6, 4, 6, 4});
    rect->setMarginGroup(QCP::msBottom, margins);
    grid.addElement(panel.title.isEmpty() ? 0 : 1, column, rect);
    if (!panel.title.isEmpty()) {
        auto* title = new QCPTextElement(this, panel.title, themeFont(TextRole::Muted));
        title->setTextColor(m_medium == Medium::Paper ? QColor(Qt::black) : theme().text);
        title->setMargins({24, 0, 0, 2});
        grid.addElement(0, column, title);
    }
    for (QCPAxis* axis : rect->axes()) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
    }
    for (const Series& series : panel.series) {
        QCPAbstractPlottable* plottable = addSeries(series, *rect);
        const bool isListed =
            std::ranges::any_of(mPlottables, [&](const auto* other) { return other->name() == series.name; });
        if (!isListed && !series.name.isEmpty()) {
            plottable->setName(series.name);
            plottable->addToLegend();
        }
    }
    const bool hasBars = std::ranges::find(panel.series, SeriesKind::Bars, &Series::kind) != panel.series.end();
    setUpAxis(*rect->axis(QCPAxis::atBottom), panel.x, false);
    setUpAxis(*rect->axis(QCPAxis::atLeft), panel.y, hasBars);
}

QCPAbstractPlottable* FigurePlot::addSeries(const Series& series, QCPAxisRect& rect) {
    const QColor colour = colourOf(series);
    const bool second = series.side == 1;
    const QPen pen(colour, 1.5, second ? Qt::DashLine : Qt::SolidLine);
    QVector<double> xs;
    QVector<double> ys;
    for (std::size_t index = 0; index < series.data.size(); ++index) {
        xs << drawnX(series, index);
        ys << series.data[index].y;
    }
    if (series.kind == SeriesKind::Bars) {
        auto* bars = new QCPBars(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
        bars->setData(xs, ys);
        bars->setWidth(series.width);
        bars->setPen(QPen(colour));
        bars->setBrush(withAlpha(colour, second ? 0.08 : 0.85));
        return bars;
    }
    if (series.kind == SeriesKind::Box && !series.data.empty()) {
        const BoxPlot summary = boxPlot({ys.begin(), ys.end()});
        auto* box = new QCPStatisticalBox(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
        box->addData(series.data.front().x, summary.lowerWhisker, summary.lowerQuartile, summary.median,
                     summary.upperQuartile, summary.upperWhisker);
        box->setWidth(series.width);
        box->setWhiskerWidth(series.width / 2);
        box->setPen(QPen(colour, 1, pen.style()));
        box->setBrush(withAlpha(colour, second ? 0.05 : 0.18));
        box->setWhiskerPen(box->pen());
        box->setWhiskerBarPen(QPen(colour));
        box->setMedianPen(QPen(colour, 2.5, Qt::SolidLine, Qt::FlatCap));
    }
    auto* curve = new MarkedCurve(rect, series.drum);
    curve->setData(xs, ys);
    curve->setPen(pen);
    curve->setLineStyle(series.kind == SeriesKind::Line || series.kind == SeriesKind::MarkedLine ? QCPCurve::lsLine
                                                                                                 : QCPCurve::lsNone);
    const QColor paper = m_medium == Medium::Paper ? QColor(Qt::white) : theme().canvas;
    curve->setScatterStyle({series.kind == SeriesKind::Line ? QCPScatterStyle::ssNone : QCPScatterStyle::ssCircle,
                            QPen(second ? colour : paper, second ? 1.2 : 0.6), QBrush(second ? paper : colour),
                            series.kind == SeriesKind::Handle ? 13.0 : 6.5});
    return curve;
}

void FigurePlot::slantCategories() {
    for (std::size_t panel = 0; panel < m_rects.size(); ++panel) {
        const QStringList& names = m_figure->panels[panel].x.categories;
        const QFontMetrics metrics(themeFont(TextRole::Caption));
        const bool crowded = std::ranges::any_of(names, [&](const QString& name) {
            return (metrics.horizontalAdvance(name) + 12) * names.size() > width();
        });
        m_rects[panel]->axis(QCPAxis::atBottom)->setTickLabelRotation(crowded ? -25 : 0);
    }
}

void FigurePlot::resizeEvent(QResizeEvent* event) {
    slantCategories();
    ThemedPlot::resizeEvent(event);
}

void FigurePlot::paintEvent(QPaintEvent* event) {
    if (!std::exchange(m_isDrawn, true)) { // So a figure that is hidden, or replaced at once, is never drawn.
        replot(rpQueuedRefresh);
    }
    ThemedPlot::paintEvent(event);
    if (m_ring) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().text, 1.5));
        painter.drawEllipse(QPointF(*m_ring), 9, 9);
    }
}

} // namespace flamlab
