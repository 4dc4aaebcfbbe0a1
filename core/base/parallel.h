#pragma once

#include <cstddef>
#include <functional>

namespace flamlab {

/// The number of cores that this process may use.
int workerCount();

/// Calls `body(0)` to `body(count - 1)` on all cores and returns when all are done. The first exception ends the loop
/// and is rethrown. A loop inside another one runs on its caller's thread.
void parallelFor(std::size_t count, const std::function<void(std::size_t index)>& body);

} // namespace flamlab
