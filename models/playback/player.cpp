#include "models/playback/player.h"

#include "core/base/error.h"
#include "models/playback/performance.h"

#include <cmath>

namespace flamlab::playback {
namespace {

using namespace std::chrono_literals;

constexpr auto feedInterval = 2ms;
constexpr auto retryInterval = 2s;
/// The device stays open this long after a sound, so that the next audition is instant.
constexpr auto lingering = 30s;

} // namespace

Player::Player(std::unique_ptr<AudioOutput> output, std::function<void(const QString&)> onFailure)
    : m_output(std::move(output)), m_onFailure(std::move(onFailure)),
      m_feeder([this](const std::stop_token& stop) { feed(stop); }) {}

Player::~Player() = default;

void Player::send(std::function<void()> command) {
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back(std::move(command));
    m_wake.notify_one();
}

void Player::cue(std::optional<Programme> programme) {
    std::unique_lock lock(m_mutex);
    const int cue = ++m_latestCue;
    m_status = {programme ? static_cast<double>(programme->start) / programme->rateHz : 0, !programme};
    lock.unlock();
    m_queue.setCue(cue, programme.has_value());
    send([this, cue, programme = std::move(programme)] { begin(cue, programme); });
}

void Player::reroute(Route route) {
    send([this, route] {
        if (m_performance) {
            m_performance->reroute(route);
        }
    });
}

void Player::setMix(Mix mix) {
    send([this, mix = std::move(mix)] {
        m_mix = mix;
        if (m_performance) {
            m_performance->setMix(mix);
        }
    });
}

void Player::setDevice(const QString& id) {
    send([this, id] {
        m_deviceId = id;
        m_hasWarned = false;
        closeDevice();
    });
}

void Player::listDevices(std::function<void(const std::vector<OutputDevice>&)> receive) {
    send([this, receive = std::move(receive)] { receive(m_output->devices()); });
}

Player::Status Player::status() const {
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

void Player::feed(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        std::unique_lock lock(m_mutex);
        const bool woken = m_wake.wait_for(lock, stop, m_performance ? feedInterval : lingering,
                                           [this] { return !m_commands.empty(); });
        const auto commands = std::exchange(m_commands, {});
        lock.unlock();
        try {
            for (const auto& command : commands) {
                command();
            }
            if (m_performance) {
                if (m_isOpen ? m_output->isStale() : m_nextAttempt.hasExpired()) {
                    openDevice();
                }
                fillQueue();
                follow(m_isOpen ? m_output->heardFrames() : playInSilence());
            } else if (!woken) {
                closeDevice();
            }
        } catch (const std::exception& error) {
            cue({});
            m_onFailure(QString::fromUtf8(error.what()));
        }
    }
    closeDevice();
}

void Player::begin(int cue, const std::optional<Programme>& programme) {
    m_cue = cue;
    m_performance.reset();
    if (!programme) {
        return;
    }
    if (std::exchange(m_deviceRateHz, programme->deviceRateHz()) != programme->deviceRateHz()) {
        closeDevice();
    }
    if (!m_isOpen) {
        m_queue.forgetPlayed();
        m_silentClock.invalidate();
    }
    m_margin.shrinkIfCalm();
    m_liveMargin.shrinkIfCalm();
    m_isMarginFilled = false;
    m_performance = std::make_unique<Performance>(*programme, m_mix);
}

void Player::openDevice() {
    if (m_isOpen) {
        closeDevice();
    }
    try {
        m_output->open(m_deviceId, m_deviceRateHz,
                       [this](std::span<float> stereo, SampleCount frame) { return m_queue.render(stereo, frame); });
        m_queue.forgetPlayed();
        m_isOpen = true;
        m_hasWarned = false;
    } catch (const Error& error) {
        m_nextAttempt.setRemainingTime(retryInterval);
        if (!std::exchange(m_hasWarned, true)) {
            m_onFailure(Text::tr("%1 Playback goes on in silence until there is one.").arg(error.message()));
        }
    }
}

void Player::closeDevice() {
    m_output->close();
    m_isOpen = false;
    m_queue.forgetPlayed();
    m_silentClock.invalidate();
    m_nextAttempt.setRemainingTime(0);
}

void Player::fillQueue() {
    GrowingBuffer& margin = m_mix.live ? m_liveMargin : m_margin;
    if (m_queue.takeUnderrun() && std::exchange(m_isMarginFilled, false)) {
        margin.grow();
    }
    m_requestFrames = std::max<double>(0.995 * m_requestFrames, m_queue.takeLargestRequest());
    const double wantedFrames = m_requestFrames + margin.seconds() * m_deviceRateHz;
    // Counted beforehand, so that commands get their turn even on a machine that cannot keep up.
    for (double missing = wantedFrames - m_queue.waitingFrames(); missing > 0; missing -= SoundBlock::length) {
        SoundBlock* block = m_queue.nextFree();
        if (block == nullptr || m_performance->hasEnded()) {
            return;
        }
        m_performance->render(*block);
        block->cue = m_cue;
        m_queue.push();
    }
    if (!m_isMarginFilled && m_queue.waitingFrames() >= wantedFrames / 2) {
        m_isMarginFilled = true;
        m_queue.takeUnderrun();
    }
}

SampleCount Player::playInSilence() {
    if (!m_silentClock.isValid()) {
        m_silentClock.start();
        m_silentFrames = 0;
    }
    const auto now = static_cast<SampleCount>(m_silentClock.nsecsElapsed() * 1e-9 * m_deviceRateHz);
    std::vector<float> unheard((now - m_silentFrames) * outputChannels);
    m_queue.render(unheard, std::exchange(m_silentFrames, now));
    return now;
}

void Player::follow(SampleCount heardFrames) {
    const SoundBlock* block = m_queue.heardAt(heardFrames);
    if (block == nullptr || block->cue != m_cue) {
        return;
    }
    const double fraction = std::min(1.0, static_cast<double>(heardFrames - block->deviceFrame) / SoundBlock::length);
    const SampleCount position = block->route.fold(std::llround(std::lerp(block->from, block->to, fraction)));
    const Status heard{static_cast<double>(std::min(position, block->route.end)) / m_performance->rateHz(),
                       block->isLast};
    if (heard.finished) {
        m_performance.reset();
    }
    const std::scoped_lock lock(m_mutex);
    if (m_cue == m_latestCue) {
        m_status = heard;
    }
}

} // namespace flamlab::playback
