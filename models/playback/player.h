#pragma once

#include "core/audio/growing_buffer.h"
#include "models/playback/block_queue.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace flamlab::playback {

class Performance;

/// Owns the sound output and the feeder thread, which does everything that may block: opening the device, reading the
/// sound and transforming it. The public functions return at once. Without a device it plays in silence, by the clock.
class Player {
public:
    struct Status {
        /// What is leaving the loudspeaker.
        double seconds = 0;
        bool finished = false;
    };

    /// `onFailure` is called on the feeder thread.
    Player(std::unique_ptr<AudioOutput> output, std::function<void(const QString&)> onFailure);
    ~Player();

    /// Replaces whatever is playing; with nothing, stops.
    void cue(std::optional<Programme> programme);
    void reroute(Route route);
    void setMix(Mix mix);
    void setDevice(const QString& id);
    /// `receive` is called on the feeder thread.
    void listDevices(std::function<void(const std::vector<OutputDevice>&)> receive);
    /// Of the latest cue.
    [[nodiscard]] Status status() const;

private:
    /// Has the feeder thread do something, in order.
    void send(std::function<void()> command);
    void feed(const std::stop_token& stop);
    void begin(int cue, const std::optional<Programme>& programme);
    void openDevice();
    void closeDevice();
    void fillQueue();
    SampleCount playInSilence();
    void follow(SampleCount heardFrames);

    const std::unique_ptr<AudioOutput> m_output;
    const std::function<void(const QString&)> m_onFailure;
    BlockQueue m_queue;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::vector<std::function<void()>> m_commands;
    int m_latestCue = 0;
    Status m_status;

    // The feeder's own.
    std::unique_ptr<Performance> m_performance;
    int m_cue = 0;
    Mix m_mix;
    QString m_deviceId;
    int m_deviceRateHz = 0;
    bool m_isOpen = false;
    bool m_hasWarned = false;
    QDeadlineTimer m_nextAttempt{0};
    QElapsedTimer m_silentClock;
    SampleCount m_silentFrames = 0;
    double m_requestFrames = 0;
    /// How much sound waits beyond the device's next request: plenty as a rule, and little under a live fader.
    GrowingBuffer m_margin{0.15, 0.6};
    GrowingBuffer m_liveMargin{0.012, 0.2};
    /// Until the margin has been filled, a dropout says nothing of its length.
    bool m_isMarginFilled = false;

    std::jthread m_feeder;
};

} // namespace flamlab::playback
