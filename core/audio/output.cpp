#include "core/audio/output.h"

#include "core/audio/growing_buffer.h"
#include "core/base/error.h"

#include <QElapsedTimer>
#include <algorithm>
#include <atomic>
#include <cubeb/cubeb.h>

namespace flamlab {
namespace {

/// cubeb does not report a dropout, but a callback that comes later than the device's buffer lasts shows one.
class CallbackPace {
public:
    CallbackPace() = default;
    CallbackPace(int rateHz, double latencySeconds) : m_rateHz(rateHz), m_latencySeconds(latencySeconds) {}

    bool isLate(SampleCount deviceFrame, SampleCount wantedFrames) {
        const double waitedSeconds = m_clock.isValid() ? m_clock.nsecsElapsed() * 1e-9 : 0;
        m_clock.start();
        if (deviceFrame < m_rateHz / 2) {
            return false; // A sound server takes a while to settle.
        }
        // A device may keep a longer buffer than was asked for, which shows in what it takes at once.
        const bool late = deviceFrame > m_rateHz && waitedSeconds > m_latencySeconds + 2 * m_periodSeconds;
        m_periodSeconds = std::max(0.99 * m_periodSeconds, static_cast<double>(wantedFrames) / m_rateHz);
        return late;
    }

private:
    int m_rateHz = 1;
    double m_latencySeconds = 0;
    double m_periodSeconds = 0;
    QElapsedTimer m_clock;
};

class CubebOutput : public AudioOutput {
public:
    ~CubebOutput() override { disconnect(); }

    std::vector<OutputDevice> devices() override {
        std::vector<OutputDevice> found;
        forEachDevice([&](const cubeb_device_info& device) {
            found.push_back({QString::fromUtf8(device.device_id), QString::fromUtf8(device.friendly_name)});
        });
        return found;
    }

    void open(const QString& deviceId, int rateHz, OutputCallback callback) override {
        if (m_lost.exchange(false)) {
            disconnect(); // The sound server itself may have gone.
        }
        close();
        if (!connect()) {
            throw Error(Text::tr("No sound device was found."));
        }
        m_callback = std::move(callback);
        m_renderedFrames = 0;
        m_latency.shrinkIfCalm();
        m_pace = {rateHz, m_latency.seconds()};
        m_ranDry = false;
        m_wantedId = deviceId;
        forEachDevice([&](const cubeb_device_info& device) {
            if (deviceId == QString::fromUtf8(device.device_id)) {
                startStream(device.devid, rateHz);
            }
        });
        m_playsWanted = m_stream != nullptr;
        if (!m_playsWanted) {
            startStream(nullptr, rateHz);
        }
        if (m_stream == nullptr) {
            disconnect();
            throw Error(Text::tr("No sound device could be opened."));
        }
    }

    void close() override {
        if (m_stream != nullptr) {
            cubeb_stream_stop(m_stream);
            cubeb_stream_destroy(std::exchange(m_stream, nullptr));
        }
    }

    SampleCount heardFrames() override {
        std::uint64_t frames = 0;
        cubeb_stream_get_position(m_stream, &frames);
        return static_cast<SampleCount>(frames);
    }

    bool isStale() override {
        if (m_ranDry.exchange(false) && m_latency.grow()) {
            return true;
        }
        if (m_devicesChanged.exchange(false) && !m_wantedId.isEmpty()) {
            const std::vector<OutputDevice> present = devices();
            return m_playsWanted != (std::ranges::find(present, m_wantedId, &OutputDevice::id) != present.end());
        }
        return m_lost;
    }

private:
    bool connect() {
        if (m_context == nullptr && cubeb_init(&m_context, "Flamlab", nullptr) == CUBEB_OK) {
            cubeb_register_device_collection_changed(
                m_context, CUBEB_DEVICE_TYPE_OUTPUT,
                [](cubeb*, void* self) { static_cast<CubebOutput*>(self)->m_devicesChanged = true; }, this);
        }
        return m_context != nullptr;
    }

    void disconnect() {
        CubebOutput::close();
        if (m_context != nullptr) {
            cubeb_register_device_collection_changed(m_context, CUBEB_DEVICE_TYPE_OUTPUT, nullptr, nullptr);
            cubeb_destroy(std::exchange(m_context, nullptr));
        }
    }

    void forEachDevice(const std::function<void(const cubeb_device_info&)>& visit) {
        cubeb_device_collection collection{};
        if (!connect() || cubeb_enumerate_devices(m_context, CUBEB_DEVICE_TYPE_OUTPUT, &collection) != CUBEB_OK) {
            return;
        }
        for (const cubeb_device_info& device : std::span(collection.device, collection.count)) {
            if (device.state == CUBEB_DEVICE_STATE_ENABLED) {
                visit(device);
            }
        }
        cubeb_device_collection_destroy(m_context, &collection);
    }

    void startStream(cubeb_devid device, int rateHz) {
        cubeb_stream_params format{CUBEB_SAMPLE_FLOAT32NE, static_cast<std::uint32_t>(rateHz), outputChannels,
                                   CUBEB_LAYOUT_STEREO, CUBEB_STREAM_PREF_NONE};
        const auto latency = static_cast<std::uint32_t>(m_latency.seconds() * rateHz);
        cubeb_stream* stream = nullptr;
        if (cubeb_stream_init(m_context, &stream, "Flamlab", nullptr, nullptr, device, &format, latency, onData,
                              onState, this) != CUBEB_OK) {
            return;
        }
        m_stream = stream;
        if (cubeb_stream_start(m_stream) != CUBEB_OK) {
            close();
        }
    }

    static long onData(cubeb_stream* /*stream*/, void* user, const void* /*input*/, void* output, long frames) {
        auto& self = *static_cast<CubebOutput*>(user);
        const std::span stereo(static_cast<float*>(output), frames * outputChannels);
        const SampleCount ready = self.m_callback(stereo, self.m_renderedFrames);
        std::ranges::fill(stereo.subspan(ready * outputChannels), 0.0F);
        if (self.m_pace.isLate(self.m_renderedFrames, frames)) {
            self.m_ranDry = true;
        }
        self.m_renderedFrames += frames;
        return frames;
    }

    static void onState(cubeb_stream* /*stream*/, void* user, cubeb_state state) {
        if (state == CUBEB_STATE_ERROR) {
            static_cast<CubebOutput*>(user)->m_lost = true;
        }
    }

    cubeb* m_context = nullptr;
    cubeb_stream* m_stream = nullptr;
    OutputCallback m_callback;
    SampleCount m_renderedFrames = 0;
    GrowingBuffer m_latency{0.02, 0.16};
    /// The callback's own.
    CallbackPace m_pace;
    std::atomic<bool> m_ranDry = false;
    QString m_wantedId;
    bool m_playsWanted = false;
    std::atomic<bool> m_lost = false;
    std::atomic<bool> m_devicesChanged = false;
};

} // namespace

std::unique_ptr<AudioOutput> makeSystemOutput() {
    return std::make_unique<CubebOutput>();
}

} // namespace flamlab
