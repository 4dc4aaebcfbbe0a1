#include "core/base/error.h"
#include "models/results/score_views.h"
#include "models/train/wording.h"

namespace flamlab {
namespace {

/// Calls `visit` with an empty series for each drum that a side has labels of.
void forEachSeries(const JudgementPair& judgements, SeriesKind kind,
                   const std::function<void(const Judgement&, Series)>& visit) {
    for (int side = 0; side < 2 && judgements[side]; ++side) {
        for (const QString& drum : judgements[side]->assessment->drums) {
            const QString name = drumDisplayName(drum) + (judgements[1] ? ' ' + sideLetter(side) : QString());
            if (judgements[side]->pooled.of(drum).reference > 0) {
                visit(*judgements[side], {.name = name, .kind = kind, .drum = drum, .side = side});
            }
        }
    }
}

QString describeCounts(const QString& what, const Counts& counts) {
    return Text::tr("%4: precision %L1, recall %L2, F %L3")
        .arg(counts.precision(), 0, 'f', 3)
        .arg(counts.recall(), 0, 'f', 3)
        .arg(counts.f(), 0, 'f', 3)
        .arg(what);
}

void addThresholdPoint(Series& precision, Series& f, const CurvePoint& point) {
    const QString tip = describeCounts(
        Text::tr("%2 at threshold %L1").arg(point.threshold, 0, 'f', 2).arg(drumDisplayName(f.drum)), point.counts);
    const auto query =
        f.kind == SeriesKind::Handle ? std::optional(HitQuery{HitKind::Errors, f.drum, f.side}) : std::nullopt;
    if (point.counts.estimated > 0 || query) {
        precision.data.push_back({point.counts.recall(), point.counts.precision(), tip, query, point.threshold});
    }
    f.data.push_back({point.threshold, point.counts.f(), tip, query, point.threshold});
}

} // namespace

Figure recordingsFigure(const JudgementPair& judgements) {
    Subplot panel{.y = scoreAxis(Text::tr("F")), .xKey = "drum"};
    forEachSeries(judgements, SeriesKind::Box, [&](const Judgement& judgement, Series series) {
        if (const QString name = drumDisplayName(series.drum); !panel.x.categories.contains(name)) {
            panel.x.categories << name;
        }
        const double x = static_cast<double>(panel.x.categories.indexOf(drumDisplayName(series.drum))) +
                         (judgements[1] ? 0.36 * series.side - 0.18 : 0);
        series.width = judgements[1] ? 0.3 : 0.4;
        for (std::size_t track = 0; track < judgement.tracks.size(); ++track) {
            if (const Counts counts = judgement.tracks[track].scores.of(series.drum); counts.reference > 0) {
                series.data.push_back({x, counts.f(), describeCounts(judgement.assessment->tracks[track].name, counts),
                                       HitQuery{.drum = series.drum, .side = series.side, .track = track}});
                series.data.back().item = judgement.assessment->tracks[track].name;
            }
        }
        panel.series.push_back(std::move(series));
    });
    return {{panel},
            Text::tr("Each mark is one recording that has this drum; click it to hear its errors. A box holds the "
                     "middle half of them, and its line is the median.")};
}

Figure thresholdFigure(const JudgementPair& judgements) {
    Subplot tradeOff{.x = scoreAxis(Text::tr("Recall")),
                     .y = scoreAxis(Text::tr("Precision")),
                     .xKey = "recall",
                     .yKey = "precision"};
    Subplot balance{.x = scoreAxis(Text::tr("Threshold")), .y = scoreAxis(Text::tr("F")), .xKey = "threshold"};
    for (const SeriesKind kind : {SeriesKind::Line, SeriesKind::Handle}) {
        forEachSeries(judgements, kind, [&](const Judgement& judgement, Series precision) {
            const auto curve = judgement.assessment->curves.find(precision.drum);
            if (curve == judgement.assessment->curves.end()) {
                return;
            }
            Series f = precision;
            const std::vector<CurvePoint> inUse{{judgement.threshold(f.drum), judgement.pooled.of(f.drum)}};
            for (const CurvePoint& point : kind == SeriesKind::Line ? curve->second : inUse) {
                addThresholdPoint(precision, f, point);
            }
            tradeOff.series.push_back(std::move(precision));
            balance.series.push_back(std::move(f));
        });
    }
    return {{tradeOff, balance},
            Text::tr("Drag a mark along its curve. A lower threshold misses fewer hits and invents more; every score "
                     "and list follows, and is marked as set by hand. The model file is not changed.")};
}

Figure timingFigure(const JudgementPair& judgements) {
    constexpr int binMs = 5;
    constexpr int binsPerSide = 10;
    const double reachMs = (binsPerSide + 0.5) * binMs;
    std::map<QString, std::size_t> places;
    Figure figure{.caption = Text::tr("How far each found hit lies from its label; to the right, the network is late. "
                                      "Click a bar to hear its hits.")};
    forEachSeries(judgements, SeriesKind::Bars, [&](const Judgement& judgement, Series series) {
        std::vector<double> errors;
        for (const Judgement::Track& track : judgement.tracks) {
            std::ranges::copy(timingErrors(track.outcomes, series.drum), std::back_inserter(errors));
        }
        series.width = binMs * (judgements[1] ? 0.45 : 0.9);
        for (int bin = -binsPerSide; bin <= binsPerSide; ++bin) {
            const TimeSpan span{(bin - 0.5) * binMs / 1000, (bin + 0.5) * binMs / 1000};
            if (const auto count = std::ranges::count_if(errors, [&](double error) { return span.contains(error); });
                count > 0) {
                series.data.push_back(
                    {bin * binMs + (judgements[1] ? (series.side - 0.5) * series.width : 0), static_cast<double>(count),
                     Text::tr("%Ln hit(s) about %1 ms late", nullptr, static_cast<int>(count)).arg(bin * binMs),
                     HitQuery{.kind = HitKind::Found, .drum = series.drum, .side = series.side, .timing = span}});
            }
        }
        if (places.emplace(series.drum, figure.panels.size()).second) {
            figure.panels.push_back({.x = {Text::tr("Error in ms"), std::pair(-reachMs, reachMs)},
                                     .y = {figure.panels.empty() ? Text::tr("Hits") : QString()},
                                     .xKey = "error_ms",
                                     .yKey = "hits"});
        }
        Subplot& panel = figure.panels[places[series.drum]];
        panel.title += (panel.title.isEmpty() ? "" : "\n") +
                       Text::tr("%2: median %L1 ms").arg(1000 * median(errors), 0, 'f', 1).arg(series.name);
        panel.series.push_back(std::move(series));
    });
    return figure;
}

QString describePoint(const RobustnessPoint& point) {
    if (!point.list) {
        return Text::tr("Unchanged");
    }
    return (limitsOf(rangeLists[*point.list].parameter).isGain ? Text::tr("%2 × %L1") : Text::tr("%2 by %L1 cents"))
        .arg(point.value)
        .arg(rangeListTitle(*point.list));
}

Figure robustnessFigure(const std::vector<RobustnessPoint>& points) {
    Figure figure;
    if (points.empty()) {
        return figure;
    }
    double seconds = 0;
    for (const HeardTrack& track : points.front().judgements.front().assessment->tracks) {
        seconds += track.spans.front().seconds();
    }
    figure.caption = Text::tr("F when the test sound is transformed, on %1 of it. A steep fall shows what training "
                              "should vary. Click a mark to hear its errors, transformed.")
                         .arg(roughDuration(seconds));
    JudgementPair unchanged;
    for (std::size_t side = 0; side < points.front().judgements.size(); ++side) {
        unchanged.at(side) = std::make_shared<const Judgement>(points.front().judgements[side]);
    }
    for (std::size_t list = 0; list < rangeLists.size(); ++list) {
        const ParameterLimits limits = limitsOf(rangeLists[list].parameter);
        Subplot panel{rangeListTitle(list).replace(' ', '\n'),
                      {limits.isGain ? Text::tr("Factor") : Text::tr("Cents")},
                      scoreAxis(figure.panels.empty() ? Text::tr("F") : QString())};
        panel.xKey = rangeLists[list].key;
        forEachSeries(unchanged, SeriesKind::MarkedLine, [&](const Judgement& /*judgement*/, Series series) {
            for (std::size_t index = 0; index < points.size(); ++index) {
                if (const RobustnessPoint& point = points[index]; point.list.value_or(list) == list) {
                    const Counts counts = point.judgements[series.side].pooled.of(series.drum);
                    const double x = point.list ? point.value : limits.neutral;
                    series.data.insert(std::ranges::upper_bound(series.data, x, {}, &Datum::x),
                                       {x, counts.f(),
                                        describeCounts(series.name + ", " + describePoint(point), counts),
                                        HitQuery{.drum = series.drum, .side = series.side, .point = index}});
                }
            }

            panel.series.push_back(std::move(series));
        });
        if (std::ranges::find(points, std::optional(list), &RobustnessPoint::list) != points.end()) {
            figure.panels.push_back(std::move(panel));
        }
    }
    return figure;
}

} // namespace flamlab
