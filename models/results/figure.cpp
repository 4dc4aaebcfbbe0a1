#include "models/results/figure.h"

#include "models/results/score_views.h"

namespace flamlab {

Sheet Figure::sheet() const {
    constexpr int decimals = 3;
    const QStringList keys{"drum", "model", "item", "x_axis", "x", "y_axis", "y"};
    const auto word = [](const QString& text) { return Cell{.text = text, .key = text}; };
    Sheet result{.header = keys, .keys = keys};
    for (const Subplot& panel : panels) {
        for (const Series& series : panel.series) {
            for (const Datum& datum : series.data) {
                // A study's boxes stand at their conditions, and the others at their drums.
                const QString condition = datum.query ? datum.query->condition : QString();
                const Cell x = panel.x.categories.isEmpty() ? Cell{{}, datum.x, decimals}
                                                            : word(condition.isEmpty() ? series.drum : condition);
                result.rows.push_back({word(series.drum),
                                       word(condition.isEmpty() ? sideLetter(series.side) : QString()),
                                       word(series.kind == SeriesKind::Handle ? "in_use" : datum.item),
                                       word(panel.xKey),
                                       x,
                                       word(panel.yKey),
                                       {{}, datum.y, decimals}});
            }
        }
    }
    return result;
}

Axis scoreAxis(const QString& label) {
    return {label, std::pair(-0.03, 1.04)};
}

} // namespace flamlab
