#include "widgets/augment/plots.h"

#include "core/augment/findings.h"
#include "core/augment/listening.h"
#include "core/labels/class_map.h"
#include "models/drums.h"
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

void plotShares(ThemedPlot& plot, const ListeningTest& test, int list, int Tally::* count) {
    const std::vector<double> values = ListeningTest::values(list);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (std::size_t index = 0; index < values.size(); ++index) {
        ticker->addTick(static_cast<double>(index), formatValue(rangeLists[list].parameter, values[index]));
    }
    plot.xAxis->setTicker(ticker);
    plot.xAxis->setRange(-0.5, static_cast<double>(values.size()) - 0.5);
    plot.yAxis->setRange(-8, 108);
    plot.clearGraphs();

    constexpr std::array shapes{QCPScatterStyle::ssCircle,   QCPScatterStyle::ssDiamond,
                                QCPScatterStyle::ssCross,    QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssTriangle, QCPScatterStyle::ssTriangleInverted};
    QStringList drums = test.drums(list);
    std::ranges::stable_sort(drums, {}, drumLook);
    for (const QString& drum : drums) {
        // Side by side, since drums often agree.
        double x = 0.07 * (plot.graphCount() - static_cast<double>(drums.size() - 1) / 2);
        QCPGraph* graph = plot.addGraph();
        graph->setName(drumDisplayName(drum));
        graph->setPen(QPen(drumColour(drum), 1.5));
        graph->setScatterStyle({shapes[drumLook(drum) % shapes.size()], drumColour(drum), drumColour(drum), 8});
        for (const Tally& tally : test.tallies(drum, list)) {
            if (tally.answers > 0) {
                graph->addData(x, 100.0 * tally.*count / tally.answers);
            }
            ++x;
        }
    }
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
    : QWidget(parent), m_recognised(addPlot(*this, {}, tr("Recognised (%)"))),
      m_natural(addPlot(*this, {}, tr("Natural (%)"))) {
    showLegendOnTop(*m_recognised);
}

void AnswerPlots::showAnswers(const ListeningTest& test, int list) {
    m_natural->xAxis->setLabel(rangeLists[list].title());
    plotShares(*m_recognised, test, list, &Tally::recognised);
    plotShares(*m_natural, test, list, &Tally::natural);
}

} // namespace flamlab
