#include "widgets/results/chart.h"

#include "widgets/results/figure_plot.h"
#include "widgets/theme/theme.h"

namespace flamlab {
namespace {

constexpr double pointerReach = 14;

bool chooses(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

Chart::Chart(const QString& accessibleName, QWidget* parent) : QWidget(parent), m_plot(new FigurePlot) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumSize(200, 120);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
}

void Chart::setFigure(Figure figure) {
    m_figure = std::move(figure);
    m_current.reset();
    m_plot->setFigure(&m_figure);
}

QPoint Chart::positionOf(std::size_t panel, std::size_t series, std::size_t datum) const {
    return m_plot->positionOf(panel, series, datum).toPoint();
}

std::vector<Chart::Spot> Chart::spots(const std::function<bool(Spot)>& wanted) const {
    std::vector<Spot> found;
    for (Spot spot; spot.panel < m_figure.panels.size(); ++spot.panel) {
        for (spot.series = 0; spot.series < m_figure.panels[spot.panel].series.size(); ++spot.series) {
            for (spot.datum = 0; spot.datum < seriesOf(spot).data.size(); ++spot.datum) {
                if (wanted(spot)) {
                    found.push_back(spot);
                }
            }
        }
    }
    return found;
}

std::optional<Chart::Spot> Chart::closest(const QPointF& position, double reach,
                                          const std::function<bool(Spot)>& wanted) const {
    std::optional<Spot> best;
    for (const Spot spot : spots(wanted)) {
        QPointF point = m_plot->positionOf(spot.panel, spot.series, spot.datum);
        if (seriesOf(spot).kind == SeriesKind::Bars) {
            point.setY(std::max(point.y(), position.y()));
        }
        if (const double distance = QLineF(point, position).length(); distance < reach) {
            reach = distance;
            best = spot;
        }
    }
    return best;
}

std::optional<Chart::Spot> Chart::spotAt(const QPointF& position) const {
    const auto active = closest(position, pointerReach, [this](Spot spot) { return datumOf(spot).query.has_value(); });
    return active ? active : closest(position, pointerReach, [](Spot) { return true; });
}

void Chart::highlight(std::optional<Spot> spot) {
    if (std::exchange(m_current, spot) == spot) {
        return;
    }
    const QPoint position = spot ? positionOf(spot->panel, spot->series, spot->datum) : QPoint();
    m_plot->setRing(spot ? std::optional(position) : std::nullopt);
    setAccessibleDescription(spot ? datumOf(*spot).tip : QString());
    QToolTip::showText(mapToGlobal(position + QPoint(8, 4)), spot ? plainToolTip(datumOf(*spot).tip) : QString(), this);
    setCursor(!spot || !datumOf(*spot).query               ? Qt::ArrowCursor
              : seriesOf(*spot).kind == SeriesKind::Handle ? Qt::OpenHandCursor
                                                           : Qt::PointingHandCursor);
}

bool Chart::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Left || key == Qt::Key_Right || chooses(key));
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || event->type() == QEvent::Resize) {
        highlight({});
    }
    return QWidget::event(event);
}

void Chart::mousePressEvent(QMouseEvent* event) {
    const std::optional<Spot> spot = spotAt(event->position());
    if (!spot || event->button() != Qt::LeftButton || !datumOf(*spot).query) {
        return;
    }
    if (const Series& series = seriesOf(*spot); series.kind == SeriesKind::Handle) {
        m_drag = {spot->panel, series.drum, series.side};
    }
    emit queried(HitQuery(*datumOf(*spot).query));
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        highlight(spotAt(event->position()));
        return;
    }
    const auto isOnCurve = [this](Spot spot) {
        const Series& series = seriesOf(spot);
        return spot.panel == m_drag->panel && series.kind == SeriesKind::Line && series.drum == m_drag->drum &&
               series.side == m_drag->side;
    };
    if (const std::optional<Spot> spot = closest(event->position(), INFINITY, isOnCurve)) {
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(datumOf(*spot).tip), this);
        emit dragged(m_drag->side, m_drag->drum, datumOf(*spot).choice);
    }
}

void Chart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_drag.reset();
}

void Chart::keyPressEvent(QKeyEvent* event) {
    const std::vector<Spot> stops = spots([this](Spot spot) { return datumOf(spot).query.has_value(); });
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (step != 0 && !stops.empty()) {
        const auto at = m_current ? std::ranges::find(stops, *m_current) : stops.end();
        highlight(stops[at == stops.end() ? 0 : (at - stops.begin() + step + std::ssize(stops)) % std::ssize(stops)]);
    } else if (chooses(event->key()) && m_current && datumOf(*m_current).query) {
        emit queried(HitQuery(*datumOf(*m_current).query));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace flamlab
