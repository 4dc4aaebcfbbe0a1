#pragma once

#include "core/audio/output.h"

#include <deque>
#include <mutex>

namespace flamlab {

/// A sound device whose time passes only when it is told to. Any thread may call it.
class SimulatedOutput : public AudioOutput {
public:
    explicit SimulatedOutput(double latencySeconds = 0) : m_latencySeconds(latencySeconds) {}

    /// Plays this long and returns the stereo sound that left the loudspeaker. It waits for the device to be opened and
    /// for sound that is late, so the result does not depend on the machine's speed; it is empty if they never come.
    AudioBuffer advance(double seconds);
    /// Unplugs the device, or plugs it in again.
    void setPlugged(bool plugged);
    [[nodiscard]] QString requestedDeviceId() const;

    std::vector<OutputDevice> devices() override;
    void open(const QString& deviceId, int rateHz, OutputCallback callback) override;
    void close() override;
    SampleCount heardFrames() override;
    bool isStale() override;

private:
    /// Returns whether `heard` has reached its length.
    bool playSome(AudioBuffer& heard, double seconds);

    const double m_latencySeconds;
    mutable std::mutex m_mutex;
    bool m_plugged = true;
    QString m_deviceId;
    int m_rateHz = 0;
    OutputCallback m_callback;
    SampleCount m_renderedFrames = 0;
    std::deque<float> m_onTheWay;
};

} // namespace flamlab
