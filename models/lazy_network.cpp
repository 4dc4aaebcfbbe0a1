#include "models/lazy_network.h"

#include "core/learn/network.h"

#include <mutex>

namespace flamlab {

struct LazyNetwork::Shared {
    std::mutex mutex;
    std::shared_ptr<const Network> network;
};

LazyNetwork::LazyNetwork(QString path) : m_path(std::move(path)), m_shared(std::make_shared<Shared>()) {}

std::shared_ptr<const Network> LazyNetwork::get() const {
    const std::scoped_lock lock(m_shared->mutex);
    if (!m_shared->network) {
        m_shared->network = std::make_shared<const Network>(Network::load(m_path));
    }
    return m_shared->network;
}

} // namespace flamlab
