#pragma once

#include "core/audio/audio_buffer.h"

#include <QString>
#include <functional>
#include <memory>
#include <span>

namespace flamlab {

inline constexpr int outputChannels = 2;
/// cubeb's limit.
inline constexpr int highestOutputRateHz = 192000;

struct OutputDevice {
    QString id;
    QString name;
};

/// Fills interleaved stereo that the device will play at `deviceFrame`, counted from its opening, and returns how many
/// frames it had ready. It runs on the device's thread, and must neither lock nor allocate.
using OutputCallback = std::function<SampleCount(std::span<float> stereo, SampleCount deviceFrame)>;

/// A sound output. Its functions may block, so they belong on one thread that is not the GUI's.
class AudioOutput {
public:
    virtual ~AudioOutput() = default;

    virtual std::vector<OutputDevice> devices() = 0;
    /// Starts calling back. An empty or absent id means the default device. Throws Error.
    virtual void open(const QString& deviceId, int rateHz, OutputCallback callback) = 0;
    /// No callback runs once it has returned.
    virtual void close() = 0;
    /// How many frames have left the loudspeaker since `open`.
    virtual SampleCount heardFrames() = 0;
    /// Whether the output must be opened again: the device was lost, the wanted one has come or gone, or its buffer has
    /// run dry and should be longer.
    virtual bool isStale() = 0;
};

/// The system's sound output, through cubeb. It touches no device until it is used.
std::unique_ptr<AudioOutput> makeSystemOutput();

} // namespace flamlab
