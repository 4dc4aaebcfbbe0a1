#include "models/time_axis.h"

#include <QLocale>
#include <algorithm>
#include <cmath>

namespace flamlab {

void TimeAxis::setDuration(double seconds) {
    const bool showedAll = m_view == TimeSpan{0, m_durationSeconds};
    m_durationSeconds = std::max(seconds, shortestViewSeconds);
    const TimeSpan wanted = showedAll ? TimeSpan{0, m_durationSeconds} : m_view;
    m_view = {};
    setView(wanted);
    select(m_selection);
}

void TimeAxis::setView(TimeSpan span) {
    const double length = std::clamp(span.seconds(), shortestViewSeconds, m_durationSeconds);
    const double start = std::clamp(span.startSeconds, 0.0, m_durationSeconds - length);
    if (const TimeSpan view{start, start + length}; view != m_view && std::isfinite(view.endSeconds)) {
        m_view = view;
        emit viewChanged();
    }
}

void TimeAxis::showAll() {
    setView({0, m_durationSeconds});
}

void TimeAxis::fit(TimeSpan span) {
    const double margin = 0.05 * span.seconds();
    setView({span.startSeconds - margin, span.endSeconds + margin});
}

void TimeAxis::zoom(double factor, double anchorSeconds) {
    const double length = std::clamp(m_view.seconds() / factor, shortestViewSeconds, m_durationSeconds);
    const double start = anchorSeconds - (anchorSeconds - m_view.startSeconds) * length / m_view.seconds();
    setView({start, start + length});
}

void TimeAxis::scrollBy(double seconds) {
    setView({m_view.startSeconds + seconds, m_view.endSeconds + seconds});
}

void TimeAxis::centreOn(double seconds) {
    scrollBy(seconds - (m_view.startSeconds + m_view.endSeconds) / 2);
}

void TimeAxis::reveal(double seconds) {
    const double edge = 0.02 * m_view.seconds();
    if (seconds < m_view.startSeconds + edge || seconds > m_view.endSeconds - edge) {
        centreOn(seconds);
    }
}

void TimeAxis::select(std::optional<TimeSpan> span) {
    if (span) {
        const auto [start, end] = std::minmax({span->startSeconds, span->endSeconds});
        span = {std::max(start, 0.0), std::min(end, m_durationSeconds)};
        if (span->seconds() <= 0) {
            span.reset();
        }
    }
    if (span != m_selection) {
        m_selection = span;
        emit selectionChanged();
    }
}

QString formatTime(double seconds, int decimals) {
    const qint64 unitsPerSecond = std::llround(std::pow(10, decimals));
    const qint64 units = std::llround(std::abs(seconds) * unitsPerSecond);
    const qint64 whole = units / unitsPerSecond;
    const auto padded = [](qint64 value, int digits) { return QString::number(value).rightJustified(digits, '0'); };
    QString text = seconds < 0 && units > 0 ? QStringLiteral("−") : QString();
    text += whole >= 3600 ? padded(whole / 3600, 1) + ':' + padded(whole / 60 % 60, 2) : padded(whole / 60, 1);
    text += ':' + padded(whole % 60, 2);
    return decimals > 0 ? text + QLocale().decimalPoint() + padded(units % unitsPerSecond, decimals) : text;
}

} // namespace flamlab
