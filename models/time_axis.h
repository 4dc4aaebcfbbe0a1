#pragma once

#include "core/labels/onset.h"

#include <QObject>
#include <optional>

namespace flamlab {

/// What part of a recording timelines show, and what part is selected. The view always lies inside the recording.
class TimeAxis : public QObject {
    Q_OBJECT

public:
    static constexpr double shortestViewSeconds = 0.0005;

    using QObject::QObject;

    [[nodiscard]] double durationSeconds() const { return m_durationSeconds; }
    /// A view of everything stays one.
    void setDuration(double seconds);

    [[nodiscard]] TimeSpan view() const { return m_view; }
    void setView(TimeSpan span);
    void showAll();
    /// Shows the span with a margin.
    void fit(TimeSpan span);
    /// A factor above 1 zooms in. The anchor keeps its place on screen.
    void zoom(double factor, double anchorSeconds);
    void scrollBy(double seconds);
    void centreOn(double seconds);
    /// Scrolls only if the time is out of sight or at the very edge.
    void reveal(double seconds);

    [[nodiscard]] std::optional<TimeSpan> selection() const { return m_selection; }
    /// The ends may come in either order. An empty span selects nothing.
    void select(std::optional<TimeSpan> span);

signals:
    /// Also when the duration changes.
    void viewChanged();
    void selectionChanged();

private:
    double m_durationSeconds = 1;
    TimeSpan m_view{0, 1};
    std::optional<TimeSpan> m_selection;
};

/// A time for the screen, as m:ss.mmm or h:mm:ss.mmm with the locale's decimal sign.
QString formatTime(double seconds, int decimals = 3);

} // namespace flamlab
