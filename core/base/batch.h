#pragma once

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/task.h"

#include <atomic>
#include <expected>
#include <vector>

namespace flamlab {

/// What came of one file of a batch: a value, or the message of the Error that stopped it.
template <typename Value>
using Attempt = std::expected<Value, QString>;

/// Calls `work(item, task)` for each item, on all cores, and goes on past those that throw Error. The results are in
/// the items' order. Each item has an equal share of the progress, which `work` may report through its task.
template <typename Items, typename Work>
auto tryEach(const Items& items, const Work& work, const Task& task) {
    using Value = decltype(work(*std::begin(items), task));
    std::vector<Attempt<Value>> results(std::size(items), std::unexpected(QString()));
    std::atomic<double> done = 0;
    parallelFor(results.size(), [&](std::size_t index) {
        std::atomic<double> reported = 0;
        const Task share = task.reportingTo([&](double fraction) {
            task.report((done += fraction - reported.exchange(fraction)) / static_cast<double>(results.size()));
        });
        try {
            results[index] = work(std::begin(items)[index], share);
        } catch (const Error& error) {
            results[index] = std::unexpected(error.message());
        }
        share.report(1);
    });
    return results;
}

} // namespace flamlab
