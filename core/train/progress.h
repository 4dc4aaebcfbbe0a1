#pragma once

#include "core/methods/player_view.h"

#include <QString>
#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

namespace flamlab {

/// One point on a run's curves.
struct TrainingPoint {
    qint64 step = 0;
    /// Time spent on the run so far, over all its resumptions, without pauses.
    double seconds = 0;
    /// The mean since the previous point.
    double trainingLoss = 0;
    std::optional<double> playerLoss;
    /// Only where the network was validated: cross-entropy, and each drum's F at its best threshold.
    std::optional<double> validationLoss;
    std::map<QString, double> validationF;
};

/// Holds a training between two steps. Safe from any thread.
class Pause {
public:
    void set(bool paused);
    [[nodiscard]] bool isSet() const;
    /// Returns when the pause is lifted or the task is stopped.
    void wait(const std::stop_token& stop);

private:
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_paused = false;
};

/// Every member is optional. The callbacks run on the training thread.
struct TrainingObserver {
    /// A sentence for the user, such as a file left out or a drum that the data lacks.
    std::function<void(const QString&)> onNotice;
    /// At most a few times a second. A resumed run first repeats its earlier points.
    std::function<void(const TrainingPoint&)> onPoint;
    /// About once a second, for a method with a player.
    std::function<void(const PlayerView&)> onPlayer;
    std::shared_ptr<Pause> pause;

    void notice(const QString& text) const {
        if (onNotice) {
            onNotice(text);
        }
    }
};

} // namespace flamlab
