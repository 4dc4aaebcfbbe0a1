#include "core/train/progress.h"

namespace flamlab {

void Pause::set(bool paused) {
    const std::scoped_lock lock(m_mutex);
    m_paused = paused;
    m_changed.notify_all();
}

bool Pause::isSet() const {
    const std::scoped_lock lock(m_mutex);
    return m_paused;
}

void Pause::wait(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, stop, [this] { return !m_paused; });
}

} // namespace flamlab
