#pragma once

#include "models/results/figure.h"

#include <QWidget>

namespace flamlab {

class FigurePlot;

/// Draws a Figure. Pointing at a mark says what it is, and a click asks for the hits behind it. With the keyboard, Left
/// and Right go through the marks and Enter asks.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(const QString& accessibleName, QWidget* parent = nullptr);

    [[nodiscard]] const Figure& figure() const { return m_figure; }
    void setFigure(Figure figure);
    /// Where a point of the figure is drawn.
    [[nodiscard]] QPoint positionOf(std::size_t panel, std::size_t series, std::size_t datum) const;

signals:
    void queried(const flamlab::HitQuery& query);
    /// A handle was dragged onto the point with this choice.
    void dragged(int side, const QString& drum, double choice);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Spot {
        std::size_t panel = 0;
        std::size_t series = 0;
        std::size_t datum = 0;

        bool operator==(const Spot&) const = default;
    };
    struct Drag {
        std::size_t panel = 0;
        QString drum;
        int side = 0;
    };

    [[nodiscard]] const Series& seriesOf(Spot spot) const { return m_figure.panels[spot.panel].series[spot.series]; }
    [[nodiscard]] const Datum& datumOf(Spot spot) const { return seriesOf(spot).data[spot.datum]; }
    [[nodiscard]] std::vector<Spot> spots(const std::function<bool(Spot)>& wanted) const;
    [[nodiscard]] std::optional<Spot> closest(const QPointF& position, double reach,
                                              const std::function<bool(Spot)>& wanted) const;
    [[nodiscard]] std::optional<Spot> spotAt(const QPointF& position) const;
    void highlight(std::optional<Spot> spot);

    Figure m_figure;
    FigurePlot* m_plot;
    std::optional<Spot> m_current;
    std::optional<Drag> m_drag;
};

} // namespace flamlab
