#pragma once

#include <QString>
#include <exception>
#include <functional>
#include <stop_token>

namespace flamlab {

/// Unwinds an operation whose task was stopped.
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// Something wrong with the input that an operation works around, such as a hole in a recording.
struct Warning {
    /// Translated; names the file and the place.
    QString message;
    /// A part of the input is missing from the result, so a command ends with status 1.
    bool isLoss = true;
};

/// The callbacks and stop token that every long operation takes. The default shows no progress and never stops.
struct Task {
    std::stop_token stop;
    /// Receives 0 to 1, possibly from several threads.
    std::function<void(double fraction)> onProgress;
    /// May be called from several threads, and again for each reading of one file.
    std::function<void(const Warning& warning)> onWarning = [](const Warning& warning) {
        qWarning("%s", qUtf8Printable(warning.message));
    };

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
        return reportingTo([outer = onProgress, from, to](double fraction) { outer(from + fraction * (to - from)); });
    }

    /// A task that stops and warns with this one, and reports its progress elsewhere.
    [[nodiscard]] Task reportingTo(std::function<void(double fraction)> receiver) const {
        return {stop, std::move(receiver), onWarning};
    }

    /// A task that stops and warns with this one, and reports no progress.
    [[nodiscard]] Task silent() const { return reportingTo({}); }
};

} // namespace flamlab
