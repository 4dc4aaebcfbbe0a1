#include "core/base/parallel.h"

#include <QScopedValueRollback>
#include <QThread>
#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace flamlab {

int workerCount() {
    return QThread::idealThreadCount();
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    thread_local bool insideLoop = false;
    const std::size_t workers = insideLoop ? 1 : std::min<std::size_t>(count, workerCount());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        const QScopedValueRollback nested(insideLoop, insideLoop || workers > 1);
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                body(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t worker = 1; worker < workers; ++worker) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (auto& other : others) {
        other.get();
    }
}

} // namespace flamlab
