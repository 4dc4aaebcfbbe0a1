#include "widgets/augment/plots.h"

#include "core/augment/findings.h"
#include "core/augment/listening.h"
#include "core/labels/drums.h"
#include "widgets/theme/theme.h"
#include "widgets/themed_plot.h"

namespace flamlab {
namespace {

ThemedPlot* addPlot(QWidget& owner, const QString& xLabel, const QString& yLabel) {
    if (owner.layout() == nullptr) {
        (new QVBoxLayout(&owner))->setContentsMargins({});
    }
    auto* plot = new ThemedPlot;
    plot->setAccessibleName(yLabel);
    plot->xAxis->setLabel(xLabel);
    plot->yAxis->setLabel(yLabel);
    owner.layout()->addWidget(plot);
    return plot;
}

/// In one row above the axes, where it covers no curve.
void showLegendOnTop(ThemedPlot& plot) {
    plot.legend->setVisible(true);
    plot.legend->setFillOrder(QCPLegend::foColumnsFirst);
    plot.plotLayout()->insertRow(0);
    plot.plotLayout()->addElement(0, 0, plot.legend);
    plot.plotLayout()->setRowStretchFactor(0, 0.001);
}

/// Gains lie on a logarithmic axis, and cents on a linear one.
void layOutValues(QCPAxis& axis, int list) {
    const AugmentParameter parameter = rangeLists[list].parameter;
    const std::vector<double> values = ListeningTest::values(list);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const double value : values) {
        ticker->addTick(value, formatValue(parameter, value));
    }
    axis.setTicker(ticker);
    const bool isGain = limitsOf(parameter).isGain;
    axis.setScaleType(isGain ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRange(isGain ? values.front() / 1.2 : values.front() - 70,
                  isGain ? values.back() * 1.2 : values.back() + 70);
}

/// A row for each drum, whose curve rises with the share of answers that `count` counts. Each point has its counts.
void plotShares(ThemedPlot& plot, const ListeningTest& test, int list, int Tally::* count) {
    constexpr double curveHeight = 0.4;
    plot.clearGraphs();
    plot.clearItems();
    layOutValues(*plot.xAxis, list);
    QStringList drums = test.drums(list);
    std::ranges::stable_sort(drums, {}, drumLook);
    const auto rows = QSharedPointer<QCPAxisTickerText>::create();
    for (double floor = 0; const QString& drum : drums) {
        rows->addTick(--floor, drumDisplayName(drum));
        QCPGraph* graph = plot.addGraph();
        graph->setPen(QPen(drumColour(drum), 1.5));
        graph->setScatterStyle({QCPScatterStyle::ssDisc, drumColour(drum), 7});
        for (const Tally& tally : test.tallies(drum, list)) {
            if (tally.answers > 0) {
                const QPointF point(tally.value, floor + curveHeight * (tally.*count) / tally.answers);
                graph->addData(point.x(), point.y());
                auto* counts = new QCPItemText(&plot);
                counts->position->setCoords(point);
                counts->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
                counts->setPadding({0, 0, 0, 4});
                counts->setFont(themeFont(TextRole::Caption));
                counts->setColor(theme().text);
                counts->setText(QString("%L1/%L2").arg(tally.*count).arg(tally.answers));
            }
        }
    }
    plot.yAxis->setTicker(rows);
    plot.yAxis->setRange(-0.2 - static_cast<double>(drums.size()), -0.1);
    plot.replot(QCustomPlot::rpQueuedReplot);
}

} // namespace

EnvelopePlot::EnvelopePlot(QWidget* parent)
    : QWidget(parent), m_plot(addPlot(*this, tr("Frequency (Hz)"), tr("Level (dB)"))) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const int hz : {100, 1000, 10000}) {
        ticker->addTick(hz, locale().toString(hz));
    }
    m_plot->xAxis->setScaleType(QCPAxis::stLogarithmic);
    m_plot->xAxis->setTicker(ticker);
    m_plot->xAxis->setRange(40, 20000);
    m_plot->yAxis->setRange(-110, 0);
    m_plot->setMaximumHeight(380);
    showLegendOnTop(*m_plot);
    m_plot->addGraph()->removeFromLegend();
    m_plot->addGraph()->setName(tr("Before"));
    m_plot->addGraph()->setName(tr("After"));
}

void EnvelopePlot::showEnvelopes(const EnvelopeView& before, const EnvelopeView& after) {
    const auto draw = [this](int index, const std::vector<double>& hz, const std::vector<double>& db, const QPen& pen) {
        m_plot->graph(index)->setData({hz.begin(), hz.end()}, {db.begin(), db.end()}, true);
        m_plot->graph(index)->setPen(pen);
    };
    draw(0, after.hz, after.spectrumDb, QPen(withAlpha(theme().accent, 0.35), 0));
    draw(1, before.hz, before.envelopeDb, QPen(theme().text, 1, Qt::DashLine));
    draw(2, after.hz, after.envelopeDb, QPen(theme().accent, 2));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

AnswerPlots::AnswerPlots(QWidget* parent)
    : QWidget(parent), m_recognised(addPlot(*this, {}, tr("Recognised"))),
      m_natural(addPlot(*this, {}, tr("Natural"))) {}

void AnswerPlots::showAnswers(const ListeningTest& test, int list) {
    m_natural->xAxis->setLabel(rangeLists[list].title());
    plotShares(*m_recognised, test, list, &Tally::recognised);
    plotShares(*m_natural, test, list, &Tally::natural);
}

} // namespace flamlab
