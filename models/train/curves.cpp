#include "models/train/curves.h"

#include "core/base/error.h"

namespace flamlab {

Figure curvesFigure(const std::vector<TrainingPoint>& points) {
    Series training{.name = Text::tr("Training")};
    Series validation{.name = Text::tr("Validation"), .kind = SeriesKind::MarkedLine, .look = 4, .side = 1};
    Series player{.name = Text::tr("Player"), .look = 6, .side = 1};
    std::map<QString, Series> drums;
    for (const TrainingPoint& point : points) {
        const auto add = [&](Series& series, std::optional<double> value) {
            if (value) {
                series.data.push_back(
                    {static_cast<double>(point.step), *value,
                     Text::tr("%3 at step %L1: %L2").arg(point.step).arg(*value, 0, 'g', 3).arg(series.name)});
            }
        };
        add(training, point.trainingLoss);
        add(validation, point.validationLoss);
        add(player, point.playerLoss);
        for (const auto& [drum, f] : point.validationF) {
            add(drums.try_emplace(drum, Series{drumDisplayName(drum), SeriesKind::MarkedLine, drum}).first->second, f);
        }
    }
    const Axis steps{
        Text::tr("Step"),
        std::pair(0.0, std::max(20.0, points.empty() ? 0 : 1.03 * static_cast<double>(points.back().step)))};
    // Each method trains on a loss of its own, whose scale is not that of the validation's cross-entropy.
    Subplot losses{Text::tr("Training loss"), steps, {}, {training, player}};
    const Subplot heldOut{Text::tr("Validation loss"), steps, {}, {validation}};
    std::erase_if(losses.series, [](const Series& series) { return series.data.empty(); });
    // The first steps' losses dwarf the rest, which only a logarithmic axis then shows.
    if (!points.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(training.data, {}, &Datum::y);
        losses.y.logarithmic = lowest.y > 0 && highest.y > 20 * lowest.y && player.data.empty();
    }
    Subplot scores{Text::tr("Validation F"), steps, scoreAxis({})};
    for (const QString& drum : ClassMap().drums()) {
        if (auto entry = drums.extract(drum)) {
            scores.series.push_back(std::move(entry.mapped()));
        }
    }
    for (auto& entry : drums) {
        scores.series.push_back(std::move(entry.second));
    }
    return {{losses, heldOut, scores}};
}

} // namespace flamlab
