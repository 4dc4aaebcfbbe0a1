#include "models/results/figure.h"

#include "core/base/error.h"

namespace flamlab {

Sheet Figure::sheet() const {
    constexpr int decimals = 3;
    Sheet result{{Text::tr("Plot"), Text::tr("Series"), Text::tr("Horizontal axis"), "x", Text::tr("Vertical axis"),
                  "y", Text::tr("Point")}};
    for (const Subplot& panel : panels) {
        for (const Series& series : panel.series) {
            for (const Datum& datum : series.data) {
                const Cell x = panel.x.categories.isEmpty() ? Cell{{}, datum.x, decimals}
                                                            : Cell{panel.x.categories.value(qRound(datum.x))};
                result.rows.push_back({{panel.title},
                                       {series.name},
                                       {panel.x.label},
                                       x,
                                       {panel.y.label},
                                       {{}, datum.y, decimals},
                                       {datum.tip}});
            }
        }
    }
    return result;
}

Axis scoreAxis(const QString& label) {
    return {label, std::pair(-0.03, 1.04)};
}

} // namespace flamlab
