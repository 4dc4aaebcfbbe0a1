#include "tests/support/output_simulated.h"

#include "core/base/error.h"

#include <QDeadlineTimer>
#include <array>
#include <cmath>
#include <thread>

namespace flamlab {

using namespace std::chrono_literals;

AudioBuffer SimulatedOutput::advance(double seconds) {
    AudioBuffer heard{.channels = outputChannels};
    for (const QDeadlineTimer patience(30s); !playSome(heard, seconds);) {
        if (patience.hasExpired()) {
            return {.channels = outputChannels};
        }
        std::this_thread::sleep_for(500us);
    }
    return heard;
}

bool SimulatedOutput::playSome(AudioBuffer& heard, double seconds) {
    const std::scoped_lock lock(m_mutex);
    if (!m_callback) {
        return !m_plugged;
    }
    heard.rateHz = m_rateHz;
    constexpr SampleCount periodFrames = 220;
    std::array<float, periodFrames * outputChannels> period{};
    for (SampleCount left = std::llround(seconds * m_rateHz) - heard.length(); left > 0;) {
        const SampleCount wanted = std::min(left, periodFrames);
        const SampleCount ready = m_callback(std::span(period).first(wanted * outputChannels), m_renderedFrames);
        const SampleCount samples = ready * outputChannels;
        m_onTheWay.insert(m_onTheWay.end(), period.begin(), period.begin() + samples);
        heard.samples.insert(heard.samples.end(), m_onTheWay.begin(), m_onTheWay.begin() + samples);
        m_onTheWay.erase(m_onTheWay.begin(), m_onTheWay.begin() + samples);
        m_renderedFrames += ready;
        left -= ready;
        if (ready < wanted) {
            return false;
        }
    }
    return true;
}

void SimulatedOutput::setPlugged(bool plugged) {
    const std::scoped_lock lock(m_mutex);
    m_plugged = plugged;
}

QString SimulatedOutput::requestedDeviceId() const {
    const std::scoped_lock lock(m_mutex);
    return m_deviceId;
}

std::vector<OutputDevice> SimulatedOutput::devices() {
    return {{"simulated", "Simulated device"}};
}

void SimulatedOutput::open(const QString& deviceId, int rateHz, OutputCallback callback) {
    const std::scoped_lock lock(m_mutex);
    if (!m_plugged) {
        throw Error(Text::tr("No sound device was found."));
    }
    if (rateHz > highestOutputRateHz) {
        throw Error(Text::tr("No sound device could be opened."));
    }
    m_deviceId = deviceId;
    m_rateHz = rateHz;
    m_callback = std::move(callback);
    m_renderedFrames = 0;
    m_onTheWay.assign(std::llround(m_latencySeconds * rateHz) * outputChannels, 0.0F);
}

void SimulatedOutput::close() {
    const std::scoped_lock lock(m_mutex);
    m_callback = nullptr;
}

SampleCount SimulatedOutput::heardFrames() {
    const std::scoped_lock lock(m_mutex);
    return std::max<SampleCount>(0, m_renderedFrames - std::ssize(m_onTheWay) / outputChannels);
}

bool SimulatedOutput::isStale() {
    const std::scoped_lock lock(m_mutex);
    return !m_plugged;
}

} // namespace flamlab
