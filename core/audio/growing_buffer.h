#pragma once

#include <QDeadlineTimer>
#include <algorithm>

namespace flamlab {

/// How much sound to keep ready: as little as the machine allows, which each dropout shows to be more.
class GrowingBuffer {
public:
    GrowingBuffer(double leastSeconds, double mostSeconds)
        : m_leastSeconds(leastSeconds), m_mostSeconds(mostSeconds), m_seconds(leastSeconds) {}

    [[nodiscard]] double seconds() const { return m_seconds; }

    /// After a dropout. Returns false if it is as long as it gets.
    bool grow() {
        m_calm.setRemainingTime(std::chrono::minutes(1));
        const double before = m_seconds;
        m_seconds = std::min(2 * m_seconds, m_mostSeconds);
        return m_seconds > before;
    }

    /// When a sound starts: after a minute without a dropout, the load has probably gone.
    void shrinkIfCalm() {
        if (m_calm.hasExpired()) {
            m_seconds = m_leastSeconds;
        }
    }

private:
    double m_leastSeconds;
    double m_mostSeconds;
    double m_seconds;
    QDeadlineTimer m_calm{0};
};

} // namespace flamlab
