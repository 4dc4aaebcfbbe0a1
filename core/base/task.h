#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace flamlab {

/// Unwinds an operation whose task was stopped.
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// The progress callback and stop token that every long operation takes. The default is silent and never stops.
struct Task {
    std::stop_token stop;
    /// Receives 0 to 1, possibly from several threads.
    std::function<void(double fraction)> onProgress;

    void throwIfStopped() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Reports progress, or throws Cancelled.
    void report(double fraction) const {
        throwIfStopped();
        if (onProgress) {
            onProgress(fraction);
        }
    }

    /// A task whose whole progress covers [from, to] of this one's.
    [[nodiscard]] Task slice(double from, double to) const {
        if (!onProgress) {
            return *this;
        }
        return {stop, [outer = onProgress, from, to](double fraction) { outer(from + fraction * (to - from)); }};
    }

    /// A task that stops with this one and reports nothing.
    [[nodiscard]] Task silent() const { return {stop, {}}; }
};

} // namespace flamlab
