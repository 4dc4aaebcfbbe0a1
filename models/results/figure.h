#pragma once

#include "core/eval/statistics.h"
#include "models/results/sheet.h"

namespace flamlab {

struct Datum {
    double x = 0;
    double y = 0;
    /// Says in words what it is.
    QString tip;
    std::optional<HitQuery> query;
    /// What dragging a handle onto it chooses.
    double choice = 0;
    /// The recording or the fold that it stands for, if any.
    QString item;
};

enum class SeriesKind {
    Line,
    MarkedLine,
    Bars,
    /// A box plot of all its values, which are drawn over it. They share one x.
    Box,
    /// One point that can be dragged along the panel's Line of the same drum and side.
    Handle,
};

struct Series {
    /// For the legend, which lists each name once. Empty to stay out of it.
    QString name;
    SeriesKind kind = SeriesKind::Line;
    /// Gives the colour and the shape. Without one, `look` does.
    QString drum;
    int look = 0;
    /// The second side is dashed and hollow.
    int side = 0;
    /// Of bars and boxes.
    double width = 0.5;
    std::vector<Datum> data;
};

struct Axis {
    QString label;
    /// Without it, the axis fits the data.
    std::optional<std::pair<double, double>> range;
    bool logarithmic = false;
    /// The names of positions 0, 1, 2 and so on.
    QStringList categories;
};

struct Subplot {
    QString title;
    Axis x;
    Axis y;
    std::vector<Series> series;
    /// Name the two axes in files, in every language.
    QString xKey;
    QString yKey = "f";
};

/// Plots side by side, as plain values, whose points lead to the hits behind them.
struct Figure {
    std::vector<Subplot> panels;
    /// How to read it.
    QString caption;

    /// Every point, one to a row.
    [[nodiscard]] Sheet sheet() const;
};

/// A score's whole range, with room for the marks at its ends.
Axis scoreAxis(const QString& label);

} // namespace flamlab
